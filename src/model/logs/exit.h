#pragma once

#include "model/model_record.h"
#include "read/log/log_summary.h"

// The end of a member's last run, as its log tells it. Records belong to one Cluster and its thread.
namespace etcdlint {

struct Log;

// A fatal line, a crash, a failed unit or a requested stop.
struct Exit : ModelRecord<Exit> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override;

  const Log* log = nullptr;
  const LogMatches* line = nullptr;
  std::string_view kind;
};

// Returns the Exit that is the last word of the log's member, or null if there is none or another log has it.
Value lastExitIn(const Log& log);

// Returns the message and the error in the last of the lines, short enough for a finding.
Value quotationOf(const LogMatches& lines);

// These return the catalogue's cause and fix for the last of the lines, or null if it has none.
Value causeOfLine(const LogMatches& lines);
Value fixOfLine(const LogMatches& lines);

}  // namespace etcdlint
