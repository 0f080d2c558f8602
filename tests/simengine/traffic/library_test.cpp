#include <vector>

#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

/// What NCCL chooses, and what its channels allow.
class LibraryTest : public QObject {
  Q_OBJECT

  static CollectiveRow rowOf(const QString& settings, Op op, Algorithm algorithm, Bytes size) {
    return Testbed(settings).run(op, algorithm, size).rows[0];
  }
  static double busRateOf(const QString& settings, Op op, Algorithm algorithm) {
    return inGigabytesPerSecond(rowOf(settings, op, algorithm, gigabytes(64)).busBandwidth);
  }
  /// Over all links of these, in both directions, for a message of one byte.
  static double bytesOn(const Testbed& bed, const LinkLoads& loads, IndexRange links) {
    double bytes = 0;
    for (int i = upwards(links.first); i < upwards(links.end()); ++i)
      bytes += loads.busySeconds[i] * bed.cluster.capacities[i] / 1e9;
    return bytes;
  }

 private slots:
  void patServesSmallMessagesWithOneRankANode() {
    const QString lone = "servers=32 gpus-per-server=1 transport=ib";
    const CollectiveRow small = rowOf(lone, Op::AllGather, Algorithm::Auto, Bytes(4e6));
    QCOMPARE(small.algorithm, Algorithm::Pat);
    QVERIFY(small.time.total() <
            rowOf(lone, Op::AllGather, Algorithm::Ring, Bytes(4e6)).time.total());
    QCOMPARE(rowOf(lone, Op::AllGather, Algorithm::Auto, gigabytes(1)).algorithm, Algorithm::Ring);
    QCOMPARE(rowOf(lone + " library=rccl", Op::AllGather, Algorithm::Auto, Bytes(4e6)).algorithm,
             Algorithm::Ring);
    WEFT_CONTAINS(errorOf([] { rowOf("servers=4", Op::AllGather, Algorithm::Pat, Bytes(1)); }),
                  "one rank");

    const Testbed bed(lone);
    WEFT_NEAR(bytesOn(bed, bed.run(Op::ReduceScatter, Algorithm::Pat, gigabytes(1)).loads,
                      bed.inventory.fabric.linksOf(sized::serverLinks)),
              2 * 31, 1e-9);
  }

  void nvlsCanBeTurnedOffAndGathersInOneDomain() {
    const QString rack = "gpu=GB200 gpus=72 ";
    QCOMPARE(rowOf(rack, Op::AllReduce, Algorithm::Auto, gigabytes(8)).algorithm, Algorithm::Nvls);
    QCOMPARE(rowOf(rack + "nvls=no", Op::AllReduce, Algorithm::Auto, gigabytes(8)).algorithm,
             Algorithm::Ring);
    QCOMPARE(rowOf(rack, Op::AllGather, Algorithm::Auto, Bytes(16e6)).algorithm, Algorithm::Nvls);
    QCOMPARE(rowOf(rack, Op::AllGather, Algorithm::Auto, gigabytes(8)).algorithm, Algorithm::Ring);
    WEFT_CONTAINS(errorOf([] { rowOf("servers=2", Op::AllGather, Algorithm::Nvls, Bytes(1)); }),
                  "one scale-up domain");
  }

  void twoServersWithFewNicsTakeATree() {
    // A ring cannot pass the 50 GB/s of four 100G NICs. A tree of two sends each byte once.
    const CollectiveRow row =
        rowOf("gpu=A100 servers=2 nics-per-server=4 nic-gbps=100 balancing=spray", Op::AllReduce,
              Algorithm::Auto, gigabytes(2));
    QCOMPARE(row.algorithm, Algorithm::Tree);
    QVERIFY(inGigabytesPerSecond(row.busBandwidth) > 70 &&
            inGigabytesPerSecond(row.busBandwidth) < 50 * 1.875);
  }

  void hopperRingsAreBoundByTheirKernels() {
    const QString servers = "gpu=H100 servers=8 transport=ib ";
    const double reduced = busRateOf(servers, Op::AllReduce, Algorithm::Ring);
    QVERIFY(reduced > 365 && reduced < 389);
    WEFT_NEAR(busRateOf(servers, Op::AllGather, Algorithm::Ring), 325, 0.02);
    WEFT_NEAR(busRateOf(servers + "channels=4", Op::AllGather, Algorithm::Ring), reduced, 0.01);
  }

  void eachScheduleIsHeldToItsBytesInFlight() {
    // With trunks this long only the window counts, so twice the buffer takes half the time.
    const QString far =
        "servers=4 gpus-per-server=1 transport=ib halls=2 core-room=yes room-distance-m=400000 "
        "protocol=simple ";
    const Testbed usual(far);
    const Testbed doubled(far + "channel-buffer-mib=8");
    for (const Op op :
         {Op::AllReduce, Op::AllGather, Op::AllToAll, Op::SendRecv, Op::Gather, Op::Broadcast}) {
      for (const Algorithm algorithm : algorithmsOf(op)) {
        if (algorithm == Algorithm::Nvls && op != Op::AllReduce) continue;
        const double ratio =
            usual.transferSeconds(op, algorithm) / doubled.transferSeconds(op, algorithm);
        QVERIFY2(ratio > 1.8 && ratio < 2.001, qPrintable(nameOf(op) + ' ' + nameOf(algorithm)));
      }
    }
  }

  void hierarchyWinsDistanceBack() {
    const QString site = "gpus=256 transport=ib ";
    const QString apart = site + "halls=2 core-room=yes room-distance-m=50000 ";
    for (const Op op : {Op::AllReduce, Op::AllGather, Op::ReduceScatter}) {
      const double near = busRateOf(site, op, Algorithm::Ring);
      QVERIFY(busRateOf(apart, op, Algorithm::Ring) < 0.25 * near);
      const double split = busRateOf(apart + "hierarchical-collectives=yes", op, Algorithm::Auto);
      QVERIFY(split > 0.8 * near && split < near);
    }
    QVERIFY(
        rowOf(site + "hierarchical-collectives=yes", Op::AllReduce, Algorithm::Auto, gigabytes(1))
            .algorithm != Algorithm::Hierarchical);

    // Each hall's 16 servers pass on 2 × 127/128 of the buffer, and then the halls swap it once.
    const Testbed bed(apart + "protocol=simple");
    WEFT_NEAR(bytesOn(bed, bed.run(Op::AllReduce, Algorithm::Hierarchical, gigabytes(1)).loads,
                      bed.inventory.fabric.linksOf(sized::serverLinks)),
              2 * (32 * 2 * 127.0 / 128 + 2), 1e-9);
  }

  void oneLaneStandsForChannelsThatAreAlike() {
    // On one switch hashing has nothing to choose, so its channels must take the sprayed time.
    const QString oneSwitch =
        "servers=4 gpus-per-server=1 transport=ib hop-latency-us=400 protocol=simple ";
    for (const Op op : {Op::AllGather, Op::SendRecv, Op::Gather}) {
      const Algorithm algorithm = algorithmsOf(op).front();
      WEFT_NEAR(Testbed(oneSwitch + "balancing=spray").transferSeconds(op, algorithm),
                Testbed(oneSwitch + "balancing=ecmp").transferSeconds(op, algorithm), 1e-9);
    }
  }
};
WEFT_TEST(LibraryTest)

}  // namespace weft::test

#include "library_test.moc"
