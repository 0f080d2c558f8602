#include <memory>

#include <QPointer>

#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "views/canvas/canvas.h"
#include "views/document/extensions.h"
#include "views/pages/acceptance/drill_edits.h"
#include "views/pages/acceptance/failure_bar.h"

namespace weft {
namespace {

/// A click fails a device or a link in the way that the bar says, or repairs it.
class FailTool : public Tool {
 public:
  explicit FailTool(Canvas& canvas)
      : canvas_(canvas), bar_(canvas.window()->findChild<FailureBar*>()) {
    bar_->countTools(1);
  }
  FailTool(const FailTool&) = delete;
  FailTool& operator=(const FailTool&) = delete;
  ~FailTool() override {
    if (bar_) bar_->countTools(-1);
  }

  void press(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) override {
    Document& document = canvas_.document();
    document.attempt([&] {
      const auto failure = failureAt(pixel, currentInventory(document));
      if (!failure) return;
      const QString choice = choiceAt(pixel, currentInventory(document).fabric);
      const std::size_t failedBefore = document.scenario().drill.failures.size();
      toggleFailureIn(document,
                      failure->in(bar_->chosenKind().second,
                                  document.scenario().settings.get(setting::degradedShare)));
      if (!choice.isEmpty() && document.scenario().drill.failures.size() > failedBefore)
        emit document.notice(choice, false);
    });
  }

 private:
  [[nodiscard]] std::optional<Failure> failureAt(QPointF pixel, const Inventory& inventory) const {
    const Fabric& fabric = inventory.fabric;
    const FailedPart part = bar_->chosenKind().first;
    std::optional<int> link = failedLinkNear(pixel, inventory);
    if (const NodeMark* node = canvas_.marks().nodeAt(pixel); node != nullptr && !link) {
      const int device = deviceIn(*node, fabric);
      if (part == FailedPart::Link) return failureOfDevice(fabric, device);
      if (part != FailedPart::Trunk)
        throw InputError(Tr::tr("Click a link for this kind of failure."));
      for (const int own : siteOf(failureOfDevice(fabric, device), inventory).links) {
        if (fabric.links[own].network == Network::Compute &&
            inventory.facility.crossesRooms(fabric.links[own]))
          return failureOfLink(fabric, own, part);
      }
      throw InputError(Tr::tr("No link of %1 leaves its room.").arg(fabric.deviceName(device)));
    }
    if (!link) link = canvas_.itemAt(pixel).linkIn(fabric);
    if (!link) return {};
    if (part == FailedPart::Trunk && !inventory.facility.crossesRooms(fabric.links[*link]))
      throw InputError(Tr::tr("That link stays in one room, so it is in no trunk."));
    return failureOfLink(fabric, *link, part);
  }

  /// Of a range, one that has failed, so that a second click repairs it; or else the first.
  [[nodiscard]] int deviceIn(const NodeMark& node, const Fabric& fabric) const {
    for (const Selection& cross : canvas_.document().view().crossedOut) {
      const std::optional<int> failed = cross.deviceIn(fabric);
      if (failed && canvas_.marks().nodeOf(cross.items.front(), *cross.member) == &node)
        return *failed;
    }
    return fabric.devicesOf(node.placed->group.id).first + node.firstOrdinal();
  }

  /// Empty unless a click there would choose one device of several.
  [[nodiscard]] QString choiceAt(QPointF pixel, const Fabric& fabric) const {
    const NodeMark* node = canvas_.marks().nodeAt(pixel);
    if (node == nullptr || node->places.count == 1 || bar_->chosenKind().first != FailedPart::Link)
      return {};
    return Tr::tr("Of these %1, the click takes %2. Zoom in to choose another.")
        .arg(formatCount(node->places.count), fabric.deviceName(deviceIn(*node, fabric)));
  }

  /// A wire stands for its hottest link, which a failed one no longer is; so its cross does.
  [[nodiscard]] std::optional<int> failedLinkNear(QPointF pixel, const Inventory& inventory) const {
    constexpr double crossRadius = 10;
    for (const Selection& cross : canvas_.document().view().crossedOut) {
      const std::optional<int> link = cross.linkIn(inventory.fabric);
      const WireMark* wire = canvas_.marks().wireOfLink(inventory.fabric, link.value_or(-1));
      if (wire != nullptr && QLineF(wire->middle(), pixel).length() <= crossRadius) return link;
    }
    return {};
  }

  Canvas& canvas_;
  QPointer<FailureBar> bar_;
};

const Extension<ToolSpec> failTool(
    {"fail", QT_TRANSLATE_NOOP("Weft", "Fail"),
     QT_TRANSLATE_NOOP("Weft",
                       "Click a device or a link to take it down, degrade it or repair it."),
     20, [](Canvas& canvas) -> std::unique_ptr<Tool> { return std::make_unique<FailTool>(canvas); },
     "X", Qt::CrossCursor});

}  // namespace
}  // namespace weft
