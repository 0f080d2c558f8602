#pragma once

#include <QJsonArray>
#include <QTemporaryDir>

#include "model/io/store/project_file.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

inline const QStringList awkwardNames{
    "=HYPERLINK(\"x\")", "<script>a&b</script>", "a,\"b\"\nc\\", "1/1", "01", "交换机"};

/// One two-GPU server for each awkward name, all on one switch.
inline Scenario awkwardScenario() {
  Scenario scenario = emptyScenario();
  const ItemId leaf = drawSwitches(scenario, Role::Leaf, 1, 32);
  for (const QString& name : awkwardNames) {
    const ItemId server = drawServers(scenario, 1, 2, 2);
    drawLinks(scenario, server, leaf, Pattern::Mesh, 2);
    scenario.design.group(server)->name = name;
    scenario.design.group(server)->instance = 0;
  }
  scenario.settings.set(settingByKey("name"), awkwardNames[1]);
  scenario.settings.set(settingByKey("customer"), awkwardNames[0] + awkwardNames[5]);
  return scenario;
}

/// A project p.weft in a folder of its own, exported by the real weft-cli.
class ExportFolder {
 public:
  explicit ExportFolder(const Project& project) { saveProject(project, path("p.weft")); }
  explicit ExportFolder(const Scenario& scenario) : ExportFolder(Project::of(scenario)) {}

  [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
  [[nodiscard]] CliRun cli(const QString& line) const { return runCli(folder_.path(), line); }
  [[nodiscard]] QString text(const QString& name, const QString& options = {}) const {
    const CliRun run = cli("export p.weft " + name + ' ' + options);
    if (run.exitCode != 0) qWarning("%s", qPrintable(run.error));
    return contentOf(path(name));
  }
  /// What read_back.py finds in the export.
  [[nodiscard]] QJsonObject readBack(const QString& name, const QString& options = {}) const {
    return text(name, options).isEmpty() ? QJsonObject() : read(name);
  }
  [[nodiscard]] QJsonObject read(const QString& name) const {
    // Debian's packages of openpyxl and PyYAML serve only Debian's own Python.
    const QString python = QFile::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
    QProcess reader;
    reader.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    reader.start(python, {sourceFile("tests/cli/exports/read_back.py"), path(name)});
    reader.waitForFinished(-1);
    return QJsonDocument::fromJson(reader.readAllStandardOutput()).object();
  }

 private:
  QTemporaryDir folder_;
};

inline QStringList columnOf(const QJsonObject& csv, const QString& key) {
  QStringList cells;
  for (const auto& row : csv["rows"].toArray()) cells << row.toObject().value(key).toString();
  return cells;
}

inline qsizetype distinctCount(const QStringList& texts) {
  return QSet(texts.begin(), texts.end()).size();
}

}  // namespace weft::test
