#include <algorithm>

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class AcceptanceCommandsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  CliRun run(const QString& line) { return runCli(folder_.path(), line); }

 private slots:
  void initTestCase() {
    QCOMPARE(
        run("new a.weft --set gpus=64 --set switch-ports=16 --set wiring=tor --set balancing=spray "
            "--set model=llama-3.1-8b")
            .exitCode,
        0);
  }

  void acceptExitsWithOneOnAFailedTest() {
    const CliRun sound = run("accept a.weft --json");
    QCOMPARE(sound.exitCode, 0);
    QCOMPARE(sound.json()["tests"].toArray().size(), 6);
    WEFT_CONTAINS(sound.error, "Failure and recovery");

    const CliRun thin = run("accept a.weft --set oversubscription=3 --json");
    QCOMPARE(thin.exitCode, 1);
    QCOMPARE(thin.json().value("tests")[1]["name"].toString(), "bandwidth");
    QVERIFY(!thin.json().value("tests")[1]["passed"].toBool(true));
    QCOMPARE(run("accept a.weft --set accept-latency-us=1").exitCode, 1);
    QCOMPARE(run("accept a.weft --set accept-pair=-5").exitCode, 2);
  }

  void theScoreIsInTheSummaryTheComparisonAndTheReport() {
    WEFT_CONTAINS(run("summary a.weft --acceptance").out, "6 of 6 pass");
    QVERIFY(
        run("summary a.weft --acceptance --json").json().value("acceptance")["passed"].toBool());
    WEFT_CONTAINS(run("compare a.weft --what-if balancing=ecmp").out, "Fails: ");
    QCOMPARE(run("export a.weft r.html").exitCode, 0);
    WEFT_CONTAINS(QString(contentOf(folder_.filePath("r.html"))), "The worst single failures");
  }

  void theCriteriaAreExported() {
    QCOMPARE(run("export a.weft c.pdf --as acceptance").exitCode, 0);
    QVERIFY(contentOf(folder_.filePath("c.pdf")).startsWith("%PDF"));
    QCOMPARE(run("export a.weft c.docx --as acceptance-docx").exitCode, 0);
    const QJsonValue tests =
        run("accept a.weft --set accept-tolerance=20 --json").json().value("tests");
    const QJsonValue pair = tests[1]["on_delivery"][1];
    QVERIFY(pair["command"].toString().startsWith("ib_write_bw"));
    WEFT_NEAR(pair["limit"].toDouble(), 0.8 * pair["expected"].toDouble(), 1e-9);
  }

  void ratesInJsonAreBytesASecond() {
    const QJsonValue tests = run("accept a.weft --json").json().value("tests");
    const QJsonArray checks = tests[0]["figures"].toArray();
    const auto found = std::find_if(checks.begin(), checks.end(), [](const QJsonValue& check) {
      return check["code"].toString() == "bisection";
    });
    QVERIFY(found != checks.end());
    const QJsonObject bisection = found->toObject();
    // 32 NICs of 400 Gb/s on each side. Nothing limits it, so it has no such fields.
    QCOMPARE(bisection["value"].toDouble(), 32 * 50e9);
    QVERIFY(!bisection.contains("at_least") && !bisection.contains("cause"));
    WEFT_NEAR(tests[1]["on_delivery"][1]["expected"].toDouble(), 50e9, 0.1);
  }

  void failuresAreSavedAndKeptOnlyWhenAskedFor() {
    const auto jct = [&] { return run("summary a.weft --json").json()["jct_s"].toDouble(); };
    const double usual = jct();
    const QJsonObject once =
        run("fail a.weft --down spine-1 --flap leaf-2,spine-2 --save storm --json").json();
    QVERIFY(once["jct_s"].toDouble() > usual);
    QCOMPARE(jct(), usual);
    WEFT_CONTAINS(run("fail a.weft --list").out, "spine-1 is down; leaf-2 ↔ spine-2 flaps");
    QCOMPARE(run("fail a.weft --scenario storm --keep").exitCode, 0);
    QCOMPARE(jct(), once["jct_s"].toDouble());
    QCOMPARE(run("fail a.weft --repair --remove storm").exitCode, 0);
    QCOMPARE(jct(), usual);
    WEFT_CONTAINS(run("fail a.weft --rank").out, "A spine fails");
  }

  void wrongPartsAreRefused() {
    for (const char* options :
         {"--down spine-99", "--down leaf-1,leaf-2", "--down leaf-1,spine-1,0", "--port spine-1",
          "--trunk nowhere", "--scenario none", "--save empty", "--down spine-1 --at nan",
          "--down spine-1 --at 101"})
      QVERIFY2(run(QString("fail a.weft ") + options).exitCode == 2, options);
  }
};

WEFT_TEST(AcceptanceCommandsTest)

}  // namespace weft::test

#include "acceptance_commands_test.moc"
