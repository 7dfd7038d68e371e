#pragma once

#include <string_view>

#include "model/evidence.h"

namespace etcdlint {

// Whether a file with this name, found outside a dump's layout, is worth opening.
bool mayHoldEvidence(std::string_view path);

// Adds what the file holds, judged by its content. A file that holds nothing of use is a problem only
// if the user named it.
void readLooseFile(const StoredFile& file, bool isGiven, Evidence& evidence);

}  // namespace etcdlint
