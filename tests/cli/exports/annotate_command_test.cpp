#include <QJsonArray>
#include <QTemporaryDir>

#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class AnnotateCommandTest : public QObject {
  Q_OBJECT

  const QTemporaryDir folder_;
  [[nodiscard]] CliRun cli(const QString& line) const { return runCli(folder_.path(), line); }

 private slots:
  void init() {
    QFile::remove(folder_.filePath("a.weft"));
    QCOMPARE(cli("new a.weft --set gpus=256").exitCode, 0);
  }

  void itAddsListsAndRemovesAndTheDiagramShowsThem() {
    for (const char* added :
         {"zone --text \"Phase 2\" --on server-17..32", "link-label --text <OS2> --on spine:leaf",
          "arrow --on spine-2", "text --text Draft --at 80,10"})
      QCOMPARE(cli(QString("annotate a.weft --add ") + added).error, "");
    QStringList listed;
    const QJsonArray rows =
        cli("annotate a.weft --remove note.4 --json").json()["annotations"].toArray();
    for (const QJsonValue row : rows) listed << row["kind"].toString() + ' ' + row["on"].toString();
    QCOMPARE(listed, (QStringList{"zone server-17..32", "link-label leaf:spine", "arrow spine-2"}));
    QCOMPARE(cli("export a.weft a.svg").exitCode, 0);
    const QString svg = contentOf(folder_.filePath("a.svg"));
    QVERIFY(svg.contains(">Phase 2<") && svg.contains("&lt;OS2&gt;") && !svg.contains("Draft"));
  }

  void badInputIsRefusedAndChangesNothing() {
    const QByteArray before = contentOf(folder_.filePath("a.weft"));
    for (const auto& [options, cause] :
         {std::pair("--add cloud --at 1,1", "link-label"), std::pair("--add text --at 1,1", "text"),
          std::pair("--add text --text a --at 1,200", "1,200"),
          std::pair("--add zone --at 1,1", "twice"),
          std::pair("--add zone --on server-33", "server-33"),
          std::pair("--add link-label --text a --on leaf", "on a link"),
          std::pair("--add arrow --on server:spine", "No links"),
          std::pair("--remove note.1", "note.1"), std::pair("--text a", "--add")}) {
      const CliRun run = cli(QString("annotate a.weft ") + options);
      QCOMPARE(run.exitCode, 2);
      WEFT_CONTAINS(run.error, cause);
    }
    QCOMPARE(contentOf(folder_.filePath("a.weft")), before);
  }
};

WEFT_TEST(AnnotateCommandTest)

}  // namespace weft::test

#include "annotate_command_test.moc"
