#include "read/shell/shell_syntax.h"

#include <algorithm>

#include "base/strings.h"

namespace etcdlint::shell {
namespace {

class ScriptParser : public WordParser {
 public:
  explicit ScriptParser(const TextPtr& script) : WordParser(script) {}

  std::vector<Command> run() {
    parseList('\0');
    if (!blocks_.empty()) fail("a block is not closed");
    return std::move(commands_);
  }

 private:
  enum class Block : uint8_t { Branch, Case, Group, Function, Subshell };

  struct HereDocument {
    std::string terminator;
    bool expands;
  };

  void parseSubstitution(char closer) override {
    const bool wasInBackticks = std::exchange(isInBackticks_, closer == '`');
    blocks_.push_back(Block::Subshell);
    parseList(closer);
    endBlock(Block::Subshell);
    isInBackticks_ = wasInBackticks;
  }

  void parseList(char closer) {
    const Level level(*this);
    const bool wasChained = isChained_;
    for (skipBlanks(); !atEnd(); skipBlanks()) {
      if (peek() == closer) {
        ++at_;
        isChained_ = wasChained;
        return;
      }
      if (accept("&&") || accept("||")) {
        isChained_ = true;
        skipBlankLines();
      } else if (accept(";;&") || accept(";;") || accept(";&")) {
        parsePattern();
      } else if (peek() == '\n') {
        isChained_ = false;
        endLine();
      } else if (accept(";") || (!rest().starts_with("&>") && accept("&"))) {
        isChained_ = false;
      } else if (accept("((")) {
        skipArithmetic();
      } else if (accept("(")) {
        parseSubstitution(')');
      } else if (!accept("|")) {
        parseCommand();
      }
    }
    if (closer != '\0') fail("a command substitution is not closed");
  }

  void skipBlanks() {
    while (accept(" ") || accept("\t") || accept("\\\n")) {
    }
    if (peek() == '#') at_ += std::min(rest().find('\n'), rest().size());
  }

  void skipBlankLines() {
    for (skipBlanks(); peek() == '\n'; skipBlanks()) endLine();
  }

  // Reads the line end, and the here-documents that begin after it.
  void endLine() {
    ++at_;
    Command text;
    for (const HereDocument& document : std::exchange(hereDocuments_, {})) {
      for (bool isLast = false; !isLast && !atEnd(); accept("\n")) {
        const std::string_view line = rest().substr(0, rest().find('\n'));
        isLast = trim(line) == document.terminator;
        if (document.expands && !isLast) {
          text.otherWords.push_back(documentLine());
          if (!atEnd() && peek() != '\n') fail("a here-document inside backticks is not understood");
        } else {
          at_ += line.size();
        }
      }
    }
    emit(std::move(text));
  }

  void emit(Command command) {
    if (command.words.empty() && command.otherWords.empty()) return;
    const auto isInside = [this](Block block) { return std::ranges::count(blocks_, block) > 0; };
    command.isInFunction = isInside(Block::Function);
    command.isInSubshell = isInside(Block::Subshell);
    command.isConditional =
        isChained_ || command.isInFunction || isInside(Block::Branch) || isInside(Block::Case);
    commands_.push_back(std::move(command));
  }

  void beginBlock(Block block) {
    constexpr size_t kMaxBlocks = 100;
    if (blocks_.size() >= kMaxBlocks) fail("the script nests too deeply");
    blocks_.push_back(block);
  }

  void endBlock(Block block) {
    if (blocks_.empty() || blocks_.back() != block) fail("this ends a block that is not open");
    blocks_.pop_back();
  }

  Word requiredWord() {
    skipBlanks();
    Word next = word();
    if (next.span.bytes().empty()) fail("a word is missing here");
    return next;
  }

