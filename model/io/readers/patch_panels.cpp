#include "model/io/readers/patch_panels.h"

#include <set>

#include <QRegularExpression>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/name_clues.h"

namespace weft {
namespace {

bool isCalledAPanel(const PlanDevice& device) {
  static const QRegularExpression word(R"((?<![a-z])(patch|panel|patchpanel|pp|odf)(?![a-z]))",
                                       QRegularExpression::CaseInsensitiveOption);
  if (device.label.contains(word) || device.model.contains(word)) return true;
  // "pp1-leaf3" is a leaf.
  return device.label.isEmpty() && device.name.contains(word) && !cluesIn(device.name).role;
}

/// What the two sides of one way through a panel have in common: "Front 07" and "R7" give "7".
QString positionIn(const QString& port) {
  static const QRegularExpression number("0*(\\d+)");
  static const QRegularExpression sideWords("front|rear|back|port|^[fr](?![a-z])|[\\W_]");
  // The letter keeps "1/12" and "11/2" apart.
  return port.toLower().replace(number, "\\1x").remove(sideWords);
}

/// An end is twice its cable's index, plus one for the upper end.
class PanelTracer {
 public:
  PanelTracer(CablePlan& plan, std::vector<std::optional<PanelSide>> sides,
              std::vector<bool> isPanel)
      : plan_(plan),
        sideOfEnd_(std::move(sides)),
        isPanel_(std::move(isPanel)),
        isUsed_(plan.cables.size()) {
    // A front and a rear port may have one name.
    using Place = std::tuple<int, QString, std::optional<PanelSide>>;
    const auto placeOf = [&](int end) {
      return Place(at(end).device, at(end).port.toCaseFolded(), sideOfEnd_[end]);
    };
    std::set<std::pair<Place, Place>> listed;
    for (int cable = 0; cable < countOf(plan.cables); ++cable) {
      if (!atPanel(2 * cable) && !atPanel(2 * cable + 1)) continue;
      // A cable that is listed again, perhaps from its other end, is no way through.
      isUsed_[cable] =
          !listed.insert(std::minmax({placeOf(2 * cable), placeOf(2 * cable + 1)})).second;
      for (const int end : {2 * cable, 2 * cable + 1}) {
        if (atPanel(end) && !isUsed_[cable]) addEnd(end);
      }
    }
  }

  void trace() {
    std::vector<PlanCable> links;
    for (int cable = 0; cable < countOf(plan_.cables); ++cable) {
      if (isUsed_[cable] || (atPanel(2 * cable) && atPanel(2 * cable + 1))) continue;
      if (auto link = follow(atPanel(2 * cable) ? 2 * cable + 1 : 2 * cable))
        links.push_back(std::move(*link));
    }
    for (int cable = 0; cable < countOf(plan_.cables); ++cable) {
      if (!isUsed_[cable] && keepsLooseEnd(cable)) links.push_back(plan_.cables[cable]);
    }
    std::ranges::stable_sort(links, {}, &PlanCable::line);
    plan_.cables = std::move(links);
    reportPanels();
  }

 private:
  struct Panel {
    QHash<QString, std::vector<int>> endsAt;  ///< by position
    int fronts = 0;
    std::vector<int> rears;
    std::set<int> behind;  ///< the devices that its rear ports lead to
    int linksThrough = 0;
    int linksEnding = 0;
  };

  [[nodiscard]] const CableEnd& at(int end) const {
    return end % 2 == 0 ? plan_.cables[end / 2].lower : plan_.cables[end / 2].upper;
  }
  [[nodiscard]] bool atPanel(int end) const { return isPanel_[at(end).device]; }

  void addEnd(int end) {
    std::optional<PanelSide>& side = sideOfEnd_[end];
    if (!side) side = panelSideIn(at(end).port);
    Panel& panel = panels_[at(end).device];
    panel.endsAt[positionIn(at(end).port)].push_back(end);

    panel.fronts += side == PanelSide::Front ? 1 : 0;
    if (side != PanelSide::Rear) return;
    panel.rears.push_back(end);
    panel.behind.insert(at(end ^ 1).device);
  }

  /// The panel at the far end of trunks that each carry several of this one's front ports, or -1.
  int farCassette(int device) {
    const Panel& near = panels_[device];
    if (near.behind.size() != 1 || !isPanel_[*near.behind.begin()]) return -1;
    const Panel& far = panels_[*near.behind.begin()];
    const auto hasSamePlaces = [](const Panel& panel) {
      return panel.fronts <= countOf(panel.rears);
    };
    const bool isPair = far.behind == std::set{device};
    return isPair && !(hasSamePlaces(near) && hasSamePlaces(far)) ? *near.behind.begin() : -1;
  }

