#include "views/diagram/captions.h"

#include <algorithm>

#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr double captionLeft = 14;
constexpr double captionGap = 5;
constexpr int mostZonesInSight = 8;

enum class Need { Vital, Wanted, Useful, Extra };

struct CaptionLine {
  QString text;
  TextStyle style;
  Need need = Need::Vital;

  [[nodiscard]] double height() const { return style.size + 4; }
};

struct Caption {
  double middle = 0;
  std::vector<CaptionLine> lines;

  [[nodiscard]] double height() const {
    double sum = 0;
    for (const CaptionLine& line : lines) sum += line.height();
    return sum;
  }
};

/// Largest count first.
template <class Key>
std::vector<std::pair<Key, int>> byCount(const std::map<Key, int>& counts) {
  std::vector<std::pair<Key, int>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater(), &std::pair<Key, int>::second);
  return sorted;
}

QStringList ratesOf(const LinkTally& tally) {
  QStringList rates;
  for (const auto& [rate, count] : byCount(tally.linksAtRate))
    rates << formatCount(count) + " × " + formatPortRate(rate);
  return rates;
}

/// A stand-in's model is its figures, as in "32 × 100G Ethernet switch", which must not read as
/// part of the count before it.
QString modelInCaption(const Part& part, const Catalog& catalog) {
  if (part.model.section(' ', 1, 1) != "×") return catalogText(part.model);
  const Part* gpu = part.server ? catalog.find(part.server->gpu) : nullptr;
  if (gpu != nullptr) return Tr::tr("%1-GPU %2 server").arg(part.server->gpus).arg(gpu->model);
  if (part.kind != PartKind::Switch) return '(' + catalogText(part.model) + ')';
  const QString words = part.transport == Transport::InfiniBand ? Tr::tr("%1-port %2 IB switch")
                                                                : Tr::tr("%1-port %2 switch");
  return words.arg(part.model.section(' ', 0, 0), part.model.section(' ', 2, 2));
}

class CaptionWriter {
 public:
  CaptionWriter(const Sight& sight, const Palette& palette)
      : sight_(sight), palette_(palette), width_(sight.viewport.plot().left() - captionLeft - 2) {}

  [[nodiscard]] Caption ofTier(const Lane& lane) const {
    const bool isRacks = lane.role == Role::Server && sight_.arrangement.hasRacks;
    Caption caption{lane.rowTop + lane.rowHeight / 2,
                    {{isRacks ? Tr::tr("GPU racks") : lane.title(), {12, palette_.text, true}}}};
    addModels(caption, Need::Vital, [&](const Group& group) {
      return laneNetworkOf(group) == Network::Compute && group.role == lane.role;
    });
    if (lane.role == Role::Server) addServerDetails(caption);
    if (const QString room = roomOfTier(lane.role); !room.isEmpty())
      add(caption, {room}, {10, palette_.muted}, Need::Wanted);
    if (sight_.wires != nullptr && sight_.wires->linksWithin.contains(lane.role)) {
      const QString rates = ratesOf(sight_.wires->linksWithin.at(lane.role)).join(", ");
      if (!rates.isEmpty())
        add(caption, {Tr::tr("%1 between them").arg(rates)}, {10, palette_.accent}, Need::Vital);
    }
    return caption;
  }

  [[nodiscard]] Caption ofLinks(const Lane& upper, const Lane& lower) const {
    Caption caption{(upper.rowTop + upper.rowHeight + lower.rowTop) / 2};
    if (sight_.wires == nullptr || !sight_.wires->linksUpTo.contains(upper.role)) return caption;
    const LinkTally& tally = sight_.wires->linksUpTo.at(upper.role);
    if (tally.linksAtRate.empty()) return caption;
    const std::optional<double> ratio = worstRatioOf(lower.role);
    QStringList rates = ratesOf(tally);
    if (ratio && *ratio < 1) rates << Tr::tr("non-blocking");
    if (ratio && *ratio >= 1) rates.back() += " · " + formatRatio(*ratio);
    add(caption, rates, {11, palette_.accent, true}, Need::Vital);
    QStringList media;
    for (const auto& [name, count] : byCount(tally.linksOfMedium)) media << name;
    media << Tr::tr("up to %1").arg(formatLength(tally.longest));
    add(caption, media, {10, palette_.muted}, Need::Useful);
    return caption;
  }