  void parseCommand() {
    Command command;
    const size_t begin = at_;
    for (;; skipBlanks()) {
      if (parseRedirection(command)) continue;
      Word next = word();
      if (next.span.bytes().empty()) break;
      if (command.words.empty() && parseKeyword(next.plain())) return;
      if (next.span.bytes().ends_with('=') && accept("(")) {
        readWordsUntil(")", command);
        next.parts.emplace_back().type = Part::Type::Computed;
      }
      const bool isDescriptor = parseUint(next.plain()) && (peek() == '<' || peek() == '>');
      if (!isDescriptor) command.words.push_back(std::move(next));
    }
    if (at_ == begin) fail("unexpected character");
    if (command.words.size() == 1 && accept("()")) {
      isFunctionNext_ = true;
    } else {
      emit(std::move(command));
    }
  }

  bool parseRedirection(Command& command) {
    if (accept("<(") || accept(">(")) {
      parseSubstitution(')');
      return true;
    }
    if (!rest().starts_with("<<<") && (accept("<<-") || accept("<<"))) {
      const Word terminator = requiredWord();
      HereDocument& document = hereDocuments_.emplace_back(HereDocument{"", !terminator.plain().empty()});
      for (const Part& part : terminator.parts) document.terminator += part.text;
      return true;
    }
    for (const std::string_view symbol : {"<<<", "&>>", "&>", ">>", ">&", "<&", ">|", "<>", ">", "<"}) {
      if (!accept(symbol)) continue;
      skipBlanks();
      if (peek() != '<' && peek() != '>') command.otherWords.push_back(requiredWord());
      return true;
    }
    return false;
  }

  // Reads the words of an array, a pattern or a [[ test ]], where operators have no special meaning.
  void readWordsUntil(std::string_view closer, Command& command) {
    for (skipBlankLines(); !accept(closer); skipBlankLines()) {
      if (atEnd()) fail("'" + std::string(closer) + "' is missing");
      Word next = word();
      if (next.span.bytes().empty()) ++at_;
      command.otherWords.push_back(std::move(next));
    }
  }

  void parsePattern() {
    skipBlankLines();
    if (rest().starts_with("esac")) return;
    Command patterns;
    readWordsUntil(")", patterns);
    emit(std::move(patterns));
  }

  void parseCase() {
    Command subject;
    subject.otherWords.push_back(requiredWord());
    emit(std::move(subject));
    skipBlankLines();
    if (!accept("in")) fail("'in' is missing");
    beginBlock(Block::Case);
    parsePattern();
  }

  // A test's words are kept as arguments, because `-v NAME` guards later reads of that variable.
  void parseTest() {
    Command test;
    readWordsUntil("]]", test);
    test.words = std::move(test.otherWords);
    test.otherWords.clear();
    test.words.emplace(test.words.begin())->parts.emplace_back().text = "[";
    emit(std::move(test));
  }

  bool parseKeyword(std::string_view keyword) {
    if (keyword == "then" || keyword == "do") {
      beginBlock(Block::Branch);
    } else if (keyword == "fi" || keyword == "done" || keyword == "elif") {
      endBlock(Block::Branch);
    } else if (keyword == "case") {
      parseCase();
    } else if (keyword == "esac") {
      endBlock(Block::Case);
    } else if (keyword == "{") {
      beginBlock(std::exchange(isFunctionNext_, false) ? Block::Function
                 : isChained_                          ? Block::Branch
                                                       : Block::Group);
    } else if (keyword == "}") {
      endBlock(blocks_.empty() ? Block::Group : blocks_.back());
    } else if (keyword == "function") {
      requiredWord();
      isFunctionNext_ = true;
    } else if (keyword == "[[") {
      parseTest();
    } else {
      return keyword == "if" || keyword == "else" || keyword == "while" || keyword == "until" ||
             keyword == "!" || keyword == "time";
    }
    return true;
  }

  std::vector<Command> commands_;
  std::vector<Block> blocks_;
  std::vector<HereDocument> hereDocuments_;
  bool isChained_ = false;
  bool isFunctionNext_ = false;
};

}  // namespace

std::vector<Command> parseScript(const TextPtr& script) { return ScriptParser(script).run(); }

}  // namespace etcdlint::shell
