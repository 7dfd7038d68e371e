#pragma once

#include <string>
#include <vector>

#include "etcdlint/show.h"
#include "model/cluster.h"

namespace etcdlint {

// What `etcdlint show` prints.
struct ViewTable {
  struct Column {
    std::string key;    // In JSON; empty for a column that only text has.
    std::string title;  // In text; empty for a column that only JSON has.
  };

  std::vector<Column> columns;
  std::vector<Values> rows;  // Null is nothing to say; unknown is missing evidence.
  std::string whenEmpty;
};

ViewTable tableOf(View view, const Cluster& cluster, Time now);

}  // namespace etcdlint
