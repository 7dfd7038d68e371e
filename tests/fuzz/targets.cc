#include "fuzz/targets.h"

#include <stdexcept>

#include "cel/evaluator.h"
#include "cel/parser.h"
#include "engine/scopes.h"
#include "evidence/evidence.h"
#include "evidence/overlay.h"
#include "fuzz/seeds.h"
#include "fuzz/whole_check.h"
#include "model/membership/node_search.h"
#include "read/document/decode.h"
#include "read/paste/paste.h"
#include "read/settings/env_file.h"
#include "read/settings/systemd_unit.h"
#include "read/shell/shell_trace.h"
#include "read/storage/snapshot.h"
#include "read/storage/wal.h"
#include "rules/expression.h"
#include "rules/rule_set.h"
#include "ruletest/backup_maker.h"
#include "ruletest/test_input.h"
#include "scan/gather.h"
#include "scan/logs/log_stream.h"
#include "scan/pasted_text.h"
#include "scan/recognizers.h"
#include "support/file_in_pieces.h"
#include "value/print.h"

namespace etcdlint::fuzz {
namespace {

using test::FileInPieces;

TextPtr savedText(std::string_view bytes) { return decodeText("input", std::string(bytes)); }

void requirePlaced(const Value& value) {
  const Span place = Text::locate(value.span()).span;
  require(!place || (place.begin <= place.end && place.end <= place.text->bytes().size()),
          "a span leaves its text");
  for (const Value& item : value.items()) requirePlaced(item);
  for (const Entry& entry : value.entries()) requirePlaced(entry.second);
}

LogPatterns& builtInPatterns() {
  static LogPatterns patterns(inputPlanOf(loadRules({}).rules).signatures, {1'748'857'200, 0});
  return patterns;
}

void fuzzCel(std::string_view bytes) {
  static const Overlay overlay(gather(builtInFixture("address-changed"), {}));
  static const Cluster cluster(overlay);
  static const GlobalScope scope(cluster, {1'748'857'200, 0});
  try {
    const Span source = spanOf(savedText(bytes));
    cel::Budget budget(20'000);
    const Value value = cel::evaluate(
        cel::parse(source), cel::Binding(scope, "node", cluster.memo(findNodes).items()[2]), budget);
    budget.spendOnWhole(value);
    toProse(value);
    std::vector<Collection> collections;
    ExpressionReader(collections).read(source);
  } catch (const SyntaxError& error) {
    require(!problemAt(error).message.empty(), "an error has no message");
  } catch (const cel::CostExceeded&) {
    return;
  }
}

void fuzzShell(std::string_view bytes) {
  shell::Environment environment{{{"A", Value::string("a b")}, {"B", Value::unknown("B")}}};
  environment.readFile = [](const std::string& path) {
    Problems ignored;
    return variablesIn(savedText("export C=" + path), ignored);
  };
  const shell::Trace trace =
      shell::traceScript(savedText(bytes), environment, bytes.size() % 2 == 0, {"etcd"});
  for (const shell::Read& read : trace.reads) requirePlaced(read.name);
  for (const shell::Call& call : trace.calls) {
    for (const shell::Argument& argument : call.arguments) requirePlaced(argument.text);
  }
}

void fuzzEtcdctl(std::string_view bytes) {
  const Lines lines(savedText(bytes));
  for (size_t at = lines.skipBlank(0); at < std::min<size_t>(lines.size(), 4); at = lines.skipBlank(at + 1)) {
    for (PieceReader* reader : {readEtcdctlTable, readEtcdctlLines, readEtcdctlFields}) {
      try {
        const auto piece = reader(lines, at);
        require(!piece || (piece->end > at && piece->end <= lines.size()), "a piece is empty or too long");
        if (piece) requirePlaced(piece->content);
      } catch (const SyntaxError& error) {
        require(std::cmp_less_equal(problemAt(error).line, lines.size()), "an error lies past the end");
      }
    }
  }
}

void fuzzPaste(std::string_view bytes) {
  ClusterState state({}, 1);
  EvidenceBuilder builder(state, recognizers(), {}, builtInPatterns());
  const TextPtr text = savedText(bytes);
  readPastedText(text, builder);
  int last = 0;
  for (const LedgerEntry& entry : state.ledger.entries())
    require(std::exchange(last, entry.lastLine) < entry.firstLine && entry.firstLine <= last,
            "pieces overlap");
  require(std::cmp_less_equal(last, Lines(text).size()), "a piece lies past the end");
}

std::string digestOfLog(std::string_view bytes, size_t pieceSize) {
  Allowance allowance;
  Workers workers;
  FileInPieces file(bytes, pieceSize, allowance);
  std::string digest;
  for (const ScannedLog& log : streamLogs("", file, {"input", "", "", bytes.size() % 2 == 0 ? "etcd" : ""},
                                          builtInPatterns(), workers, nullptr, pieceSize)) {
    for (const auto& [signature, all] : log.summary.matches) {
      for (const LogMatches& matches : all) {
        requirePlaced(matches.groups);
        digest += signature + std::to_string(matches.count) + matches.lastMatch.str();
      }
    }
  }
  return digest;
}

void fuzzLog(std::string_view bytes) {
  require(digestOfLog(bytes, 37) == digestOfLog(bytes, bytes.size()),
          "the size of the reads changes what a log says");
}

void fuzzEnvAndUnit(std::string_view bytes) {
  const TextPtr text = savedText(bytes);
  Problems problems;
  Values variables = variablesIn(text, problems).items();
  Service service;
  if (isSystemdUnit(text->bytes())) applyUnit(text, "etcd", service);
  variables.insert(variables.end(), service.variables.begin(), service.variables.end());
  requirePlaced(Value::list(variables));
  requirePlaced(Value::list(expandCommand(service.command, variables, bytes.size() % 2 == 0)));
}

void fuzzBolt(std::string_view bytes) {
  Allowance allowance;
  FileInPieces whole(bytes, bytes.size(), allowance);
  FileInPieces pieces(bytes, 1 + bytes.size() % 97, allowance);
  const SnapshotFacts a = readSnapshot(whole);
  const SnapshotFacts b = readSnapshot(pieces);
  require(a.size == bytes.size() && a.hashMatches == b.hashMatches && a.hasKeys == b.hasKeys &&
              a.clusterVersion == b.clusterVersion && a.validMetaPages == b.validMetaPages,
          "the size of the reads changes what a snapshot says");
  readWalIdentity(bytes.substr(0, kWalHeadBytes));
}

}  // namespace

void require(bool promise, const std::string& what) {
  if (!promise) throw std::logic_error(what);
}

const std::vector<Target>& targets() {
  const auto holding = [](const char* pattern) { return [pattern] { return filesHolding(pattern); }; };
  static const std::vector<Target> all = {
      {"cel", fuzzCel, expressionSeeds},
      {"shell", fuzzShell, scriptSeeds},
      {"etcdctl", fuzzEtcdctl, holding(R"(\+---|, started,|healthy|memberID:|peerURLs=)")},
      {"paste", fuzzPaste, holding("")},
      {"log", fuzzLog, holding(R"(\{"level"| [A-Z] \| |[IWE]\d{4} |etcd\[)")},
      {"env-and-unit", fuzzEnvAndUnit, holding(R"((?m)^\[Service\]|^(?:export )?ETCD_)")},
      {"bbolt", fuzzBolt, [] { return Seeds{makeSnapshot("3.5.0")}; }},
      {"check", fuzzCheck, inputSeeds}};
  return all;
}

}  // namespace etcdlint::fuzz
