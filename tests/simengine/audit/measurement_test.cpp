#include "simengine/analysis/audit/measurement.h"

#include <QFile>
#include <QMap>

#include "model/checks/take_inventory.h"
#include "model/io/sheets/sheet.h"
#include "model/physical/bom/failure_site.h"
#include "simengine/analysis/traffic/benchmark.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/audit/measured_results.h"

namespace weft::test {
namespace {

/// What nccl-tests would print on the whole of such a cluster, `slowdown` times slower.
QString simulatedLog(const QString& settings, double slowdown = 1) {
  QString log = "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n";
  const CollectiveBenchmark benchmark = benchmarkCollective(
      Study(sizedAs(settings)),
      {.op = Op::AllReduce, .sizes = {Bytes(0x1p10), Bytes(0x1p14), Bytes(0x1p24), Bytes(0x1p33)}});
  for (const CollectiveRow& row : benchmark.rows) {
    const QString half =
        QString::asprintf(" %.2f %.2f %.2f 0", row.time.total() / microseconds(1) * slowdown,
                          inGigabytesPerSecond(row.algorithmBandwidth) / slowdown,
                          inGigabytesPerSecond(row.busBandwidth) / slowdown);
    log += QString::asprintf("%.0f %.0f float sum -1", row.size.value(), row.size.value() / 4) +
           half + half + '\n';
  }
  return log;
}

JudgedRun judgedOn(const Scenario& scenario, const QString& log) {
  return judgeLog(Study(scenario), parseNcclLog(log, "run.log")).at(0);
}

}  // namespace

class MeasurementTest : public QObject {
  Q_OBJECT

 private slots:
  void readsEachLayout_data() {
    QTest::addColumn<QString>("row");
    QTest::addColumn<QString>("expected");
    QTest::newRow("error column")
        << "1048576 262144 float sum 11406 80.00 150.00 5e-07 11406 80.00 150.00 5e-07"
        << "allreduce 16";
    QTest::newRow("no redop")
        << "1048576 8192 float 11406 32.00 31.00 0e+00 11406 32.00 31.00 0e+00"
        << "allgather 32";
    QTest::newRow("srun label")
        << " 0:  1048576 16384 float none 0 11406 32.00 30.00 0 11406 32.00 30.00 0"
        << "scatter 16";
    QTest::newRow("mpirun tag")
        << "[1,0]<stdout>: 1048576 16384 half none -1 11406 32.00 31.00 0 11406 32.00 31.00 N/A"
        << "alltoall 32";
    QTest::newRow("named") << "Collective test starting: reduce_scatter_perf\n1048576 16384 double "
                              "sum -1 11406,0 32,00 28,00 0"
                           << "reducescatter 8";
  }

  void readsEachLayout() {
    QFETCH(QString, row);
    QFETCH(QString, expected);
    const NcclRun run = parseNcclLog(row, "run.log").runs.at(0);
    QCOMPARE(run.operation + ' ' + QString::number(run.ranks), expected);
    WEFT_NEAR(run.rows.at(0).time.value(), 0.011406, 1e-9);
    QVERIFY(!run.rows[0].hasWrongValues);
  }

  void reportsWhatItCannotRead() {
    WEFT_CONTAINS(
        parseNcclLog(simulatedLog("gpus=16") + "64 16 float sum -1 3", "run.log").skipped.value(0),
        "line 6");
    WEFT_CONTAINS(errorOf([] { parseNcclLog("hello", "run.log"); }), "holds no table");
  }

  void knowsTheCollectiveAndRanksOfRealLogs() {
    const QMap<QString, QString> expected{
        {"old-error-column_a100_128r_allreduce", "allreduce 128 30"},
        {"plain_a100_8n_4gpu_allgather", "allgather 32 29"},
        {"srun-labels-debug_a100_2n_scatter", "scatter 16 29"},
        {"rccl_mi300x_2n_allreduce", "allreduce 16 5"}};
    for (const auto& [name, wanted] : expected.asKeyValueRange()) {
      const QString path = sampleFile("nccl-tests/" + name + ".log");
      if (!QFile::exists(path)) QSKIP("The samples are absent.");
      const NcclRun run = readNcclLog(path).runs.at(0);
      QCOMPARE(QString("%1 %2 %3").arg(run.operation).arg(run.ranks).arg(run.rows.size()), wanted);
    }
  }

  void aRunOnPartOfAClusterIsPredictedAsASmallCluster() {
    const JudgedRun judged =
        judgedOn(sizedAs("gpus=128 switch-ports=256"), simulatedLog("gpus=32 switch-ports=256"));
    QCOMPARE(judged.run.ranks, 32);
    WEFT_NEAR(judged.predicted.back().value(), judged.run.rows.back().time.value(), 0.01);
    QVERIFY(judged.passed() == true);
    QVERIFY(judged.causes.empty());
    QVERIFY(judged.fit.changes.empty());
  }