  [[nodiscard]] Caption ofNetwork(const Lane& lane) const {
    const Colour colour = blend(palette_.of(hueOf(lane.network)), palette_.text, 0.2);
    Caption caption{(lane.rowTop + lane.secondRowTop + lane.rowHeight) / 2,
                    {{lane.title(), {12, colour, true}}}};
    addModels(caption, Need::Vital, [&](const Group& group) {
      return group.network == lane.network && isSwitch(group.role);
    });
    addModels(caption, caption.lines.size() > 1 ? Need::Extra : Need::Vital,
              [&](const Group& group) {
                return lane.network == Network::Storage && group.role == Role::Storage;
              });
    if (sight_.wires != nullptr && sight_.wires->linksOfNetwork.contains(lane.network))
      add(caption, ratesOf(sight_.wires->linksOfNetwork.at(lane.network)), {10, colour},
          Need::Useful);
    return caption;
  }

 private:
  /// The clauses share lines where they can. Further lines are needed less than the first.
  void add(Caption& caption, const QStringList& clauses, TextStyle style, Need need) const {
    QStringList lines;
    for (const QString& clause : clauses) {
      if (!lines.isEmpty() && textWidth(lines.back() + ", " + clause, style) <= width_) {
        lines.back() += ", " + clause;
      } else {
        lines << wrapText(clause, style, width_);
      }
    }
    for (const QString& line : lines) {
      caption.lines.push_back({line, style, need});
      need = need <= Need::Wanted ? Need::Wanted : Need::Extra;
    }
  }

  template <class Test>
  void addModels(Caption& caption, Need need, Test isCounted) const {
    constexpr int mostModels = 4;
    std::map<QString, int> counts;
    for (const PlacedGroup& placed : sight_.arrangement.groups) {
      const Part* part = sight_.scenario.catalog.find(placed.group.part);
      if (part == nullptr || !isCounted(placed.group)) continue;
      counts[placed.hostsPerRack > 0 && part->server && part->server->rack
                 ? part->server->rack->model
                 : modelInCaption(*part, sight_.scenario.catalog)] +=
          ceilDiv(placed.group.count, std::max(1, placed.hostsPerRack));
    }
    const TextStyle style{11, palette_.text};
    QStringList clauses;
    for (const auto& [model, count] : byCount(counts)) {
      const QString whole = formatCount(count) + " × " + model;
      QString brief = whole.section(", ", 0, 0).section("，", 0, 0);
      // The heading says as much.
      if (brief.endsWith(" switch") || brief.endsWith(" server")) brief = brief.section(' ', 0, -2);
      clauses << (textWidth(whole, style) <= width_ ? whole : brief);
    }
    if (clauses.size() > mostModels) clauses = clauses.mid(0, mostModels) << "…";
    add(caption, clauses, style, need);
  }

  void addServerDetails(Caption& caption) const {
    qint64 gpus = 0;
    qint64 trays = 0;
    for (const PlacedGroup& placed : sight_.arrangement.groups) {
      const Part* part = sight_.scenario.catalog.find(placed.group.part);
      if (part != nullptr && part->server) gpus += qint64{placed.group.count} * part->server->gpus;
      if (placed.hostsPerRack > 0) trays += placed.group.count;
    }
    const QString all = gpus == 1 ? Tr::tr("1 GPU") : Tr::tr("%1 GPUs").arg(formatCount(gpus));
    add(caption, {trays > 0 ? Tr::tr("%1 trays").arg(formatCount(trays)) + " · " + all : all},
        {10, palette_.muted}, Need::Vital);
    const std::vector<Frame>& frames = sight_.arrangement.frames;
    const auto innermost = std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) {
      return frame.kind == Frame::Kind::Block;
    });
    if (innermost != frames.rend() && innermost->number > mostZonesInSight)
      add(caption, {formatCount(innermost->number) + " × " + innermost->name}, {10, palette_.muted},
          Need::Useful);
    const int halls = sight_.arrangement.halls();
    if (halls < 2 || sight_.wires == nullptr) return;
    const Facility& facility = sight_.wires->evaluation.inventory->facility;
    const QString layout = facility.rooms > halls ? Tr::tr("%1 halls, %2 to the core room")
                                                  : Tr::tr("%1 halls, %2 apart");
    add(caption, {layout.arg(formatCount(halls), formatLength(facility.trunkLength))},
        {10, palette_.muted}, Need::Wanted);
  }

  /// Where a tier that is drawn above all halls stands, if that is in one room.
  [[nodiscard]] QString roomOfTier(Role role) const {
    if (sight_.wires == nullptr || sight_.arrangement.halls() < 2) return {};
    const Inventory& inventory = *sight_.wires->evaluation.inventory;
    std::set<int> rooms;
    for (const Group& group : inventory.fabric.design.groups) {
      if (group.network != Network::Compute || group.role != role) continue;
      const IndexRange devices = inventory.fabric.devicesOf(group.id);
      if (!group.block.isNull() || devices.count == 0) return {};
      for (const int device : {devices.first, devices.end() - 1})
        rooms.insert(inventory.facility.roomOf(device));
    }
    return rooms.size() == 1 ? inventory.facility.roomName(*rooms.begin()) : QString();
  }

  [[nodiscard]] std::optional<double> worstRatioOf(Role role) const {
    const Inventory& inventory = *sight_.wires->evaluation.inventory;
    std::optional<double> worst;
    for (int i = 0; i < countOf(inventory.usage); ++i) {
      const Group& group = inventory.fabric.design.groups[i];
      if (group.network == Network::Compute && group.role == role)
        worst = std::max(worst, inventory.usage[i].oversubscription);
    }
    return worst;
  }

  const Sight& sight_;
  const Palette& palette_;
  double width_;
};

