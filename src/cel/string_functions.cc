#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"
#include "cel/functions.h"

namespace etcdlint::cel {
namespace {

Value outOfRange() { return Value::error("the index is out of range"); }

bool isWithin(const Value& index, const std::u32string& text) {
  return index.asInt() >= 0 && index.asUint() <= text.size();
}

Value fromCharacters(const std::u32string& characters) { return Value::string(encodeUtf8(characters)); }

Value charAt(const Arguments& a) {
  const std::u32string text = decodeUtf8(a[0].str());
  return isWithin(a[1], text) ? fromCharacters(text.substr(a[1].asUint(), 1)) : outOfRange();
}

Value search(const Arguments& a, bool backwards) {
  const std::u32string text = decodeUtf8(a[0].str());
  const std::u32string part = decodeUtf8(a[1].str());
  if (a.size() > 2 && !isWithin(a[2], text)) return outOfRange();
  const size_t from = a.size() > 2 ? a[2].asUint() : backwards ? text.size() : 0;
  const size_t at = backwards ? text.rfind(part, from) : text.find(part, from);
  return Value::integer(at == std::u32string::npos ? -1 : static_cast<int64_t>(at));
}

Value substring(const Arguments& a) {
  const std::u32string text = decodeUtf8(a[0].str());
  const Value end = a.size() > 2 ? a[2] : Value::integer(std::ssize(text));
  if (!isWithin(a[1], text) || !isWithin(end, text) || end.asInt() < a[1].asInt()) return outOfRange();
  return a[0].slice(encodeUtf8(text.substr(a[1].asUint(), end.asUint() - a[1].asUint())));
}

// Splits the text at most `cuts` times, or without limit if `cuts` is negative. An empty separator splits
// between characters.
std::vector<std::string_view> cut(std::string_view text, std::string_view separator, int64_t cuts) {
  std::vector<std::string_view> pieces;
  for (; cuts != 0; --cuts) {
    size_t at = separator.empty() ? 1 : text.find(separator);
    while (separator.empty() && at < text.size() && isContinuationByte(text[at])) ++at;
    if (at >= text.size()) break;
    pieces.push_back(text.substr(0, at));
    text.remove_prefix(at + separator.size());
  }
  if (!separator.empty() || !text.empty()) pieces.push_back(text);
  return pieces;
}

int64_t limitIn(const Arguments& a, size_t index) {
  return a.size() > index ? std::max<int64_t>(a[index].asInt(), -1) : -1;
}

Value splitString(const Arguments& a) {
  const int64_t limit = limitIn(a, 2);
  Values items;
  if (limit == 0) return Value::list(items);
  for (const std::string_view piece : cut(a[0].str(), a[1].str(), limit - 1)) {
    a.budget.spend(1);
    items.push_back(a[0].slice(piece));
  }
  return Value::list(std::move(items));
}

Value replace(const Arguments& a) {
  const std::string& from = a[1].str();
  int64_t left = limitIn(a, 3);
  std::vector<std::string_view> pieces = cut(a[0].str(), from, -1);
  if (from.empty()) {
    pieces.emplace(pieces.begin());
    pieces.emplace_back();
  }
  std::string result(pieces.front());
  for (size_t i = 1; i < pieces.size(); ++i) {
    a.budget.spendOnText(a[2].str().size() + 8);
    result.append(left == 0 ? from : a[2].str()).append(pieces[i]);
    if (left > 0) --left;
  }
  return Value::string(result);
}

bool isUnicodeSpace(char32_t c) {
  return (c >= 0x2000 && c <= 0x200A) ||
         std::u32string_view(U" \t\n\v\f\r\x85\xA0\u1680\u2028\u2029\u202F\u205F\u3000").find(c) !=
             std::u32string_view::npos;
}

Value trimString(const Arguments& a) {
  std::u32string text = decodeUtf8(a[0].str());
  while (!text.empty() && isUnicodeSpace(text.back())) text.pop_back();
  text.erase(text.begin(), std::ranges::find_if_not(text, isUnicodeSpace));
  return a[0].slice(encodeUtf8(text));
}

Value reverse(const Arguments& a) {
  std::u32string text = decodeUtf8(a[0].str());
  std::ranges::reverse(text);
  return fromCharacters(text);
}

Value joinStrings(const Arguments& a) {
  const std::string separator = a.size() > 1 ? a[1].str() : "";
  a.budget.spendOnText(separator.size() * a[0].items().size());
  std::vector<std::string> parts;
  for (const Value& item : a[0].items()) {
    if (!item.isString())
      return Value::error("join() needs strings, but the list contains " + item.typeName());
    parts.push_back(item.str());
  }
  return Value::string(join(parts, separator));
}

Value quote(const Arguments& a) {
  constexpr std::string_view kSpecial = "\a\b\f\n\r\t\v\\\"";
  constexpr std::string_view kLetters = "abfnrtv\\\"";
  std::string quoted = "\"";
  for (const char c : a[0].str()) {
    const size_t index = kSpecial.find(c);
    if (index != std::string_view::npos) quoted += '\\';
    quoted += index == std::string_view::npos ? c : kLetters[index];
  }
  return Value::string(quoted + "\"");
}

Value sizeOf(const Arguments& a) {
  const size_t size = a[0].isString() ? countCharacters(a[0].str())
                                      : a[0].str().size() + a[0].items().size() + a[0].entries().size();
  return Value::integer(static_cast<int64_t>(size));
}

}  // namespace

void addStringFunctions(Library& library) {
  for (const std::string type : {"string", "bytes", "list", "map"}) {
    library.add("size(" + type + ") -> int", sizeOf, Lists::Counted);
    library.add("<" + type + ">.size() -> int", sizeOf, Lists::Counted);
  }
  library.add("<string>.contains(string) -> bool",
              [](const Arguments& a) { return Value::boolean(contains(a[0].str(), a[1].str())); });
  library.add("<string>.startsWith(string) -> bool",
              [](const Arguments& a) { return Value::boolean(a[0].str().starts_with(a[1].str())); });
  library.add("<string>.endsWith(string) -> bool",
              [](const Arguments& a) { return Value::boolean(a[0].str().ends_with(a[1].str())); });
  library.add("<string>.lowerAscii() -> string",
              [](const Arguments& a) { return Value::string(lowerAscii(a[0].str())).at(a[0].span()); });
  library.add("<string>.upperAscii() -> string",
              [](const Arguments& a) { return Value::string(upperAscii(a[0].str())).at(a[0].span()); });
  for (const std::string limit : {")", ", int)"}) {
    library.add("<string>.indexOf(string" + limit + " -> int",
                [](const Arguments& a) { return search(a, false); });
    library.add("<string>.lastIndexOf(string" + limit + " -> int",
                [](const Arguments& a) { return search(a, true); });
    library.add("<string>.substring(int" + limit + " -> string", substring);
    library.add("<string>.split(string" + limit + " -> list<string>", splitString);
    library.add("<string>.replace(string, string" + limit + " -> string", replace);
  }
  library.add("<string>.charAt(int) -> string", charAt);
  library.add("<string>.trim() -> string", trimString);
  library.add("<string>.reverse() -> string", reverse);
  library.add("<list<string>>.join() -> string", joinStrings);
  library.add("<list<string>>.join(string) -> string", joinStrings);
  library.add("strings.quote(string) -> string", quote);
}

}  // namespace etcdlint::cel
