#pragma once

#include "tests/cli/exports/export_folder.h"

namespace weft::test {

/// Runs a script of this folder in the export's.
inline CliRun runConsumer(const ExportFolder& folder, const QString& script,
                          const QStringList& arguments) {
  const QString python = QFile::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
  return runProgram(
      folder.path("."),
      QStringList{python, "-B", sourceFile("tests/cli/consumers/" + script)} + arguments);
}

inline constexpr int consumerIsMissing = 77;

}  // namespace weft::test

/// Skips the test where the program or the right to run it is missing.
#define WEFT_REQUIRE_CONSUMER(run)                                                     \
  do {                                                                                 \
    if ((run).exitCode == weft::test::consumerIsMissing) QSKIP(qPrintable((run).out)); \
    QVERIFY2((run).exitCode == 0, qPrintable((run).error));                            \
  } while (false)
