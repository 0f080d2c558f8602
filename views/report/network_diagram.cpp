#include "views/report/network_diagram.h"

#include <numeric>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/charts/chart_painter.h"
#include "views/report/phrases.h"
#include "views/report/writers/report_content.h"

namespace weft::report {
namespace {

constexpr double gutter = 150;
constexpr double tierPitch = 88;
constexpr double slotHeight = 22;
constexpr int mostSlots = 16;
constexpr int mostSingleEndpoints = 32;

int mostSingles(int level) {
  return level == 0 ? mostSingleEndpoints : mostSlots;
}

std::vector<int> linksOfNetwork(const Fabric& fabric, Network network) {
  std::vector<int> links;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    if (fabric.links[i].network == network) links.push_back(i);
  }
  return links;
}

/// The fewest devices in a box that make them fit, without a box straddling two pods.
int devicesPerSlot(int devices, int room, int perPod) {
  int size = ceilDiv(devices, room);
  while (perPod % size != 0 && size % perPod != 0 && perPod < devices) ++size;
  return size;
}

}  // namespace

NetworkView::NetworkView(const Fabric& fabric, Network network)
    : NetworkView(fabric, network, linksOfNetwork(fabric, network)) {}

NetworkView::NetworkView(const Fabric& fabric, Network network, std::vector<int> links)
    : fabric_(&fabric),
      network_(network),
      links_(std::move(links)),
      levelOf_(fabric.devices.size(), -1) {
  for (const int link : links_) {
    for (const Port port : {fabric.links[link].lower, fabric.links[link].upper}) {
      const Role role = fabric.devices[port.device].role;
      const int level =
          fabric.bankOf(port).use == PortUse::Data && isSwitch(role) ? tierOf(role) : 0;
      levelOf_[port.device] = std::max(levelOf_[port.device], level);
    }
  }
  for (int device = 0; device < countOf(levelOf_); ++device) {
    if (levelOf_[device] >= 0) tiers_.at(levelOf_[device]).push_back(device);
  }
}

NetworkView NetworkView::firstIsland() const {
  if (tiers_[0].empty()) return {*fabric_, network_, {}};
  const int top = std::ranges::max(levelOf_);
  std::vector<int> parent(levelOf_.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](int device) {
    while (parent[device] != device) device = parent[device] = parent[parent[device]];
    return device;
  };
  std::vector<int> below;
  for (const int index : links_) {
    const Link& link = fabric_->links[index];
    if (std::max(levelOf_[link.lower.device], levelOf_[link.upper.device]) == top) continue;
    below.push_back(index);
    const int joined = root(link.upper.device);
    parent[root(link.lower.device)] = joined;
  }
  std::erase_if(below, [&](int link) {
    return root(fabric_->links[link].lower.device) != root(tiers_[0].front());
  });
  return {*fabric_, network_, below};
}

bool NetworkView::isCrowded() const {
  for (int level = 0; level < tierCount; ++level) {
    if (countOf(tiers_[level]) > mostSingles(level)) return true;
  }
  return false;
}

std::vector<NetworkView::Slot> NetworkView::slotsOf(int level, double top,
                                                    std::vector<int>& slotOfDevice) const {
  const std::vector<int>& devices = tiers_[level];
  std::map<int, int> sizeOfGroup;
  for (const int device : devices) ++sizeOfGroup[fabric_->devices[device].group];
  const bool keepsGroupsApart = countOf(sizeOfGroup) <= mostSlots / 2;
  std::vector<Slot> row;
  for (int first = 0; first < countOf(devices);) {
    const int count =
        keepsGroupsApart ? sizeOfGroup[fabric_->devices[devices[first]].group] : countOf(devices);
    const int spare = keepsGroupsApart ? mostSlots - countOf(sizeOfGroup) : mostSlots - 1;
    const int room = 1 + static_cast<int>(qint64{spare} * count / countOf(devices));
    const int size =
        countOf(devices) <= mostSingles(level)
            ? 1
            : devicesPerSlot(count, room, fabric_->groupOf(devices[first]).perInstance());
    for (int i = 0; i < count; ++i) {
      if (i % size == 0) row.push_back({.firstDevice = devices[first + i]});
      ++row.back().devices;
      slotOfDevice[devices[first + i]] = countOf(row) - 1;
    }
    first += count;
  }
  const double pitch = (contentWidth - gutter) / countOf(row);
  const double width = std::min(pitch - 3, 78.0);
  for (int i = 0; i < countOf(row); ++i)
    row[i].rect = {gutter + (i + 0.5) * pitch - width / 2, top, width, slotHeight};
  return row;
}

