#include "tests/cli/consumers/consumer.h"

namespace weft::test {
namespace {

QList<QJsonObject> clausesOf(const ExportFolder& folder, const QString& program) {
  QList<QJsonObject> clauses;
  for (const auto& test : folder.cli("accept p.weft --json").json().value("tests").toArray()) {
    for (const auto& clause : test.toObject().value("on_delivery").toArray()) {
      if (clause.toObject().value("command").toString().contains(program))
        clauses << clause.toObject();
    }
  }
  return clauses;
}

}  // namespace

class ContractTest : public QObject {
  Q_OBJECT

 private slots:
  void aCommandSetsWhatThePredictionAssumed_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("program");
    QTest::addColumn<QString>("words");
    QTest::newRow("RoCE") << "qps=4 protocol=ll128 nvls=no channels=4 channel-buffer-mib=8"
                          << "-np 32 "
                          << "NCCL_IB_TC=106 NCCL_IB_QPS_PER_CONNECTION=4 NCCL_PROTO=LL128 "
                             "NCCL_NVLS_ENABLE=0 NCCL_MIN_NCHANNELS=32 NCCL_BUFFSIZE=8388608";
    QTest::newRow("SHARP") << "transport=ib sharp=yes"
                           << "-np 32 "
                           << "NCCL_COLLNET_ENABLE=1";
    // DSCP 34, and ECN capable.
    QTest::newRow("perftest") << "training-priority=4 mtu=2048"
                              << "ib_write_"
                              << "--tclass=138 2048";
    QTest::newRow("pauses") << "gpus=80 gpu=H100 transport=ib"
                            << "-N 0"
                            << "-I NCCL_IB_TIMEOUT=20";
  }

  void aCommandSetsWhatThePredictionAssumed() {
    QFETCH(QString, settings);
    QFETCH(QString, program);
    QFETCH(QString, words);
    const auto clauses = clausesOf(ExportFolder(sizedAs("gpus=32 " + settings)), program);
    QVERIFY(!clauses.isEmpty());
    for (const QJsonObject& clause : clauses) {
      for (const QString& word : words.split(' '))
        QVERIFY2(clause["command"].toString().split(' ').contains(word), qPrintable(word));
    }
  }

  void aRacksHostsAreItsTrays() {
    const ExportFolder released(loadProject(sourceFile("tests/released/172643f/nvl72.weft")));
    const ExportFolder sized(sizedAs("gpus=144 gpu=GB200"));
    for (const ExportFolder* folder : {&released, &sized}) {
      QCOMPARE(folder->cli("export p.weft f --as acceptance-files").exitCode, 0);
      const QString hosts = contentOf(folder->path("f/hosts"));
      QCOMPARE(hosts.count(" slots=4\n") * 4,
               folder->cli("summary p.weft --no-simulation --json").json().value("gpus").toInt());
      int pairs = 0;
      for (const QJsonObject& clause : clausesOf(*folder, {})) {
        const QString command = clause["command"].toString();
        if (command.startsWith("nvidia-smi")) QCOMPARE(clause["expected"].toInt(), 4);
        if (command.startsWith("mpirun")) QVERIFY(command.section(' ', 4, 4).toInt() <= 4);
        if (!command.startsWith("ib_write") || command.endsWith("$PEER")) continue;
        WEFT_CONTAINS(hosts, command.section(' ', -1) + " slots");
        QVERIFY(command.section(' ', 2, 2).mid(4).toInt() < 4);
        ++pairs;
      }
      QVERIFY(pairs > 0);
    }
  }

  /// Of the large runs in tests/reference, this is the furthest below its prediction.
  void aPublishedClusterMeetsItsLimit() {
    const ExportFolder folder(sizedAs("servers=10 gpu=H100 transport=ib accept-tolerance=1"));
    const auto clauses = clausesOf(folder, "all_reduce_perf -b 128M -e 8G -f 2");
    constexpr double measured = 316.32e9;  // xxrjun-h100-10n-ar-8192M
    QCOMPARE(clauses.size(), 3);
    QVERIFY(clauses.back()["expected"].toDouble() * 0.9 > measured);
    QVERIFY(clauses.back()["limit"].toDouble() < measured);
  }
};

WEFT_TEST(ContractTest)

}  // namespace weft::test

#include "contract_test.moc"
