#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace weft::test {

struct CliRun {
  int exitCode = -1;
  QString out;
  QString error;

  [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// The first word is the program.
inline CliRun runProgram(const QString& folder, const QStringList& words) {
  QProcess process;
  process.setWorkingDirectory(folder);
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("LC_ALL", "C.UTF-8");
  process.setProcessEnvironment(environment);
  process.start(words.front(), words.mid(1));
  const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
  return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
          process.readAllStandardError()};
}

/// Runs the real weft-cli in `folder`. The command line is split as a shell would split it.
inline CliRun runCli(const QString& folder, const QString& commandLine) {
  return runProgram(
      folder, QStringList{qEnvironmentVariable("WEFT_CLI")} + QProcess::splitCommand(commandLine));
}

}  // namespace weft::test
