#include "rules/signature_reader.h"

#include <re2/re2.h>

#include "rules/strict_map.h"

namespace etcdlint {

Signature readSignature(const std::string& ruleId, const std::string& name, const Value& value,
                        Reading reading) {
  const StrictMap map(value, "a signature", {"pattern", "containers", "namespace"});
  Signature signature{ruleId + "/" + name, map.text("namespace"), {}, {}};
  map.required("containers");
  for (const Value& container : map.texts("containers")) signature.containers.push_back(container.str());
  for (const Value& text :
       map.required("pattern").is(Kind::List) ? map.texts("pattern") : Values{map.required("pattern")}) {
    if (text.str().empty()) throw SyntaxError{text.span(), "a pattern is text, and not empty"};
    const Pattern& pattern = signature.patterns.emplace_back(text.str());
    if (reading == Reading::Full && !pattern.compiled().ok())
      throw SyntaxError{text.span(), "invalid pattern: " + pattern.compiled().error()};
  }
  return signature;
}

}  // namespace etcdlint
