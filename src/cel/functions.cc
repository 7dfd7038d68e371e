#include "cel/functions.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "base/strings.h"

namespace etcdlint::cel {
namespace {

std::string fullTypeName(std::string_view name) {
  static const std::map<std::string_view, std::string_view> abbreviations = {
      {"timestamp", "google.protobuf.Timestamp"},
      {"duration", "google.protobuf.Duration"},
      {"optional", "optional_type"},
      {"IP", "net.IP"},
      {"CIDR", "net.CIDR"},
      {"URL", "kubernetes.URL"},
      {"Quantity", "kubernetes.Quantity"},
      {"Semver", "kubernetes.Semver"},
  };
  const auto found = abbreviations.find(name);
  return std::string(found == abbreviations.end() ? name : found->second);
}

// Returns the evidence that is missing from the parts of these arguments that the overload reads.
Missing gapsIn(const Values& values, Lists lists) {
  Missing missing;
  for (const Value& value : values) {
    addMissing(missing, value.missing());
    if (lists != Lists::Whole) continue;
    addMissing(missing, gapsIn(value.items(), lists));
    for (const Entry& entry : value.entries()) addMissing(missing, gapsIn({entry.second}, lists));
  }
  return missing;
}

Value invoke(const Overload& overload, const Arguments& arguments) {
  for (const Value& value : arguments.values) {
    if (overload.lists == Lists::Whole) {
      arguments.budget.spendOnWhole(value);
    } else {
      arguments.budget.spendOnText(value.str().size());
    }
  }
  if (overload.lists != Lists::AsIs) {
    Missing missing = gapsIn(arguments.values, overload.lists);
    if (!missing.empty()) return Value::unknown(std::move(missing));
  }
  Value result = overload.implementation(arguments);
  arguments.budget.spendOnText(result.str().size());
  return result;
}

}  // namespace

void Library::add(std::string_view signature, Implementation implementation, Lists lists) {
  constexpr std::string_view kArrow = " -> ";
  const size_t arrow = signature.find(kArrow);
  if (arrow == std::string_view::npos) throw std::logic_error(std::string(signature) + " declares no result");
  Overload overload;
  overload.result = signature.substr(arrow + kArrow.size());
  signature = signature.substr(0, arrow);
  overload.signature = signature;
  overload.isMember = signature.starts_with('<') && contains(signature, ">.");
  overload.lists = lists;
  overload.implementation = std::move(implementation);
  if (overload.isMember) {
    const size_t close = signature.find(">.");
    overload.parameters.emplace_back(signature.substr(1, close - 1));
    signature.remove_prefix(close + 2);
  }
  const size_t open = signature.find('(');
  for (const std::string_view type : split(signature.substr(open + 1, signature.size() - open - 2), ',')) {
    if (!type.empty()) overload.parameters.emplace_back(trim(type));
  }
  for (const std::string_view type : overload.parameters)
    overload.parameterTypes.push_back(type.size() == 1 ? "dyn"
                                                       : fullTypeName(type.substr(0, type.find('<'))));
  functions[std::string(signature.substr(0, open))].overloads.push_back(std::move(overload));
}

const Library& library() {
  static const Library all = [] {
    Library library;
    for (const auto add : {addOperators, addConversions, addTimeFunctions, addStringFunctions,
                           addFormatFunctions, addRegexFunctions, addListFunctions, addOptionalFunctions,
                           addNetworkFunctions, addUrlFunctions, addQuantityFunctions, addSemverFunctions}) {
      add(library);
    }
    return library;
  }();
  return all;
}

const Function* findFunction(std::string_view name) {
  const auto found = library().functions.find(name);
  return found == library().functions.end() ? nullptr : &found->second;
}

Value typeNamed(std::string_view name) {
  static const std::set<std::string_view> names = {"bool",
                                                   "int",
                                                   "uint",
                                                   "double",
                                                   "string",
                                                   "bytes",
                                                   "list",
                                                   "map",
                                                   "null_type",
                                                   "type",
                                                   "optional_type",
                                                   "net.IP",
                                                   "net.CIDR",
                                                   "google.protobuf.Timestamp",
                                                   "google.protobuf.Duration"};
  const bool mayBeOne = !contains(name, ".") || name.starts_with("net.") || name.starts_with("google.");
  return mayBeOne && names.contains(name) ? Value::type(name) : Value();
}

Value call(std::string_view name, const Function& function, bool isMember, const Arguments& arguments) {
  std::vector<std::string> types;
  types.reserve(arguments.size());
  for (const Value& value : arguments.values) types.push_back(value.typeName());
  const auto accepts = [](const std::string& wanted, const std::string& given) {
    return wanted == given || wanted == "dyn";
  };
  for (const Overload& overload : function.overloads) {
    if (overload.isMember == isMember && std::ranges::equal(overload.parameterTypes, types, accepts)) {
      return invoke(overload, arguments);
    }
  }
  return Value::error(fmt::format("'{}' does not apply to ({})", name, join(types, ", ")));
}

}  // namespace etcdlint::cel
