#include "step/member_steps.h"
#include "step/node_steps.h"
#include "step/object_steps.h"
#include "step/restore_step.h"
#include "step/simulation.h"
#include "step/steps.h"

namespace etcdlint {

void Simulation::apply(const ReadStep& step) {
  ++number;
  argument = step.argument;
  switch (step.kind) {
    case Step::Kind::Apply: applyDocuments(*this, step.documents, step.node); break;
    case Step::Kind::Delete: deleteObject(*this); break;
    case Step::Kind::Drain: drainNode(*this, step.argument); break;
    case Step::Kind::AddMember: addMember(*this, false); break;
    case Step::Kind::AddLearner: addMember(*this, true); break;
    case Step::Kind::Promote: promoteMember(*this); break;
    case Step::Kind::RemoveMember: removeMember(*this); break;
    case Step::Kind::SetAddress: setAddress(*this); break;
    case Step::Kind::InstallRevision: installRevision(*this); break;
    case Step::Kind::Restore: restoreBackup(*this); break;
  }
}

}  // namespace etcdlint
