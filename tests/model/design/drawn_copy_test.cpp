#include <QRandomGenerator>

#include "model/design/design_json.h"
#include "model/sizing/sizing.h"
#include "tests/model/design/whiteboard.h"
#include "tests/support/harness.h"

namespace weft::test::drawn {

class DrawnCopyTest : public QObject {
  Q_OBJECT

  /// As if every item had been drawn, with no setting to tell what was meant.
  static Scenario asDrawn(const Scenario& sized) {
    Scenario drawn = emptyScenario();
    drawn.catalog = sized.catalog;
    Design& design = drawn.design = sized.design;
    design.isSized = false;
    const auto rename = [](ItemId& id) {
      if (!id.isNull() && id != sized::rack) id.text.prepend("drawn.");
    };
    for (Block& block : design.blocks) {
      rename(block.id);
      rename(block.parent);
    }
    for (Group& group : design.groups) {
      rename(group.id);
      rename(group.block);
    }
    for (Bundle& bundle : design.bundles) {
      for (ItemId* id : {&bundle.id, &bundle.lower, &bundle.upper}) rename(*id);
    }
    return drawn;
  }

 private slots:
  /// A what-if on a drawn copy of a sized design has all that the sized what-if has, connected;
  /// and where it must be sized anew from the same facts, the very same counts.
  void aDrawnCopyFollowsTheSizedDesign() {
    QRandomGenerator random(22);
    const auto pick = [&](const QStringList& all) { return all[random.bounded(countOf(all))]; };
    for (int round = 0; round < 40; ++round) {
      const QString base =
          pick({"gpus=256", "gpus=512", "gpus=1024"}) + ' ' +
          pick({"switch=QM9700", "switch=SN5600", "switch=SN4700", "switch=7060X6-64PE"}) + ' ' +
          pick({"gpu=H100", "server=nvidia-hgx-b200", "server=nvidia-dgx-b200"}) + ' ' +
          pick({"networks=compute,oob", "networks=compute,storage,frontend,oob"});
      const QString change =
          pick({"oversubscription=2", "oversubscription=4", "wiring=tor", "wiring=tor-pair",
                "vendor=Cisco", "transport=ib", "transport=roce", "nic-gbps=200", "gpus=2048",
                "gpus=200", "gpu=GB300", "tiers=3"});
      const QByteArray name = (base + " + " + change).toUtf8();
      Scenario sized = sizedAs(base);
      Scenario drawn = asDrawn(sized);
      applySettings(sized, settingsOf(change));
      applySettings(drawn, settingsOf(change));
      const Counts wanted = takeInventory(sized).counts;
      const Counts counts = takeInventory(drawn).counts;
      QVERIFY2(counts.gpus == wanted.gpus && counts.serverLinks == wanted.serverLinks, name);
      QVERIFY2(faultsOf(drawn).size() <= faultsOf(sized).size(),
               name + faultsOf(drawn).join(": ").toUtf8());
      if (change.startsWith("wiring")) QVERIFY2(counts == wanted, name);
      if (change.startsWith("oversubscription")) {
        QVERIFY2(std::abs(ratioOf(drawn) - change.right(1).toDouble()) < 1e-6, name);
      } else if (!change.startsWith("gpus")) {
        QVERIFY2(ratioOf(drawn) <= 1, name);
      }
      QVERIFY2(designFromJson(JsonReader(toJson(drawn.design), "drawn")) == drawn.design, name);
    }
  }
};

WEFT_TEST(DrawnCopyTest)

}  // namespace weft::test::drawn

#include "drawn_copy_test.moc"
