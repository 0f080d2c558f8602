#include "model/core/random.h"
#include "simengine/transport/back_pressure.h"
#include "simengine/transport/transport_config.h"
#include "tests/support/harness.h"

namespace weft::test {

class MechanismsTest : public QObject {
  Q_OBJECT

  static CongestedPort papersPort(int senders) {
    return {gbps(40), senders, Bytes(1000), {Bytes(5e3), Bytes(200e3), 0.01}};
  }

 private slots:
  // The closed form of Zhu et al., CoNEXT 2016, is a first-order one, and lies above the root.
  void theEquilibriumIsNearTheClosedForm() {
    const double capacity = 5e6;
    for (const int senders : {2, 4, 8}) {
      const double closed =
          std::cbrt(5e3 * senders * senders * std::pow(1e-4 + senders / (55e-6 * capacity), 2) /
                    (55e-6 * capacity * capacity));
      const DcqcnEquilibrium found = dcqcnEquilibrium(papersPort(senders));
      QVERIFY(closed > found.marking && closed < 1.4 * found.marking);
      const PortSample end = simulateOnset(papersPort(senders), Seconds(0.2)).samples.back();
      WEFT_NEAR(end.queue.value(), found.queue.value(), 0.02);
      WEFT_NEAR(inGbps(end.senderRate), 40.0 / senders, 0.01);
    }
  }

  void anIncastKeepsThePapersThroughputAndQueue() {
    for (int senders = 2; senders <= 19; ++senders) {
      CongestedPort port = papersPort(senders);
      port.feedbackDelay = feedbackDelayFor(microseconds(4));  // across one switch
      const PortState state = settledState(port);
      QVERIFY2(40 * state.throughput > 39,
               qPrintable(QString("%1 senders get %2").arg(senders).arg(40 * state.throughput)));
      QCOMPARE(state.peakQueue < Bytes(100e3), senders <= 8);
    }
  }

  void earlyMarkingWastesBandwidthAndLateMarkingPauses() {
    CongestedPort port = papersPort(8);
    port.fullAt = Bytes(300e3);
    QCOMPARE(settledState(port).heldShare, 0.0);
    port.marking = {Bytes(1e3), Bytes(2e3), 1};
    QVERIFY(settledState(port).throughput < 0.98);
    port.marking = {Bytes(400e3), Bytes(800e3), 1};
    WEFT_NEAR(settledState(port).heldShare, 7.0 / 8, 0.02);
  }

  void headroomFollowsTheFormula() {
    const Bytes mtu(4096);
    WEFT_NEAR(headroomFor(gbps(400), Metres(100), mtu).value(), 117e3, 0.005);
    WEFT_NEAR((headroomFor(gbps(400), Metres(101), mtu) - headroomFor(gbps(400), Metres(100), mtu))
                  .value(),
              505, 0.001);
    QCOMPARE(headroomFor(gbps(100), {}, mtu).value(), 8192.0 + 64 * 394);
    WEFT_NEAR(cableCoveredBy(headroomFor(gbps(800), Metres(2000), mtu), gbps(800), mtu).value(),
              2000, 1e-9);
  }

  void goBackNLosesAWindowForEachPacket() {
    Retransmission retransmission{false, 122, Seconds(82e-9), {}};
    WEFT_NEAR(retransmission.goodput(1e-4), 0.99, 0.005);
    WEFT_NEAR(retransmission.goodput(1e-3), 0.89, 0.005);
    WEFT_NEAR(retransmission.goodput(1e-2), 0.45, 0.005);
    retransmission.timeout = Seconds(4.3);
    QVERIFY(retransmission.goodput(1e-3) < 0.02);
    retransmission.isSelective = true;
    WEFT_NEAR(retransmission.goodput(1e-2), 0.99, 1e-12);
  }

  void pausesShareAPortByInputNotByFlow() {
    // Three flows come in over link 4, and one straight from its sender.
    const auto finish = finishUnderBackPressure(
        std::vector(6, 1.0), {{{0, 4, 5}, 1}, {{1, 4, 5}, 1}, {{2, 4, 5}, 1}, {{3, 5}, 1}});
    WEFT_NEAR(finish[3], 2, 0.01);
    WEFT_NEAR(finish[0], 4, 0.01);
  }

  void noLinkCarriesMoreThanItCan() {
    for (int seed = 0; seed < 40; ++seed) {
      Random random(seed);
      std::vector<double> capacities(24);
      for (double& capacity : capacities) capacity = random.between(1, 4);
      std::vector<PathFlow> flows;
      flows.reserve(20);
      for (int i = 0; i < 20; ++i) {
        flows.push_back(
            {{random.below(8), 8 + random.below(4), 12 + random.below(4), 16 + random.below(8)},
             1 + 9 * random.fraction(),
             seed % 2 * 10 * random.fraction()});
      }
      const std::vector<double> finish = finishUnderBackPressure(capacities, flows);
      double oneByOne = 10;
      for (const PathFlow& flow : flows) oneByOne += flow.size;
      for (const double time : finish) {
        QVERIFY(time < oneByOne * 1.05);
        std::vector<double> carried(capacities.size());
        for (std::size_t i = 0; i < flows.size(); ++i) {
          for (const int link : flows[i].links)
            carried[link] += finish[i] <= time ? flows[i].size : 0;
        }
        for (std::size_t link = 0; link < carried.size(); ++link)
          QVERIFY(carried[link] <= capacities[link] * time * (1 + 1e-9));
      }
    }
  }
};

WEFT_TEST(MechanismsTest)

}  // namespace weft::test

#include "mechanisms_test.moc"