  void failuresInForceDoNotExcuseASlowRun() {
    const Scenario sound = sizedAs("gpus=32");
    Scenario failing = sound;
    failing.drill.failures = {
        failureOfDevice(takeInventory(sound).fabric, 0).in(FailureMode::Degraded, 0.5)};
    const CollectiveQuery query{.op = Op::AllReduce, .sizes = {Bytes(0x1p33)}};
    const auto timeOn = [&](const Scenario& scenario) {
      return benchmarkCollective(Study(scenario), query).rows.at(0).time.total();
    };
    QVERIFY(timeOn(failing) > timeOn(sound) * 1.5);

    const QString log = simulatedLog("gpus=32", 1.5);
    const JudgedRun judged = judgedOn(failing, log);
    QCOMPARE(judged.predicted.back(), timeOn(sound));
    QCOMPARE(judged.passed(), false);
    WEFT_CONTAINS(runNotes(judged).join(' '), "leaves out the failures in force");
    QVERIFY(!judgedOn(sound, log).leavesOutFailures);
  }

  void theAcceptanceToleranceJudgesARun() {
    const QString log = simulatedLog("gpus=16", 1.2);
    QCOMPARE(judgedOn(sizedAs("gpus=16 accept-tolerance=10"), log).passed(), false);
    QCOMPARE(judgedOn(sizedAs("gpus=16"), log).passed(), true);
    QCOMPARE(judgedOn(sizedAs("gpus=16"), simulatedLog("gpus=16", 1.3)).passed(), false);
  }

  void aRunLargerThanTheDesignGetsNoVerdict() {
    const JudgedRun judged = judgedOn(sizedAs("gpus=16"), simulatedLog("gpus=32"));
    QVERIFY(!judged.passed().has_value());
    WEFT_CONTAINS(runNotes(judged).join(' '), "room for only 16");
  }

  void namesLikelyCauses() {
    const Scenario scenario = sizedAs("gpus=32");
    const JudgedRun halved = judgedOn(scenario, simulatedLog("gpus=32", 2));
    QVERIFY(halved.passed() == false);
    WEFT_CONTAINS(likelyCauses(halved).join(' '), "Half the bandwidth");
    const JudgedRun overTcp = judgedOn(
        scenario, "n1:7:7 [0] NCCL INFO Using network Socket\n" + simulatedLog("gpus=32", 30));
    WEFT_CONTAINS(likelyCauses(overTcp).at(0), "TCP sockets, not RDMA (line 1)");
    QVERIFY(judgedOn(scenario, simulatedLog("gpus=32").replace(" 0\n", " 12\n")).passed() == false);
  }

  void calibrationFindsAPlantedEfficiencyAndCanBeTakenBack() {
    const Scenario original = sizedAs("gpus=32");
    const QString log = simulatedLog("gpus=32 link-efficiency=0.7");
    const Calibration offer = judgedOn(original, log).fit;
    QCOMPARE(offer.changes.size(), 1U);
    QCOMPARE(offer.changes[0].key, "link-efficiency");
    WEFT_NEAR(offer.changes[0].after.toDouble(), 0.7, 0.02);
    Scenario scenario = original;
    applyCalibration(scenario, offer);
    const JudgedRun judged = judgedOn(scenario, log);
    WEFT_NEAR(judged.predicted.back().value(), judged.run.rows.back().time.value(), 0.02);
    removeCalibration(scenario);
    QVERIFY(scenario == original);
  }

  void calibrationDoesNotHideHalfTheBandwidth() {
    const Calibration offer =
        judgedOn(sizedAs("gpus=32"), simulatedLog("gpus=32 link-efficiency=0.5")).fit;
    QCOMPARE(std::ranges::count(offer.changes, QString("link-efficiency"), &SettingChange::key), 0);
  }

  void calibrationFindsAPlantedLatencyAndCanBeTakenBack() {
    const Scenario original = sizedAs("gpus=32 hop-latency-us=1");
    const Calibration offer = judgedOn(original, simulatedLog("gpus=32 hop-latency-us=4")).fit;
    QCOMPARE(offer.changes.size(), 1U);
    WEFT_NEAR(offer.changes[0].after.toDouble(), 4, 0.1);
    QVERIFY(offer.errorAfter < offer.errorBefore / 4);
    Scenario scenario = original;
    applyCalibration(scenario, offer);
    applyCalibration(scenario, judgedOn(scenario, simulatedLog("gpus=32 hop-latency-us=8")).fit);
    WEFT_CONTAINS(scenario.calibration->describe(), "hop-latency-us from 1 to");
    removeCalibration(scenario);
    QVERIFY(scenario == original);
  }
};

WEFT_TEST(MeasurementTest)

}  // namespace weft::test

#include "measurement_test.moc"