/// Drops the least needed lines, from the bottom, until all captions fit into `room`.
void thinOut(std::vector<Caption>& captions, double room) {
  double excess = -room;
  for (const Caption& caption : captions) excess += caption.height() + captionGap;
  for (const Need need : {Need::Extra, Need::Useful, Need::Wanted, Need::Vital}) {
    for (int index = countOf(captions) - 1; index >= 0; --index) {
      Caption& caption = captions[index];
      for (int i = countOf(caption.lines) - 1; i > 0 && excess > 0; --i) {
        if (caption.lines[i].need != need) continue;
        excess -= caption.lines[i].height();
        if (need == Need::Wanted) caption.lines[i - 1].text += " …";
        caption.lines.erase(caption.lines.begin() + i);
      }
    }
  }
}

/// The captions keep their order, and stay as near to their rows as they can.
void stack(std::vector<Caption> captions, double top, double bottom, double width,
           Drawing& gutter) {
  std::erase_if(captions, [](const Caption& caption) { return caption.lines.empty(); });
  thinOut(captions, bottom - top);
  std::vector<double> tops;
  double edge = top;
  for (const Caption& caption : captions) {
    tops.push_back(std::max(edge, caption.middle - caption.height() / 2));
    edge = tops.back() + caption.height() + captionGap;
  }
  edge = bottom;
  for (int i = countOf(captions) - 1; i >= 0; --i)
    edge = tops[i] = std::min(tops[i], edge - captionGap - captions[i].height());
  for (int i = 0; i < countOf(captions); ++i) {
    double y = tops[i];
    for (const CaptionLine& line : captions[i].lines) {
      gutter.label(line.text, {captionLeft, y + line.height() / 2}, line.style, Align::Left, width);
      y += line.height();
    }
  }
}

}  // namespace

std::vector<Drawing::Label> gutterCaptions(const Sight& sight, const Palette& palette) {
  const CaptionWriter writer(sight, palette);
  std::vector<Caption> ofCompute;
  std::vector<Caption> ofOthers;
  const Lane* above = nullptr;
  double border = sight.viewport.size().height();
  for (const Lane& lane : sight.arrangement.lanes) {
    if (lane.state != Lane::State::Filled) continue;
    if (lane.network != Network::Compute) {
      ofOthers.push_back(writer.ofNetwork(lane));
      border = lane.area.top();
      continue;
    }
    if (above != nullptr) ofCompute.push_back(writer.ofLinks(*above, lane));
    ofCompute.push_back(writer.ofTier(lane));
    above = &lane;
  }
  const QRectF plot = sight.viewport.plot();
  const double width = plot.left() - captionLeft;
  // The other networks may use the room beside the zones' titles.
  if (above != nullptr && !ofOthers.empty()) {
    const Caption& servers = ofCompute.back();
    border = std::min(border, servers.middle + servers.height() / 2 + 2 * captionGap);
  }
  Drawing gutter;
  stack(ofCompute, legendHeight, border, width, gutter);
  stack(ofOthers, border, plot.bottom(), width, gutter);
  std::vector<Drawing::Label> labels;
  labels.reserve(gutter.shapes.size());
  for (const Drawing::Shape& shape : gutter.shapes)
    labels.push_back(std::get<Drawing::Label>(shape));
  return labels;
}

}  // namespace weft
