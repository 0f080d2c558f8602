#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/drawing.h"
#include "model/editing/restructuring.h"
#include "views/document/extensions.h"
#include "views/shell/main_window.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

std::vector<ItemId> selectedGroups(const Document& document) {
  std::vector<ItemId> groups = document.selection().items;
  std::erase_if(groups, [&](const ItemId& id) { return document.design().group(id) == nullptr; });
  return groups;
}

template <int Least, int Most>
bool hasGroups(const Document& document) {
  const int groups = countOf(selectedGroups(document));
  return groups >= Least && groups <= Most;
}

constexpr int anyNumber = std::numeric_limits<int>::max();

void connectSelected(Document& document, QWidget* /*window*/) {
  const std::vector<ItemId> groups = selectedGroups(document);
  ItemId added;
  document.edit(Tr::tr("Connect"), [&](Scenario& scenario) {
    added = addBundle(scenario,
                      proposeBundle(*document.currentFabric(), groups.front(), groups.back()));
  });
  document.select({{added}});
}

void breakUpSelected(Document& document, QWidget* /*window*/) {
  Selection pieces;
  document.edit(Tr::tr("Break up"), [&](Scenario& scenario) {
    pieces.items = breakUp(scenario, *document.currentFabric(), selectedGroups(document).front());
  });
  document.select(pieces);
}

void repeatSelected(Document& document, QWidget* window) {
  constexpr int mostPods = 4096;
  askText(
      window, Tr::tr("Repeat as a pod"),
      Tr::tr(
          "The selected groups and the links between them make one pod. How many pods are there?"),
      "2", [&](const QString& text) {
        document.edit(Tr::tr("Repeat as a pod"), [&](Scenario& scenario) {
          repeatGroups(scenario, selectedGroups(document), typedCount(text, mostPods));
        });
      });
}

void removeSelectedLink(Document& document, QWidget* /*window*/) {
  const auto fabric = document.currentFabric();
  if (const auto link = document.selection().linkIn(*fabric))
    document.edit(Tr::tr("Remove a link"),
                  [&](Scenario& scenario) { removeLink(scenario, *fabric, *link); });
}

enum class Edge { Left, Centre, Right, Top };

/// To the group that was selected first.
template <Edge Which>
void alignSelected(Document& document, QWidget* window) {
  const auto edgeOf = [&](const ItemId& id) {
    const PlacedGroup* placed = shellOf(window).canvas().arrangement().find(id);
    const QRectF area = placed != nullptr ? placed->bounds : QRectF();
    if (Which == Edge::Top) return QPointF(0, area.top());
    return QPointF(Which == Edge::Left    ? area.left()
                   : Which == Edge::Right ? area.right()
                                          : area.center().x(),
                   0);
  };
  const std::vector<ItemId> groups = selectedGroups(document);
  document.edit(Tr::tr("Align"), [&](Scenario& scenario) {
    for (const ItemId& id : groups) moveItem(scenario, id, edgeOf(groups.front()) - edgeOf(id));
  });
}

const std::array<Extension<CommandSpec>, 11> designCommands{{
    {{"connectSelected", QT_TRANSLATE_NOOP("Weft", "Connect the selected groups"), Menu::Design,
      100, connectSelected, "Ctrl+L", hasGroups<1, 2>}},
    {{"repeat", QT_TRANSLATE_NOOP("Weft", "Repeat as a pod…"), Menu::Design, 110, repeatSelected,
      "Ctrl+R", hasGroups<1, anyNumber>}},
    {{"breakUp", QT_TRANSLATE_NOOP("Weft", "Break into single devices"), Menu::Design, 120,
      breakUpSelected, "Ctrl+B", hasGroups<1, 1>}},
    {{"removeLink", QT_TRANSLATE_NOOP("Weft", "Remove this link alone"), Menu::Design, 130,
      removeSelectedLink, "Shift+Del",
      [](const Document& document) {
        return document.selection().member && selectedGroups(document).empty();
      }}},
    {{"alignLeft", QT_TRANSLATE_NOOP("Weft", "Align left edges"), Menu::Design, 200,
      alignSelected<Edge::Left>, "", hasGroups<2, anyNumber>}},
    {{"alignCentre", QT_TRANSLATE_NOOP("Weft", "Align centres"), Menu::Design, 210,
      alignSelected<Edge::Centre>, "", hasGroups<2, anyNumber>}},
    {{"alignRight", QT_TRANSLATE_NOOP("Weft", "Align right edges"), Menu::Design, 220,
      alignSelected<Edge::Right>, "", hasGroups<2, anyNumber>}},
    {{"alignTop", QT_TRANSLATE_NOOP("Weft", "Align top edges"), Menu::Design, 230,
      alignSelected<Edge::Top>, "", hasGroups<2, anyNumber>}},
    {{"tidy", QT_TRANSLATE_NOOP("Weft", "Lay out automatically"), Menu::Design, 240,
      [](Document& document, QWidget*) {
        document.edit(Tr::tr("Lay out automatically"),
                      [](Scenario& scenario) { scenario.layout.offsets.clear(); });
      },
      "Ctrl+Shift+L",
      [](const Document& document) { return !document.scenario().layout.offsets.empty(); }}},
    {{"simulateAgain", QT_TRANSLATE_NOOP("Weft", "Simulate again"), Menu::Simulate, 0,
      [](Document& document, QWidget*) { document.evaluator().restart(); }, "F5"}},
    {{"stop", QT_TRANSLATE_NOOP("Weft", "Stop"), Menu::Simulate, 10,
      [](Document& document, QWidget*) { document.evaluator().stop(); }, "Ctrl+.",
      [](const Document& document) { return document.evaluator().isBusy(); }}},
}};

}  // namespace
}  // namespace weft