void NetworkView::drawTierTitle(Drawing& drawing, int level, double y) const {
  const std::vector<int>& devices = tiers_[level];
  std::set<const Part*> parts;
  std::set<Role> roles;
  for (const int device : devices) {
    parts.insert(fabric_->devices[device].part);
    roles.insert(fabric_->devices[device].role);
  }
  const QString title = roles.size() > 1 || (level == 0 && isSwitch(*roles.begin()))
                            ? counted(countOf(devices), Tr::tr("%1 device"), Tr::tr("%1 devices"))
                            : countedDevices(countOf(devices), *roles.begin());
  drawing.label(title, {0, y - 5}, {11, ink.text, true}, Align::Left, gutter - 4);
  drawing.label(
      parts.size() == 1 ? (*parts.begin())->name() : Tr::tr("of %1 models").arg(parts.size()),
      {0, y + 9}, {9, ink.muted}, Align::Left, gutter - 2);
}

void NetworkView::drawLinkTitle(Drawing& drawing, int level, double y) const {
  std::map<BitRate, int> linksAtRate;
  for (const int index : links_) {
    const Link& link = fabric_->links[index];
    const auto [low, high] = std::minmax(levelOf_[link.lower.device], levelOf_[link.upper.device]);
    if (high == level && low < high) ++linksAtRate[link.rate];
  }
  QStringList texts;
  for (const auto& [rate, count] : linksAtRate)
    texts << formatCount(count) + " × " + formatPortRate(rate);
  drawing.label(texts.join(", "), {0, y}, {9.5, ink.of(hueOf(network_)), true}, Align::Left,
                gutter - 4);
}

void NetworkView::drawSlot(Drawing& drawing, const Slot& slot, int level, int number) const {
  const Colour fill = level == 0   ? ink.of(Hue::PaleGrey)
                      : level == 1 ? ink.of(hueOf(network_))
                                   : ink.spine;
  if (slot.devices > 1)
    drawing.box(slot.rect.adjusted(2, 3, -2, 3),
                blend(fill, level == 0 ? ink.muted : ink.card, 0.45), 3);
  drawing.box(slot.rect, fill, 3);
  TextStyle style{9, level == 0 ? ink.text : ink.card};
  const Group& group = fabric_->groupOf(slot.firstDevice);
  // The longest name in the group decides, so that a row is labelled in one way.
  const bool namesFit = textWidth(fabric_->deviceName(fabric_->devicesOf(group.id).end() - 1),
                                  style) <= slot.rect.width() - 6;
  const QString text = slot.devices > 1 ? "×" + formatCount(slot.devices)
                       : namesFit       ? fabric_->deviceName(slot.firstDevice)
                                        : QString::number(number);
  style.size *= std::min(1.0, (slot.rect.width() - 3) / textWidth(text, style));
  drawing.label(text, slot.rect.center(), style, Align::Centre);
}

Drawing NetworkView::diagram() const {
  Drawing drawing;
  std::vector<int> slotOfDevice(levelOf_.size());
  std::array<std::vector<Slot>, tierCount> rows;
  double top = 18;
  for (int level = tierCount - 1; level >= 0; --level) {
    if (tiers_[level].empty()) continue;
    rows[level] = slotsOf(level, top, slotOfDevice);
    drawTierTitle(drawing, level, top + slotHeight / 2);
    drawLinkTitle(drawing, level, top + (slotHeight + tierPitch) / 2 + 2);
    top += tierPitch;
  }
  drawing.size = {contentWidth, top - tierPitch + slotHeight + 8};

  std::set<std::pair<const Slot*, const Slot*>> joined;
  for (const int index : links_) {
    const auto slotAt = [&](Port port) {
      return &rows[levelOf_[port.device]][slotOfDevice[port.device]];
    };
    const Link& link = fabric_->links[index];
    const bool isBetweenEndpoints = levelOf_[link.lower.device] + levelOf_[link.upper.device] == 0;
    if (!isBetweenEndpoints || tiers_[1].empty())
      joined.insert({slotAt(link.lower), slotAt(link.upper)});
  }
  std::vector<std::array<double, 4>> wires;
  wires.reserve(joined.size());
  for (const auto& [one, other] : joined)
    wires.push_back(
        {one->rect.center().x(), one->rect.top(), other->rect.center().x(), other->rect.top()});
  std::ranges::sort(wires);
  const Colour wire = blend(ink.card, ink.of(hueOf(network_)), wires.size() > 100 ? 0.35 : 0.55);
  const double width = wires.size() > 100 ? 0.5 : 0.9;
  for (const auto& [x1, y1, x2, y2] : wires) {
    if (y1 != y2) {
      drawing.line({{x1, y1 + (y1 < y2 ? slotHeight : 0)}, {x2, y2 + (y2 < y1 ? slotHeight : 0)}},
                   wire, width);
    } else if (x1 != x2) {
      drawing.line({{x1, y1}, {x1, y1 - 12}, {x2, y2 - 12}, {x2, y2}}, wire, 1.5);
    }
  }
  for (int level = 0; level < tierCount; ++level) {
    for (int i = 0; i < countOf(rows[level]); ++i) drawSlot(drawing, rows[level][i], level, i + 1);
  }
  return drawing;
}

}  // namespace weft::report
