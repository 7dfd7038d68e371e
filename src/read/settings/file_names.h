#pragma once

#include <string_view>

// Tests that tell by its name whether a file outside a dump is worth opening. Any thread may call them.
namespace etcdlint {

// Returns true for the usual endings of YAML, JSON and certificate files.
bool isDocumentName(std::string_view leaf);

// Returns true for the usual endings of logs and saved terminal output.
bool isTextName(std::string_view leaf);

// Returns true for the usual names of etcd's unit and configuration files, and of a kubeconfig.
bool isSettingsPath(std::string_view path);

// Returns the name without an ending such as `.gz`, which says that the file is compressed.
std::string_view withoutCompression(std::string_view name);

}  // namespace etcdlint
