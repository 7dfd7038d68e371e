#pragma once

#include "scan/evidence_builder.h"

// The recognisers of stage 1, which know a file by its path. The scan's thread calls them.
namespace etcdlint {

using PathReader = std::optional<Outcome>(FoundFile& found, EvidenceBuilder& builder);

template <Place::Type type>
bool hasPlace(const FoundFile& found) {
  return found.place.type == type;
}

PathReader readObjectFile;
PathReader readEtcdctlFile;
PathReader readPlacedLog;

bool isAlertFile(const FoundFile& found);
PathReader readAlertFile;

bool isBackupFile(const FoundFile& found);
PathReader readBackupFile;

bool isTimestampFile(const FoundFile& found);
PathReader readTimestampFile;

bool isCollectionRecord(const FoundFile& found);
PathReader readCollectionRecord;

// These two keep the file for stage 2. A large text that is mostly log lines is streamed at once.
bool isLooseText(const FoundFile& found);
PathReader keepLooseText;
bool isLooseDocument(const FoundFile& found);
PathReader keepLooseDocument;

// Only a complete must-gather has the file `version`.
bool isVersionFile(const FoundFile& found);
PathReader readVersionFile;

bool isNestedArchive(const FoundFile& found);
PathReader noteNestedArchive;

// Returns true for a loose file with an unusual name whose first bytes look like evidence.
bool isTextByContent(const FoundFile& found);

}  // namespace etcdlint
