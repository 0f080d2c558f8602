#include <set>

#include "model/core/integers.h"
#include "simengine/network/placement.h"
#include "simengine/study/study.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class DomainsTest : public QObject {
  Q_OBJECT

  static Study racks(int count, const QString& more = {}) {
    return Study(sizedAs(QString("networks=compute gpu=GB200 gpus-per-server=4 gpus=%1 %2")
                             .arg(count * 72)
                             .arg(more)
                             .trimmed()));
  }

  static std::vector<int> placed(const Study& study, int group) {
    return placeGroups(study.cluster(), allocationOrder(study.cluster(), study.settings()), group);
  }

 private slots:
  void noGroupStraddlesARackAndNoMoreIsSpareThanNeedBe() {
    const Study study = racks(4, "placement=scattered");
    for (int group = 1; group <= 72; ++group) {
      const std::vector<int> gpus = placed(study, group);
      QCOMPARE(countOf(gpus), 4 * (72 - 72 % group));
      QCOMPARE(std::set(gpus.begin(), gpus.end()).size(), gpus.size());
      for (int rank = 0; rank < countOf(gpus); ++rank)
        QCOMPARE(gpus[rank] / 72, gpus[rank - rank % group] / 72);
    }
  }

  void aLargerGroupTakesEqualSharesUnlessThatWastesGpus() {
    const Study study = racks(4);
    QCOMPARE(countOf(placed(study, 128)), 4 * 64);
    QCOMPARE(countOf(placed(study, 144)), 4 * 72);
    QCOMPARE(countOf(placed(study, 96)), 4 * 72);  // halves of 48 would leave a third spare
  }

  void aDomainIsNoLargerThanTheHardwareMakesIt() {
    const auto domainOf = [](const Study& study) {
      return largestDomain(study.cluster(), allocationOrder(study.cluster(), study.settings()));
    };
    const Study servers(sizedAs("networks=compute gpus=256 scale-up-gpus=256"));
    QCOMPARE(domainOf(servers), 8);
    const Finding finding = findingOf(servers.inventory().findings, "scale-up-too-large");
    WEFT_CONTAINS(finding.title(), "H100 holds only 8");
    Scenario fixed = servers.scenario();
    finding.fix(fixed);
    QVERIFY(!codesOf(Study(fixed).inventory().findings).contains("scale-up-too-large"));

    QCOMPARE(domainOf(racks(4, "scale-up-gpus=256")), 72);
    const Study smaller = racks(4, "scale-up-gpus=64");
    QCOMPARE(domainOf(smaller), 64);
    QVERIFY(!codesOf(smaller.inventory().findings).contains("scale-up-too-large"));
  }
};

WEFT_TEST(DomainsTest)

}  // namespace weft::test

#include "domains_test.moc"
