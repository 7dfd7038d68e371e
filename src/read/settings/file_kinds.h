#pragma once

#include "value/value.h"

// Tests that tell the kinds of configuration file apart by their content. Any thread may call them.
namespace etcdlint {

// Returns true if the text is one member's complete environment file, and not a paste or an excerpt.
bool isWholeEnvFile(const TextPtr& text);

// Returns true for a systemd unit or drop-in that starts or configures etcd.
bool isEtcdsUnit(std::string_view text);

// Returns true for OpenShift 3's master-config.yaml.
bool isMasterConfig(const Value& document);

bool isKubeconfig(const Value& document);

// Returns true if the text has `kind: Pod`, even if it does not parse.
bool saysItIsAPod(std::string_view text);

}  // namespace etcdlint
