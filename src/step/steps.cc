#include "step/steps.h"

#include <filesystem>

#include "base/strings.h"
#include "read/document/decode.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "read/document/secret.h"
#include "scan/gather.h"
#include "source/walk.h"
#include "step/object_steps.h"

namespace etcdlint {
namespace {

// Returns whether `kubectl apply -f FOLDER` would read this file.
bool isManifestName(std::string_view path) {
  return !contains(path, "/") &&
         (path.ends_with(".yaml") || path.ends_with(".yml") || path.ends_with(".json"));
}

void readManifests(ReadStep& step, const Limits& limits, Problems& problems) {
  const auto [node, path] = nodeAndPath(step.argument.str());
  if (!node.empty()) step.node = step.argument.slice(node);
  std::error_code ignored;
  const bool isFolder = path != "-" && std::filesystem::is_directory(path, ignored);
  for (const auto& [leaf, bytes] : readFiles(path, isManifestName, problems, limits)) {
    const std::string name = isFolder      ? (std::filesystem::path(path) / leaf).string()
                             : path == "-" ? "<stdin>"
                                           : path;
    std::ranges::copy(readDocuments(decodeText(name, bytes), problems), std::back_inserter(step.documents));
  }
  // The old object is not applied, but its lines can appear in a snippet.
  for (const Value& document : step.documents) {
    const Value old = document["request"]["oldObject"];
    if (old["kind"].str() == "Secret") concealSecret(old);
  }
}

Values requestsIn(const std::vector<ReadStep>& steps) {
  Values requests;
  for (const ReadStep& step : steps) {
    for (const Value& document : step.documents) {
      if (isAdmissionReview(document)) requests.push_back(document["request"]);
    }
  }
  return requests;
}

}  // namespace

std::vector<ReadStep> readSteps(const std::vector<Step>& steps, const Limits& limits, Problems& problems) {
  std::vector<ReadStep> read;
  std::string lines;
  for (const Step& step : steps) {
    read.push_back({step.kind, std::string(optionOf(step.kind)) + " " + step.argument, {}});
    lines += read.back().written + "\n";
  }
  const TextPtr text = Text::file("<steps>", lines);
  size_t end = 0;
  for (size_t i = 0; i < read.size(); ++i) {
    end += read[i].written.size() + (i > 0 ? 1 : 0);
    read[i].argument = stringAt(spanOf(text, end - steps[i].argument.size(), end));
    if (read[i].kind == Step::Kind::Apply) readManifests(read[i], limits, problems);
    if (i > 0 && read[i - 1].kind == Step::Kind::Restore)
      problems.push_back(problemAt(read[i].argument.span(),
                                   "a restore creates a new cluster, so no step after it can be checked"));
  }
  if (steps.empty())
    problems.push_back(
        {"", 0, 0, "there is no step to check; give one, such as --apply FILE or --drain NODE"});
  const Values requests = requestsIn(read);
  if (requests.size() > 1)
    problems.push_back(problemAt(requests[1].span(), "only one AdmissionReview can be answered at a time"));
  if (requests.size() == 1 && requests.front()["uid"].str().empty())
    problems.push_back(problemAt(requests.front().span(), "this AdmissionReview has no request with a uid"));
  return read;
}

std::string reviewUidOf(const std::vector<ReadStep>& steps) {
  const Values requests = requestsIn(steps);
  return requests.empty() ? "" : requests.front()["uid"].str();
}

}  // namespace etcdlint
