#include "commands.h"
#include "delivery.h"

namespace etcdlint::cli {

int runCheck(const Options& options) { return judgeAndDeliver(options, check); }

}  // namespace etcdlint::cli
