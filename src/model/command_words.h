#pragma once

#include "value/value.h"

// Words for the commands that fixes spell out. People paste those into a shell, so a URL from the input is
// given only if it is plain, and a placeholder otherwise.
namespace etcdlint {

class Cluster;
struct Member;

Value peerUrlWord(const Member& member, const Value& host);
Value voterUrlWord(const Cluster& cluster);
Value revisionWord(const Cluster& cluster);

}  // namespace etcdlint
