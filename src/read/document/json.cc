#include "read/document/json.h"

#include <nlohmann/json.hpp>

#include "base/strings.h"
#include "read/document/tree_builder.h"

namespace etcdlint {
namespace {

// The parser's callbacks do not give a position, so this iterator records how far the parser has read.
struct TrackingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** furthest;

  reference operator*() const { return *at; }
  TrackingIterator& operator++() {
    *furthest = ++at;
    return *this;
  }
  bool operator==(const TrackingIterator& other) const { return at == other.at; }
};

class JsonParser final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit JsonParser(const Span& source) : source_(source), text_(source.bytes()) {}

  // Throws SyntaxError.
  void run() {
    while (!trim(text_.substr(tokenEnd_)).empty()) {
      nlohmann::json::sax_parse(TrackingIterator{text_.data() + tokenEnd_, &furthest_},
                                TrackingIterator{text_.data() + text_.size(), &furthest_}, this,
                                nlohmann::json::input_format_t::json, false);
    }
  }

  Values documents() { return std::move(tree_.documents); }

  bool null() override { return add(Value()); }
  bool boolean(bool value) override { return add(Value::boolean(value)); }
  bool number_integer(int64_t value) override { return add(Value::integer(value)); }
  bool number_unsigned(uint64_t value) override {
    return add(value <= INT64_MAX ? Value::integer(static_cast<int64_t>(value))
                                  : Value::unsignedInteger(value));
  }
  bool number_float(double value, const std::string& /*text*/) override { return add(Value::real(value)); }
  bool string(std::string& value) override { return add(Value::string(value)); }
  bool key(std::string& value) override { return add(Value::string(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(size_t /*size*/) override { return open(true); }
  bool start_array(size_t /*size*/) override { return open(false); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The library's message quotes the input, which may be a secret; keep only its reason.
    std::string_view reason = error.what();
    const size_t dash = reason.find(" - ");
    reason = dash == std::string_view::npos ? "a number is out of range" : reason.substr(dash + 3);
    reason = reason.substr(0, reason.find("; last read"));
    const bool atEnd = trim(text_.substr(consumed())).empty() &&
                       (contains(reason, "end of input") || contains(reason, "closing quote"));
    const size_t at = source_.begin + std::max<size_t>(consumed(), 1) - 1;
    throw SyntaxError{spanOf(source_.text, at, at + 1), "invalid JSON: " + std::string(reason) +
                                                            (atEnd ? "; the text seems to be cut off" : "")};
  }

 private:
  size_t consumed() const { return static_cast<size_t>(furthest_ - text_.data()); }

  // Returns the span of the token just read. After a number, the lexer has already read one more character.
  Span token(bool isNumber) {
    const size_t begin = text_.find_first_not_of(" \t\r\n,:", tokenEnd_);
    tokenEnd_ = consumed();
    if (isNumber && !isDigit(text_[tokenEnd_ - 1])) --tokenEnd_;
    return spanOf(source_.text, source_.begin + begin, source_.begin + tokenEnd_);
  }

  bool add(const Value& value) {
    tree_.add(value.at(token(value.isNumber())));
    return true;
  }

  bool open(bool isMap) {
    tree_.open(isMap, token(false));
    return true;
  }

  bool close() {
    token(false);
    tree_.add(tree_.finish(tree_.close()));
    return true;
  }

  Span source_;
  std::string_view text_;
  const char* furthest_ = text_.data();
  size_t tokenEnd_ = 0;
  TreeBuilder tree_;
};

}  // namespace

Values parseJson(const Span& source, Problems& problems) {
  JsonParser parser(source);
  try {
    parser.run();
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
  }
  return parser.documents();
}

std::string unescapeJson(std::string_view escaped) {
  const auto string = nlohmann::json::parse('"' + std::string(escaped) + '"', nullptr, false);
  return string.is_string() ? string.get<std::string>() : std::string(escaped);
}

}  // namespace etcdlint
