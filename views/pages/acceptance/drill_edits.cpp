#include "views/pages/acceptance/drill_edits.h"

#include <algorithm>

#include <QWidget>

#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

void failSelection(Document& document, QWidget* /*window*/) {
  const Fabric& fabric = currentInventory(document).fabric;
  const Selection& selection = document.selection();
  if (const auto device = selection.deviceIn(fabric)) {
    toggleFailureIn(document, failureOfDevice(fabric, *device));
  } else if (const auto link = selection.linkIn(fabric)) {
    toggleFailureIn(document, failureOfLink(fabric, *link));
  }
}

bool hasFailures(const Document& document) {
  return hasDrill(document.scenario());
}

const std::vector<Extension<CommandSpec>> failureCommands{
    CommandSpec{"failSelection", QT_TRANSLATE_NOOP("Weft", "Fail or repair the selected part"),
                Menu::Simulate, 210, failSelection, "",
                [](const Document& document) { return document.selection().member.has_value(); }},
    CommandSpec{"saveFailures", QT_TRANSLATE_NOOP("Weft", "Save the failures as a scenario…"),
                Menu::Simulate, 220, askToSaveDrill, "", hasFailures},
    CommandSpec{"repairAll", QT_TRANSLATE_NOOP("Weft", "Repair everything"), Menu::Simulate, 230,
                [](Document& document, QWidget* /*window*/) { repairEverything(document); }, "",
                hasFailures}};

}  // namespace

const Inventory& currentInventory(const Document& document) {
  const Inventory* inventory = document.inventory();
  if (inventory == nullptr || inventory->fabric.design != document.design())
    throw InputError(Tr::tr("The design is still being laid out. Try again in a moment."));
  return *inventory;
}

void toggleFailureIn(Document& document, const Failure& failure) {
  document.tryEdit(Tr::tr("Fail or repair a part"), [&](Scenario& scenario) {
    Drill drill = scenario.drill;
    toggleFailure(drill, failure, currentInventory(document));
    setDrill(scenario, drill);
  });
}

void putInForce(Document& document, const Drill& drill) {
  if (document.tryEdit(Tr::tr("Run a failure scenario"),
                       [&](Scenario& scenario) { setDrill(scenario, drill); })) {
    document.select({});
    emit document.revealRequested();
  }
}

void repairEverything(Document& document) {
  document.tryEdit(Tr::tr("Repair everything"), [](Scenario& scenario) { setDrill(scenario, {}); });
}

void askToSaveDrill(Document& document, QWidget* parent) {
  askText(parent, Tr::tr("Save the failures as a scenario"), Tr::tr("Name"), {},
          [&](const QString& name) {
            document.edit(Tr::tr("Save a failure scenario"),
                          [&](Scenario& scenario) { saveDrill(scenario, name, scenario.drill); });
          });
}

void showOnCanvas(Document& document, std::optional<int> device, std::vector<int> links) {
  const auto fabric = document.currentFabric();
  document.select(device ? Selection::ofDevice(*fabric, *device)
                         : Selection::ofLink(*fabric, links.front()));
  std::ranges::sort(links);
  links.erase(std::unique(links.begin(), links.end()), links.end());
  document.changeView([&](ViewOptions& view) { view.traced = links; });
  emit document.revealRequested();
}

}  // namespace weft
