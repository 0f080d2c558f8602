#include "model/physical/bom/reasons.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString cableRule(const MediaSpec& media) {
  if (media.isSplitter)
    return Tr::tr("One splitter carries up to %1 links from one cage or connector.")
        .arg(media.ports);
  if (isFibre(media.medium))
    return Tr::tr("One fibre for each link; between rooms, one at each end, to the patch panel.");
  return Tr::tr("One cable for each pair of cages, with its ends included. Links in it: %1.")
      .arg(media.ports);
}

QString countingRule(const BomLine& line, const Facility& facility) {
  const Part& part = *line.part;
  switch (part.kind) {
    case PartKind::Nic:
      return line.billing == Billing::InServerPrice
                 ? Tr::tr("Built into the servers: listed, but not billed twice.")
                 : Tr::tr("The NICs of every server.");
    case PartKind::Transceiver:
      return Tr::tr("One module for each cage in use. Links in a module: up to %1.")
          .arg(part.media->ports);
    case PartKind::Cable:
      return cableRule(*part.media) + ' ' +
             Tr::tr(
                 "The length is the run between the racks with slack, rounded up to one that is "
                 "sold.");
    case PartKind::Trunk:
    case PartKind::PatchPanel:
      return Tr::tr(
                 "A link between rooms takes 12 fibres with MPO connectors and 2 with LC. Each of "
                 "these holds %1, and a trunk has panels at both ends.")
          .arg(part.capacity);
    case PartKind::Pdu:
      return Tr::tr(
                 "Two sides in each rack, each with as many feeds of %1 kVA as the rack needs with "
                 "a module in every cage.")
          .arg(formatNumber(facility.limits.feed.capacity().value() / 1e3));
    case PartKind::LineCard:
      return Tr::tr("One for each slot of a chassis whose cages are in use.");
    case PartKind::ScaleUpSwitch:
    case PartKind::PowerShelf:
    case PartKind::Cabinet:
      return line.billing == Billing::InServerPrice
                 ? Tr::tr("Comes in each rack of the system: listed, but not billed twice.")
                 : Tr::tr("One for each rack that does not come with its own.");
    case PartKind::Cdu:
      return Tr::tr(
                 "Enough in each room for the racks that liquid cools, at %1 kW each. None is in "
                 "reserve, and pipes are not counted.")
          .arg(part.capacity);
    case PartKind::PowerCord:
      return Tr::tr("One for each supply. Where their number is not known, two for each 3.6 kW.");
    case PartKind::Tap:
      return Tr::tr("Tapped links on each: %1.").arg(part.capacity);
    case PartKind::Licence:
    case PartKind::Support:
    case PartKind::Telemetry:
      return Tr::tr("Counted as its name says, over the groups that it applies to.");
    case PartKind::Service:
      return Tr::tr("As set, or else 5 days and 5 more for each doubling from 128 GPUs.");
    case PartKind::Spare:
      return Tr::tr("The share of spares that is set, rounded up for each part and length.");
    default:
      return {};
  }
}

}  // namespace

std::vector<Reason> reasonsOf(const Scenario& scenario) {
  const Design& design = scenario.design;
  std::vector<Reason> reasons;
  try {
    if (design.isSized) reasons = explainSizing(scenario.settings, scenario.catalog);
  } catch (const InputError& error) {
    // A part was edited since the design was sized.
    reasons.push_back({{}, error.message()});
  }
  std::erase_if(reasons, [&](const Reason& reason) {
    return !reason.subject.isNull() && subjectName(design, reason.subject).isEmpty();
  });
  const auto noteHandEdit = [&](const auto& item) {
    if (item.id.isDrawn()) reasons.push_back({item.id, Tr::tr("Drawn or imported, not sized.")});
    if (item.pins.size() > item.pins.count(Pin::Name))
      reasons.push_back(
          {item.id, Tr::tr("That is what sizing chose; it has since been changed by hand.")});
  };
  std::ranges::for_each(design.groups, noteHandEdit);
  std::ranges::for_each(design.bundles, noteHandEdit);
  return reasons;
}

QString subjectName(const Design& design, const ItemId& id) {
  if (const Group* group = design.group(id)) return group->name;
  if (const Bundle* bundle = design.bundle(id))
    return design.group(bundle->lower)->name + " – " + design.group(bundle->upper)->name;
  return design.block(id) != nullptr ? design.block(id)->name : QString();
}

QStringList explainLine(const BomLine& line, const Inventory& inventory,
                        const std::vector<Reason>& reasons) {
  QStringList sentences;
  if (const QString rule = countingRule(line, inventory.facility); !rule.isEmpty())
    sentences << rule;
  if (line.part->kind == PartKind::Spare || line.part->basis) return sentences;
  for (const Reason& reason : reasons) {
    if (line.subjects.contains(reason.subject))
      sentences << subjectName(inventory.fabric.design, reason.subject) + ": " + reason.text;
  }
  return sentences;
}

}  // namespace weft
