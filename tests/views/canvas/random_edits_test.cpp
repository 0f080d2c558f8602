#include <QAction>
#include <QTemporaryDir>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "model/editing/apply_settings.h"
#include "model/editing/clipboard.h"
#include "model/editing/drawing.h"
#include "model/editing/item_edits.h"
#include "model/editing/restructuring.h"
#include "model/io/store/project_file.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"

namespace weft::test {

class RandomEditsTest : public QObject {
  Q_OBJECT

  static void editAtRandom(Scenario& scenario, const Fabric& fabric, Random& random) {
    const Design design = scenario.design;
    const auto anyGroup = [&] { return design.groups[random.below(countOf(design.groups))]; };
    const auto anyDevice = [&] { return random.below(countOf(fabric.devices)); };
    const std::array parts{"nvidia-dgx-h100", "nvidia-sn5600", "nvidia-qm9700", "nvidia-sn2201"};
    const int kind = design.groups.empty() ? 0 : fabric.devices.size() > 60 ? 1 : random.below(13);
    if (kind == 0) {
      addGroup(scenario, Catalog::shipped().at(parts[random.below(4)]),
               static_cast<Role>(random.below(6)), static_cast<Network>(random.below(4)),
               random.between(1, 4));
    } else if (kind == 1) {
      removeItems(scenario, {anyGroup().id});
    } else if (kind <= 3) {
      const ItemId first = anyGroup().id;
      addBundle(scenario, proposeBundle(fabric, first, anyGroup().id));
    } else if (kind == 4) {
      Group group = anyGroup();
      group.count = random.between(1, 6);
      updateGroup(scenario, group);
    } else if (kind == 5) {
      breakUp(scenario, fabric, anyGroup().id);
    } else if (kind == 6) {
      const int first = anyDevice();
      addLink(scenario, fabric, first, anyDevice());
    } else if (kind == 7 && !fabric.links.empty()) {
      removeLink(scenario, fabric, random.below(countOf(fabric.links)));
    } else if (kind == 8) {
      pasteItems(scenario, copyItems(scenario, {anyGroup().id, anyGroup().id}));
    } else if (kind == 9) {
      const ItemId id = anyGroup().id;
      repeatGroups(scenario, {id}, random.between(1, 3));
    } else if (kind == 10) {
      applySettings(scenario, {{"gpus", QString::number(8 * random.between(1, 12))}});
    } else if (kind == 11) {
      scenario.layout.notes[scenario.layout.newNoteId()] = {"note", {8.0 * random.below(20), 40}};
    } else {
      moveItem(scenario, anyGroup().id, {8, 16});
    }
  }

 private slots:
  void undoAndRedoRetraceEveryStep() {
    Desk desk;
    Random random(4);
    std::vector<Project> states{desk.document.project()};
    const QTemporaryDir folder;
    while (states.size() <= 300) {
      const auto fabric = desk.document.currentFabric();
      desk.document.tryEdit("Edit",
                            [&](Scenario& scenario) { editAtRandom(scenario, *fabric, random); });
      if (desk.document.history().count() < countOf(states)) {
        QVERIFY(desk.document.project() == states.back());
        continue;
      }
      states.push_back(desk.document.project());
      const std::vector<Group>& groups = desk.document.design().groups;
      if (!groups.empty()) desk.document.select({{groups[random.below(countOf(groups))].id}});
      if (states.size() % 15 != 0) continue;
      Desk::settle();
      QCOMPARE(desk.document.evaluator().failure(), "");
      saveProject(states.back(), folder.filePath("a.weft"));
      QVERIFY(loadProject(folder.filePath("a.weft")) == states.back());
    }
    for (int step = countOf(states) - 2; step >= 0; --step) {
      desk.find<QAction>("undo").trigger();
      QVERIFY(desk.document.project() == states[step]);
    }
    for (int step = 1; step < countOf(states); ++step) {
      desk.find<QAction>("redo").trigger();
      QVERIFY(desk.document.project() == states[step]);
    }
  }
};

WEFT_TEST(RandomEditsTest)

}  // namespace weft::test

#include "random_edits_test.moc"
