#pragma once

#include "model/cluster.h"
#include "model/part.h"

namespace etcdlint {

// What other parts of the cluster have recorded: events, alerts, and kubelets' requests for certificates.

struct Event : Part<Event> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override { return object["message"]; }

  Value time() const;

  Value object;
};

struct Alert : Part<Alert> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override { return entry["labels"]["alertname"]; }

  Value entry;
};

struct SigningRequest : Part<SigningRequest> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override { return object["metadata"]["name"]; }

  Value object;
};

Value findEvents(const Cluster& cluster);
Value findAlerts(const Cluster& cluster);
Value findSigningRequests(const Cluster& cluster);

}  // namespace etcdlint
