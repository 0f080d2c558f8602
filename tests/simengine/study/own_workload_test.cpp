#include <tuple>

#include <QTemporaryDir>

#include "model/core/files.h"
#include "model/editing/apply_settings.h"
#include "model/io/store/project_file.h"
#include "model/io/workloads/workload_file.h"
#include "simengine/study/study.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class OwnWorkloadTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  static QByteArray seed(const char* name) {
    return contentOf(sourceFile(QString("tests/fuzz/inputs/workload/") + name));
  }

  Scenario running(const QByteArray& file, const QString& settings = "gpus=32") {
    const QString path = folder_.filePath("step.csv");
    writeFileAtomically(path, file);
    Scenario scenario = sizedAs("networks=compute balancing=spray jitter=0 " + settings);
    applySettings(scenario, {{"workload-file", path}});
    return scenario;
  }

  TrainingResult resultOf(const QByteArray& file, const QString& settings = "gpus=32") {
    return Study(running(file, settings)).simulation().training.value();
  }

 private slots:
  void aBlockingCollectiveAddsTheTimeOfItsBytes() {
    const QByteArray table = "compute_s,op,bytes,repeat\n0.5,allgather,8 GB,4\n";
    for (const int gbps : {100, 200}) {
      const TrainingResult result = resultOf(
          table, QString("gpus=4 gpus-per-server=1 nics-per-server=1 nic-gbps=%1").arg(gbps));
      // Three quarters of the bytes pass each NIC, and headers and PCIe take a few percent.
      WEFT_NEAR(result.step.value() - 2, 4 * 0.75 * 8 * 8 / gbps * 1.04, 0.04);
      QCOMPARE(result.job.steps(), 100'000);
      QCOMPARE(result.job.gpus(), 4);
    }
  }

  void anOverlappedCollectiveShowsOnlyAfterTheLastCompute() {
    const double one = resultOf("op,bytes\nallreduce,1 GB\n").step.value();
    const QByteArray head = "compute_s,op,bytes,repeat,overlap\n";
    WEFT_NEAR(resultOf(head + "1,allreduce,1 GB,10,no\n").step.value(), 10 + 10 * one, 1e-5);
    WEFT_NEAR(resultOf(head + "1,allreduce,1 GB,10,yes\n").step.value(), 10 + one, 1e-5);
  }

  void aRowOfTotalsIsNoPartOfTheStep() {
    WEFT_NEAR(resultOf("name,compute_s\nforward,1\nbackward,2\nTotal,3\n").step.value(), 3, 1e-5);
  }

  void groupsLieAsMegatronLaysThem() {
    const TrainingResult result = resultOf(seed("seed-table.csv"), "gpus=72");
    QCOMPARE(result.job.gpus(), 64);  // 8 × whole groups of 4
    for (const AxisResult& axis : result.axes)
      QCOMPARE(axis.crossesFabric, axis.axis != ParallelAxis::Tensor);
    QCOMPARE(result.axes.size(), 3U);
    const Study small(running(seed("seed-table.csv"), "gpus=16"));
    WEFT_CONTAINS(small.simulation().findings.at(0).detail(), "need 32 GPUs, and the job has 16");
  }

  void aicbsTableGivesItsFirstStepAndSaysWhatItLeftOut() {
    const OwnWorkload read = parseOwnWorkload(seed("seed-aicb.csv"), "a.csv");
    QCOMPARE(std::tuple(read.tensor, read.pipeline, read.data.value()), std::tuple(8, 4, 2));
    QCOMPARE(read.rows.size(), 3U);
    QVERIFY(read.rows[1].collective ==
            (OwnCollective{OwnOp::SendRecv, OwnGroup::Pipeline, Bytes(16'777'216)}));
    const Study study(running(seed("seed-aicb.csv"), "gpus=64"));
    const QString said = findingOf(study.inventory().findings, "own-workload").detail();
    for (const char* part : {"no compute times", "set-up", "shapes", "barrier", "pipeline"})
      QVERIFY2(said.contains(part), part);
    QVERIFY(study.simulation().training);
  }

  void simAisTextRunsForwardThenBackwardWithItsBubble() {
    const OwnWorkload read = parseOwnWorkload(seed("seed-simai.txt"), "a.txt");
    QVERIFY(read.rows.front().collective ==
            (OwnCollective{OwnOp::AllGather, OwnGroup::Tensor, Bytes(40e6)}));
    QVERIFY(read.rows.back().collective ==
            (OwnCollective{OwnOp::ReduceScatter, OwnGroup::Data, Bytes(900e6)}));
    QCOMPARE(read.data.value(), 4);
    // Four stages and six micro-batches: a bubble of 3/6.
    const QByteArray onlyCompute =
        "HYBRID_TRANSFORMER model_parallel_NPU_group: 8 pp: 4 vpp: 1 ga: 6 all_gpus: 32\n1\n"
        "layer -1 1000000000 NONE 0 2000000000 NONE 0 3000000000 NONE 0 100\n";
    WEFT_NEAR(resultOf(onlyCompute).step.value(), 6 * 1.5, 1e-5);
  }

  void theProjectKeepsItWithoutTheFile() {
    Scenario scenario = running(seed("seed-simai.txt"));
    const QString path = folder_.filePath("deal.weft");
    saveProject(Project::of(scenario), path);
    QVERIFY(QFile::remove(folder_.filePath("step.csv")));
    QVERIFY(loadProject(path).scenario(0) == scenario);
    applySettings(scenario, settingsOf("workload-file=step.csv"));
    QVERIFY(scenario.ownWorkload);
    applySettings(scenario, settingsOf("workload-file="));
    QVERIFY(!scenario.ownWorkload);
  }

  void aFaultIsNamedWithItsPlace() {
    const auto refusalOf = [](const QByteArray& file) {
      return errorOf([&] { parseOwnWorkload(file, "w.csv"); });
    };
    WEFT_CONTAINS(refusalOf("compute\n12\n"), "w.csv, line 2: \"12\" has no unit");
    WEFT_CONTAINS(refusalOf("op,bytes\nscatter,5\n"), "line 2: op is \"scatter\"");
    WEFT_CONTAINS(refusalOf("op,bytes\nallreduce,-5\n"), "is not a size");
    WEFT_CONTAINS(refusalOf("op,size (MB)\nallreduce,5\n"), "write a unit in the cell");
    WEFT_CONTAINS(refusalOf("op,bytes,group\nallreduce,5,tp\n"), "ranks of the group tp");
    WEFT_CONTAINS(refusalOf("op,bytes,ranks\nallreduce,5,4\nallreduce,5,8\n"), "line 3: the group");
    WEFT_CONTAINS(refusalOf("compute_ms,repeat\n1,150000\n1,150000\n"), "limit of 200,000");
    WEFT_CONTAINS(refusalOf("name,compute_ms\na,1\nb,#DIV/0!\n"), "line 3");
    WEFT_CONTAINS(refusalOf("src,dst\n1,2\n"), "this is no workload");
    WEFT_CONTAINS(refusalOf(seed("seed-simai.txt").chopped(20)), "line 5: a layer needs 12");
  }
};

WEFT_TEST(OwnWorkloadTest)

}  // namespace weft::test

#include "own_workload_test.moc"
