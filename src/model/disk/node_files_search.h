#pragma once

#include <string>
#include <string_view>

#include "value/value.h"

// Makes a record for each node tree, and works out which node a tree or a file belongs to. Call these
// functions on the Cluster's thread.

namespace etcdlint {

class Cluster;
struct LedgerEntry;
struct Instance;
struct NodeFiles;

// Returns a record for each node tree, with its instances, sorted by node name. It does not call findNodes,
// which depends on it.
Value findNodeFiles(const Cluster& cluster);

// Returns the node name for an instance whose file is outside a node's tree, or unknown.
Value nodeNameOfLoose(const Instance& instance);

// Returns the name of the node whose tree contains this file, or null.
Value nodeHoldingFile(const Cluster& cluster, const std::string& fileName);

// Returns the name that the user chose for a folder: the last part of the path that is not a standard name
// such as `etc`.
std::string chosenNameOf(std::string_view folder);

// Returns the tree's entry in `show inputs`.
LedgerEntry ledgerEntryOf(const NodeFiles& files);

}  // namespace etcdlint
