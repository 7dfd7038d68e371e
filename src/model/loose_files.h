#pragma once

#include <string_view>

#include "model/evidence.h"
#include "model/log_collector.h"

namespace etcdlint {

// Whether a file with this name, found outside a dump's layout, is worth opening: as a document or a
// certificate, or as text that may be a log or a transcript.
bool isDocumentName(std::string_view leaf);
bool isTextName(std::string_view leaf);
// The same for a unit, a file of etcd's settings or a kubeconfig.
bool isSettingsPath(std::string_view path);

// Adds what the file holds, judged by its content. A file that holds nothing of use is a problem only
// if the user named it.
void readLooseFile(const StoredFile& file, bool isGiven, LogPatterns& patterns, Evidence& evidence);

}  // namespace etcdlint
