#include "model/evidence.h"

#include <algorithm>

#include "model/missing.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

std::string_view missingName(EtcdctlCommand command) {
  switch (command) {
    case EtcdctlCommand::MemberList: return missing::kMemberList;
    case EtcdctlCommand::EndpointStatus: return missing::kEndpointStatus;
    case EtcdctlCommand::EndpointHealth: return missing::kEndpointHealth;
    case EtcdctlCommand::AlarmList: break;
  }
  return missing::kAlarmList;
}

bool haveSameItems(const Value& a, const Value& b) {
  return a.items().size() == b.items().size() &&
         std::ranges::all_of(a.items(), [&b](const Value& item) { return listContains(b, item).isTrue(); });
}

}  // namespace

void Evidence::addEtcdctlFile(EtcdctlCommand command, StoredFile file) {
  outputs_[command].unread.push_back(std::move(file));
}

void Evidence::addEtcdctlDocument(EtcdctlCommand command, const Value& document) {
  Values& lists = outputs_[command].lists;
  try {
    const Value list = etcdctlItems(document, command);
    if (command == EtcdctlCommand::MemberList && !lists.empty() && !haveSameItems(lists.front(), list)) {
      problems.push_back(problemAt(list.span(), "this member list differs from the one in " +
                                                    lists.front().span().text->name() +
                                                    "; give only the newer one"));
    }
    lists.push_back(list);
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
  }
}

Value Evidence::etcdctl(EtcdctlCommand command) {
  Output& output = outputs_[command];
  // A command that failed leaves an empty file. That is missing evidence, not damage.
  for (const StoredFile& file : std::exchange(output.unread, {})) {
    for (const Value& document : file.readWhole(problems).value_or(Values()))
      addEtcdctlDocument(command, document);
  }
  const Values& lists = output.lists;
  if (lists.empty()) return Value::unknown(missingName(command));
  if (command == EtcdctlCommand::MemberList) {
    const bool agree =
        std::ranges::all_of(lists, [&](const Value& list) { return haveSameItems(lists.front(), list); });
    return agree && !lists.front().items().empty() ? lists.front() : Value::unknown(missingName(command));
  }
  Values items;
  for (const Value& list : lists) items.insert(items.end(), list.items().begin(), list.items().end());
  return Value::list(std::move(items)).at(lists.front().span());
}

std::string Evidence::nodeOfFile(const std::string& name) const {
  const auto found = nodeByFile.find(name);
  return found == nodeByFile.end() ? "" : found->second;
}

}  // namespace etcdlint
