#include "scan/recognizers.h"

#include <vector>

#include "distribution/config_file.h"
#include "read/document/internal_objects.h"
#include "read/settings/file_kinds.h"
#include "scan/content_readers.h"
#include "scan/path_readers.h"
#include "scan/piece_readers.h"

namespace etcdlint {

std::span<const Recognizer> recognizers() {
  using Type = Place::Type;
  static const std::vector<Recognizer> table = {
      // The files of a dump.
      ByPath{hasPlace<Type::Objects>, readObjectFile},
      ByPath{hasPlace<Type::Etcdctl>, readEtcdctlFile},
      ByPath{hasPlace<Type::Log>, readPlacedLog},
      ByPath{isAlertFile, readAlertFile},
      // Other files. `isLooseText` takes every file that the user names, so the rows after it never see
      // those.
      ByPath{isBackupFile, readBackupFile},
      ByPath{isTimestampFile, readTimestampFile},
      ByPath{isCollectionRecord, readCollectionRecord},
      ByPath{isLooseText, keepLooseText},
      ByPath{isLooseDocument, keepLooseDocument},
      ByPath{isVersionFile, readVersionFile},
      ByPath{isNestedArchive, noteNestedArchive},
      ByPath{isTextByContent, keepLooseText},

      ByContent{.matches = isDerFile, .read = readDerCertificate, .isBinary = true},
      ByContent{.matches = isUnitFile, .read = readUnitFile, .mayBePasted = true},
      ByContent{isEnvFile, readEnvFile},
      ByContent{isKeyFile, noteKeyFile},

      ByDocument{isEtcdctlJson, readEtcdctlJson},
      ByDocument{withoutHint<isEmptyJson>, noteEmptyJson},
      ByDocument{withoutHint<isMasterConfig>, readMasterConfig},
      ByDocument{withoutHint<isKubeconfig>, readKubeconfig},
      ByDocument{withoutHint<isEtcdConfig>, readEtcdConfig},
      ByDocument{withoutHint<holdsObjects>, readObjects},
      ByDocument{withoutHint<isInternalList>, readInternalList},
      ByDocument{withoutHint<isCutList>, reportCutList},

      // A log line can look like any of the others, so it comes first.
      ByPiece{readLogLine, nullptr},
      ByPiece{readMasterFacts, addPastedMasterFacts},
      ByPiece{readRestoreCommand, addPastedRestore},
      ByPiece{readLogSection, nullptr},
      ByPiece{readPemBlock, addPastedPem},
      ByPiece{readJsonPiece, addPastedDocuments},
      ByPiece{readYamlPiece, addPastedDocuments},
      ByPiece{readEtcdctlTable, addPastedEtcdctl},
      ByPiece{readEtcdctlFields, addPastedEtcdctl},
      ByPiece{readEtcdctlLines, addPastedEtcdctl},
      ByPiece{readNodeTable, addPastedDocuments},
      ByPiece{readPodDescription, addPastedDocuments},
      ByPiece{readCertificateText, addPastedCertificateText},
      ByPiece{readVariableLines, addPastedVariables},
  };
  return table;
}

}  // namespace etcdlint
