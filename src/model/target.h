#pragma once

#include "model/part.h"

namespace etcdlint {

struct Target : Part<Target> {
  using Part::Part;
  static const RecordType& recordType() {
    using F = FieldsOf<Target>;
    static const RecordType type = {
        "Target",
        "The variable `target`: the upgrade that is being judged. `check` judges none.",
        {
            F::field("version", "string?",
                     "The OpenShift or Kubernetes version to move to; null without one.", &Target::version),
            F::field("etcdVersion", "string?", "The etcd version to move to; null without one.",
                     &Target::etcdVersion),
        }};
    return type;
  }
  Value label() const override { return Value::string("target"); }

  Value version;
  Value etcdVersion;
};

}  // namespace etcdlint
