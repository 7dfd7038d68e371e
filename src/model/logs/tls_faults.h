#pragma once

#include "model/logs/log_search.h"

// Decides who is at fault when TLS handshakes fail. Each side of a connection logs its own view, so the
// lines of all logs are compared. This belongs to the cluster's thread.
namespace etcdlint {

// Returns the value of LogSearch.tlsFault, or an error if the search is not for one of the TLS messages.
Value tlsFaultOf(const LogSearch& search);

}  // namespace etcdlint
