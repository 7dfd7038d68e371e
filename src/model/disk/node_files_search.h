#pragma once

#include <string>
#include <string_view>
#include "value/value.h"

namespace etcdlint {

class Cluster;
struct LedgerEntry;
struct Instance;
struct NodeFiles;

// A record for each node tree, with its instances, by the node's name. It asks the cluster for no node.
Value findNodeFiles(const Cluster& cluster);

// The name of the node of an instance that came as a file by itself; unknown if nothing tells.
Value nodeNameOfLoose(const Instance& instance);

// The name of the node whose tree holds this file; else null.
Value nodeHoldingFile(const Cluster& cluster, const std::string& fileName);

// What a person called the folder: the last step of the path that is not a node's own, such as `etc`.
std::string chosenNameOf(std::string_view folder);

// What `show inputs` says of the tree.
LedgerEntry ledgerEntryOf(const NodeFiles& files);

}  // namespace etcdlint
