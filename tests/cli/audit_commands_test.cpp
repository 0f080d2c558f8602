#include <QJsonArray>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class AuditCommandsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  CliRun run(const QString& line) { return runCli(folder_.path(), line); }
  void write(const QString& name, const QByteArray& text) {
    writeFileAtomically(folder_.filePath(name), text);
  }

 private slots:
  void initTestCase() {
    QCOMPARE(run("new own.weft --set gpus=32").exitCode, 0);
    QCOMPARE(run("export own.weft own.dot").exitCode, 0);
  }

  void importsBesideTheDesignWithTheSameJobTime() {
    QCOMPARE(run("import own.dot --out own.weft").exitCode, 2);
    QVERIFY(run("import own.dot --out own.weft --variant built --json").json()["links"].toInt() >
            32);
    WEFT_NEAR(run("summary own.weft --variant built --json").json()["jct_s"].toDouble(),
              run("summary own.weft --json").json()["jct_s"].toDouble(), 0.01);
    WEFT_CONTAINS(run("wiring own.dot --against own.weft").out, "links are as expected");
  }

  void theDesignJsonBringsBackEveryVariant() {
    QCOMPARE(run("export own.weft first.json").exitCode, 0);
    QCOMPARE(run("import first.json --out back.weft").exitCode, 0);
    QCOMPARE(run("export back.weft second.json").exitCode, 0);
    const auto variantsIn = [&](const QString& name) {
      return QJsonDocument::fromJson(contentOf(folder_.filePath(name)))["variants"].toArray();
    };
    QVERIFY(!variantsIn("first.json").isEmpty());
    QCOMPARE(variantsIn("second.json"), variantsIn("first.json"));
  }

  void aFaultyFileLeavesTheProjectAlone() {
    write("bad.yml",
          "topology:\n  nodes: {leaf1: , spine1: }\n  links:\n    - endpoints: [\"leaf1\", "
          "\"spine1:e1-1\"]\n");
    const QByteArray before = contentOf(folder_.filePath("own.weft"));
    const CliRun refused = run("import bad.yml --out own.weft --force");
    QCOMPARE(refused.exitCode, 2);
    WEFT_CONTAINS(refused.error, "bad.yml, line 4");
    QCOMPARE(contentOf(folder_.filePath("own.weft")), before);
  }

  void judgesALogAndDiagnoses() {
    write("run.log",
          "1073741824 268435456 float sum -1 107374 10.00 18.75 0 107374 10.00 18.75 0\n");
    const QJsonObject measured = run("measured own.weft run.log --json").json();
    QCOMPARE(measured["rows"].toArray().size(), 1);
    QCOMPARE(measured["runs"][0]["passed"], false);
    WEFT_CONTAINS(run("measured own.weft run.log").out, "FAIL");
    write("counters.csv", "time,device,port,drops\n0,leaf-1,p1,0\n1,leaf-1,p1,4\n");
    QCOMPARE(run("diagnose own.weft counters.csv --json").json()["verdict"], "cannot-tell");
  }
};

WEFT_TEST(AuditCommandsTest)

}  // namespace weft::test

#include "audit_commands_test.moc"
