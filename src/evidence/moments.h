#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/time.h"

// When each dump in the input was taken, so that the newest wins wherever two describe the same thing. Only
// the scan adds to it; after that, any thread may read it.
namespace etcdlint {

class Moments {
 public:
  struct Dump {
    std::string name;  // Of its `timestamp` file.
    Time time;
  };

  // Adds a `timestamp` file. `folder` is the path of the folder that holds it, with its trailing slash.
  void add(const std::string& folder, Dump dump) { byFolder_[folder] = std::move(dump); }

  // Returns when the dump with this root was taken, or nothing. A must-gather has a file for each of its
  // images, and one above them for the whole, which counts.
  std::optional<Time> timeOf(std::string_view root) const;
  // Returns one dump for each distinct time, the newest last.
  std::vector<Dump> distinct() const;

 private:
  std::map<std::string, Dump> byFolder_;
};

}  // namespace etcdlint
