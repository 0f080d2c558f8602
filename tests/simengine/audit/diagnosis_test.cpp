#include "simengine/analysis/audit/diagnosis.h"

#include "model/core/integers.h"
#include "tests/simengine/audit/simulated_counters.h"
#include "tests/support/harness.h"
#include "views/results/audit/diagnosis_results.h"

namespace weft::test {

class DiagnosisTest : public QObject {
  Q_OBJECT

  static const SimulatedCluster& cluster() {
    static const SimulatedCluster small(
        "servers=8 gpus-per-server=1 nics-per-server=1 switch-ports=4 wiring=tor networks=compute "
        "balancing=spray");
    return small;
  }
  static int anUplink() { return countOf(cluster().plan.cables) - 3; }
  static Counters countersIn(const QByteArray& text) {
    return readCounters(parseSheets(text, "counters.csv"));
  }
  static Diagnosis diagnosed(const Recording& recording, const ClockOptions& clocks = {}) {
    return diagnose(cluster().plan, countersIn(recording.counters),
                    readStepTimes(parseSheets(recording.steps, "steps.csv")), clocks);
  }

 private slots:
  void dayNumbersAreNotTakenForSeconds() {
    const auto stepsUnder = [](const QByteArray& heading) {
      return readStepTimes(
          parseSheets(heading + ",duration\n45730.41667,10\n45730.41679,10\n", "steps.csv"));
    };
    WEFT_CONTAINS(errorOf([&] { stepsUnder("start"); }), "day number");
    QCOMPARE(stepsUnder("start (s)").steps.size(), 2U);
  }
  void findsASlowUplinkBehindThePausesThatItCauses() {
    for (int seed = 1; seed <= 3; ++seed) {
      const Diagnosis found = diagnosed(cluster().record(Trouble::SlowLink, anUplink(), seed));
      QVERIFY2(found.verdict == Verdict::Network, qPrintable(diagnosisReason(found)));
      QCOMPARE(found.link, anUplink());
      QCOMPARE(found.origins.size(), 1U);
      QCOMPARE(found.steps.slow.size(), 7U);
    }
  }

  void tracesAPauseStormToItsNic() {
    const Diagnosis found = diagnosed(cluster().record(Trouble::SlowReceiver, 2, 4));
    WEFT_CONTAINS(diagnosisHeadline(found), "The network, here: server-3");
    QVERIFY(found.origins.at(0).kind == PauseOrigin::Kind::SlowNic);
    QVERIFY(found.origins.at(0).devicesPaused > 3);
  }

  void findsALossyLink() {
    const Diagnosis found = diagnosed(cluster().record(Trouble::LossyLink, anUplink(), 5));
    QCOMPARE(found.link, anUplink());
    const std::vector<double>& drops = found.byLink.at(Signal::Drops);
    QCOMPARE(std::ranges::max_element(drops) - drops.begin(), anUplink());
  }

  void clearsTheFabricWhenTheLoaderIsSlow() {
    for (int seed = 1; seed <= 4; ++seed) {
      const Diagnosis found = diagnosed(cluster().record(Trouble::SlowLoader, 0, seed));
      QVERIFY2(found.verdict == Verdict::NotNetwork, qPrintable(diagnosisReason(found)));
    }
  }

  void cannotTellWhileTheClocksDisagree() {
    const Recording skewed = cluster().record(Trouble::SlowLink, anUplink(), 6, 9);
    const Diagnosis found = diagnosed(skewed);
    QCOMPARE(found.verdict, Verdict::CannotTell);
    WEFT_CONTAINS(diagnosisReason(found), "Check the clocks");
    QCOMPARE(diagnosed(skewed, {.offset = Seconds(-9)}).link, anUplink());
    WEFT_CONTAINS(diagnosisReason(diagnosed(skewed, {Seconds(-9), Seconds(30)})),
                  "The clocks may disagree");
    WEFT_CONTAINS(diagnosisReason(diagnosed(skewed, {.offset = Seconds(3600)})), "different times");
  }

  void doesNotClearWhatWasNotWatched() {
    Recording recording = cluster().record(Trouble::SlowLoader, 0, 1);
    QCOMPARE(diagnose(cluster().plan, countersIn(recording.counters), {}).verdict,
             Verdict::CannotTell);
    recording.counters.replace("spine-", "elsewhere-");
    WEFT_CONTAINS(diagnosisReason(diagnosed(recording)), "cover only 4 of the design's 6");
  }

  void fishersTestMatchesTheTeaTasting() {
    WEFT_NEAR(hypergeometricTail(4, 4, 4, 8), 1.0 / 70, 1e-9);
    WEFT_NEAR(hypergeometricTail(3, 4, 4, 8), 17.0 / 70, 1e-9);
  }

  void readsTimesAsTheyAreSpelt() {
    for (const char* time :
         {"2025-01-31T12:00:0%1Z", "2025-01-31 13:00:0%1+01:00", "31/01/2025 12:00:0%1",
          "1/31/25 12:00:0%1 PM", "31.01.2025 12:00:0%1.000", "Fri Jan 31 12:00:0%1 2025",
          "173832480%1", "173832480%1.0e3"}) {
      const QString row = QString(time) + ";sw;p1;rx_prio3_pause;%2\n";
      const Counters counters = countersIn(
          ("Time;Host;Interface;Metric;Value\n" + row.arg("0", "5") + row.arg("2", "12")).toUtf8());
      QVERIFY2(counters.start == 1738324800 && counters.interval == 2, time);
      QCOMPARE(counters.series.at(0).total(), 7.0);
    }
    WEFT_CONTAINS(errorOf([] { countersIn("time,device,port,drops\n01/02/2025 10:00,a,1,0\n"); }),
                  "line 2: in “01/02/2025 10:00”, either");
  }

  void timesOfDayRunPastMidnight() {
    const Counters counters =
        countersIn("time,device,port,drops\n23:59:58,a,1,1\n00:00:02,a,1,4\n23:59:59,b,1,0\n");
    QCOMPARE(counters.end - counters.start, 4.0);
    QCOMPARE(counters.series.at(0).total(), 3.0);
  }

  void tellsRunningTotalsFromCountsForEachInterval() {
    const auto total = [](const QList<int>& values) {
      QByteArray text = "time,device,port,TX_DRP\n";
      for (int i = 0; i < countOf(values); ++i)
        text += QString("%1,a,1,%2\n").arg(i).arg(values[i]).toUtf8();
      return countersIn(text).series.at(0).total();
    };
    QCOMPARE(total({100, 101, 103, 106, 0, 4}), 10.0);
    QCOMPARE(total({0, 5, 0, 0, 7, 0}), 12.0);
  }
};

WEFT_TEST(DiagnosisTest)

}  // namespace weft::test

#include "diagnosis_test.moc"
