#pragma once

#include <string>

#include "value/text.h"

namespace etcdlint {

// A saved file as UTF-8 with LF line ends and no byte order mark. Lines and columns stay as they were.
TextPtr decodeText(std::string name, std::string bytes);

}  // namespace etcdlint