  /// The end by which a path leaves the panel that it entered by `entry`, or -1.
  int wayOn(int entry) {
    const QString position = positionIn(at(entry).port);
    const int cassette = sideOfEnd_[entry] == PanelSide::Front ? farCassette(at(entry).device) : -1;
    const std::vector<int>& ends =
        panels_[cassette >= 0 ? cassette : at(entry).device].endsAt[position];
    if (position.isEmpty() || ends.size() > 2) return -1;
    for (const int end : ends) {
      const bool isOpposite = !sideOfEnd_[end] || sideOfEnd_[end] != sideOfEnd_[entry];
      if (end != entry && (cassette >= 0 ? sideOfEnd_[end] == PanelSide::Front : isOpposite))
        return end;
    }
    return -1;
  }

  /// From a device's end to the next device. Nothing if the path stops at a panel.
  std::optional<PlanCable> follow(int start) {
    constexpr int mostPanelsOnAPath = 64;
    std::vector<int> path{start};
    while (atPanel(path.back() ^ 1)) {
      const int next = wayOn(path.back() ^ 1);
      if (next < 0 || isUsed_[next / 2] || countOf(path) > mostPanelsOnAPath) return std::nullopt;
      path.push_back(next);
    }
    PlanCable link = plan_.cables[start / 2];
    link.lower = at(start);
    link.upper = at(path.back() ^ 1);
    int entered = -1;
    for (const int end : path) {
      const PlanCable& piece = plan_.cables[end / 2];
      isUsed_[end / 2] = true;
      if (piece.rate && (!link.rate || piece.rate < link.rate)) link.rate = piece.rate;
      if (!link.network) link.network = piece.network;
      if (entered >= 0) countPassage(entered, at(end).device);
      entered = at(end ^ 1).device;
    }
    return link;
  }

  void countPassage(int entered, int left) {
    ++panels_[entered].linksThrough;
    if (left == entered || ++panels_[left].linksThrough > 1) return;
    for (const int trunk : panels_[left].rears) isUsed_[trunk / 2] = true;
  }

  /// A panel through which nothing leads is all that the file knows of the far end.
  bool keepsLooseEnd(int index) {
    const PlanCable& cable = plan_.cables[index];
    Panel& panel = panels_[atPanel(2 * index) ? cable.lower.device : cable.upper.device];
    if (panel.linksThrough == 0 && atPanel(2 * index) != atPanel(2 * index + 1)) {
      ++panel.linksEnding;
      return true;
    }
    plan_.remark(RemarkKind::Skipped, "ends-at-panel", cable.line,
                 Tr::tr("%1 to %2 is no part of a whole path through the patch panels.")
                     .arg(plan_.nameOfEnd(cable.lower), plan_.nameOfEnd(cable.upper)));
    return false;
  }

  void reportPanels() {
    for (const auto& [index, panel] : panels_) {
      PlanDevice& device = plan_.devices[index];
      if (panel.linksEnding > 0) {
        device.isServer = false;
        plan_.remark(RemarkKind::Guessed, "panel-as-switch", device.line,
                     Tr::tr("The patch panel %1 is kept as a switch: the file does not say where "
                            "its %2 cables lead on.")
                         .arg(device.name, formatCount(panel.linksEnding)));
        continue;
      }
      device.isPassive = true;
      plan_.remark(
          RemarkKind::Guessed, "patch-panel", device.line,
          Tr::tr("The patch panel %1 is left out. Links traced through it by port number: %2.")
              .arg(device.name, formatCount(panel.linksThrough)));
    }
  }

  CablePlan& plan_;
  std::vector<std::optional<PanelSide>> sideOfEnd_;
  std::vector<bool> isPanel_;
  std::vector<bool> isUsed_;
  std::map<int, Panel> panels_;
};

}  // namespace

std::optional<PanelSide> panelSideIn(const QString& text) {
  if (text.contains(u"front", Qt::CaseInsensitive)) return PanelSide::Front;
  if (text.contains(u"rear", Qt::CaseInsensitive)) return PanelSide::Rear;
  return std::nullopt;
}

void traceThroughPanels(CablePlan& plan, std::vector<std::optional<PanelSide>> sides) {
  std::vector<bool> isPanel;
  isPanel.reserve(plan.devices.size());
  for (const PlanDevice& device : plan.devices) isPanel.push_back(isCalledAPanel(device));
  for (int end = 0; end < countOf(sides); ++end) {
    const PlanCable& cable = plan.cables[end / 2];
    if (sides[end]) isPanel[(end % 2 == 0 ? cable.lower : cable.upper).device] = true;
  }
  if (std::ranges::count(isPanel, true) > 0)
    PanelTracer(plan, std::move(sides), std::move(isPanel)).trace();
}

}  // namespace weft
