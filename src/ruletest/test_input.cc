#include "ruletest/test_input.h"

#include <filesystem>
#include <set>
#include <stdexcept>

#include "base/strings.h"
#include "read/document/decode.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "ruletest/backup_maker.h"
#include "ruletest/certificate_maker.h"
#include "source/built_in.h"
#include "source/walk.h"
#include "value/compare.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// Returns the test's fixture. A folder `fixtures/NAME` next to the rule's file overrides a built-in fixture.
MemoryFiles fixtureOf(const RuleTest& test) {
  if (test.fixture.empty()) return {};
  const std::filesystem::path folder =
      std::filesystem::path(test.span.text->name()).parent_path() / "fixtures" / test.fixture;
  Problems absent;
  MemoryFiles files = readFiles(folder.string(), [](std::string_view) { return true; }, absent);
  if (files.empty()) files = builtInFixture(test.fixture);
  if (!files.empty()) return files;
  std::set<std::string> names;
  for (const BuiltInFile& file : builtInFixtureFiles()) names.emplace(split(file.path, '/').front());
  throw SyntaxError{test.span, "there is no fixture '" + test.fixture + "'; the built-in ones are " +
                                   join({names.begin(), names.end()}, ", ")};
}

// Returns the value with `change` applied to every string, including keys.
template <typename Change>
Value mapStrings(const Value& value, const Change& change) {
  if (value.isString()) return Value::string(change(value.str()));
  Values items;
  for (const Value& item : value.items()) items.push_back(mapStrings(item, change));
  Entries entries;
  for (const auto& [key, item] : value.entries())
    entries.emplace_back(mapStrings(key, change), mapStrings(item, change));
  return value.is(Kind::List)  ? Value::list(std::move(items))
         : value.is(Kind::Map) ? Value::map(std::move(entries))
                               : value;
}

// Applies a JSON merge patch (RFC 7386): maps are merged, null removes a key, and any other value replaces
// it.
Value mergePatch(const Value& target, const Value& patch) {
  if (!patch.is(Kind::Map)) return patch;
  Entries entries = target.entries();
  for (const auto& [key, change] : patch.entries())
    entries.emplace_back(key, mergePatch(target[key.str()], change));
  std::erase_if(entries, [&patch](const Entry& entry) {
    return patch.find(entry.first) != nullptr && patch[entry.first.str()].isNull();
  });
  return Value::map(std::move(entries));
}

class InputBuilder {
 public:
  explicit InputBuilder(const RuleTest& test) : files(fixtureOf(test)) {
    for (const TestCertificate& certificate : test.certificates) issue(certificate);
    for (const auto& [path, content] : test.files) {
      const Value filled = withCredentials(content);
      files[path.str()] = filled.isString() ? filled.str() : toJson(filled);
    }
    for (const auto& [path, version] : test.snapshots) files[path.str()] = makeSnapshot(toProse(version));
    files = withArchivesPacked(files);
    for (const Edit& edit : test.edits) {
      const MemoryFiles before = files;
      for (const auto& [path, bytes] : before) apply(edit, path, bytes);
      if (files == before) throw SyntaxError{edit.span, "this edit changes nothing"};
    }
  }

  MemoryFiles files;

 private:
  void issue(const TestCertificate& certificate) {
    const auto issuer = credentials_.find(certificate.issuer);
    if (!certificate.issuer.empty() && issuer == credentials_.end()) {
      throw SyntaxError{certificate.span,
                        "the issuer must be a certificate that is defined earlier in the test"};
    }
    try {
      credentials_[certificate.name] =
          makeCertificate(certificate.request, certificate.issuer.empty() ? nullptr : &issuer->second);
    } catch (const std::runtime_error& error) {
      throw SyntaxError{certificate.span, error.what()};
    }
  }

  Value withCredentials(const Value& value) const {
    return mapStrings(value, [this](std::string text) {
      for (const auto& [name, credential] : credentials_) {
        text = replaceAll(replaceAll(text, "${" + name + ".crt}", credential.certificate),
                          "${" + name + ".key}", credential.key);
      }
      return text;
    });
  }

  void apply(const Edit& edit, const std::string& path, const std::string& bytes) {
    if (!edit.object.empty()) {
      editObjects(edit, path, bytes);
    } else if (matchesGlob(edit.file, path) && edit.remove) {
      files.erase(path);
    } else if (matchesGlob(edit.file, path) && edit.cut > 0) {
      files[path].resize(bytes.size() - std::min(bytes.size(), static_cast<size_t>(edit.cut)));
    } else if (matchesGlob(edit.file, path)) {
      files[path] = replaceAll(bytes, edit.replace, withCredentials(Value::string(edit.with)).str());
    }
  }

  // Edits the objects in a file. A changed file is written back as JSON, which every YAML reader also
  // accepts.
  void editObjects(const Edit& edit, const std::string& path, const std::string& bytes) {
    Problems notStructured;
    const Values documents = readDocuments(decodeText(path, bytes), notStructured);
    Values edited;
    for (const Value& document : documents) {
      if (const Value result = editDocument(edit, document); !result.isNull()) edited.push_back(result);
    }
    if (isSame(Value::list(edited), Value::list(documents))) return;
    files.erase(path);
    for (const Value& document : edited) files[path] += toJson(document) + "\n";
  }

  // Returns the edited document, or null if the edit removes it.
  Value editDocument(const Edit& edit, const Value& document) const {
    if (isObjectList(document)) {
      Values items;
      for (const Value& object : objectsIn(document)) {
        if (const Value result = editDocument(edit, object); !result.isNull()) items.push_back(result);
      }
      return mergePatch(document, Value::map({{Value::string("items"), Value::list(items)}}));
    }
    const std::string kind = document["kind"].str();
    const bool hasNamespace = split(edit.object, '/').size() > 2;
    if (!matchesGlob(edit.object,
                     kind + "/" + (hasNamespace ? namespaceOf(document) + "/" : "") + nameOf(document)))
      return document;
    if (edit.remove) return {};
    if (!edit.patch.isNull()) return mergePatch(document, withCredentials(edit.patch));
    const std::string with = withCredentials(Value::string(edit.with)).str();
    return mapStrings(document,
                      [&](const std::string& text) { return replaceAll(text, edit.replace, with); });
  }

  std::map<std::string, Credential> credentials_;
};

}  // namespace

MemoryFiles builtInFixture(std::string_view name) {
  const std::string prefix = std::string(name) + "/";
  MemoryFiles files;
  for (const BuiltInFile& file : builtInFixtureFiles()) {
    if (file.path.starts_with(prefix)) files.emplace(file.path.substr(prefix.size()), file.bytes);
  }
  return files;
}

MemoryFiles inputOf(const RuleTest& test) { return InputBuilder(test).files; }

}  // namespace etcdlint
