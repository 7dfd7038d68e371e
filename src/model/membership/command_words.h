#pragma once

#include "value/value.h"

// The commands that fixes spell out, and words for them. People paste those into a shell, so a URL from the
// input is given only if it is plain, and a placeholder otherwise.
namespace etcdlint {

class Cluster;
struct Member;

Value peerUrlWord(const Member& member, const Value& host);
Value voterUrlWord(const Cluster& cluster);
Value noSpaceCommands(const Cluster& cluster);

}  // namespace etcdlint
