#pragma once

#include <string>
#include <vector>

#include "etcdlint/show.h"
#include "model/cluster.h"

// Builds the tables that `etcdlint show` prints. Call tableOf on the thread that owns the Cluster.
namespace etcdlint {

// One table, before it is rendered as text or JSON.
struct ViewTable {
  struct Column {
    std::string key;    // The JSON key; empty for a column that only the text format has.
    std::string title;  // The text heading; empty for a column that only JSON has.
  };

  std::vector<Column> columns;
  std::vector<Values> rows;  // A null cell has no value; an unknown cell means missing evidence.
  std::string whenEmpty;
};

ViewTable tableOf(View view, const Cluster& cluster, Time now);

}  // namespace etcdlint
