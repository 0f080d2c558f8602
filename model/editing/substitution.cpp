#include "model/editing/substitution.h"

#include "model/core/error.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/physical/bom/media_choice.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

bool isMadeBy(const Part& part, const QString& vendor) {
  return part.vendor.compare(vendor, Qt::CaseInsensitive) == 0;
}

/// The vendor's smallest switch that has at least the old one's ports at every speed.
const Part* nearestSwitch(const Part& old, const Catalog& catalog, const QString& vendor) {
  const PortBank& needed = old.mainBank();
  const auto throughput = [](const Part* part) {
    return part->mainBank().cageRate * part->mainBank().cages;
  };
  const Part* best = nullptr;
  for (const Part* part : catalog.ofKind(PartKind::Switch)) {
    const PortBank& bank = part->mainBank();
    const auto hasPortsAt = [&](BitRate rate) { return bank.ports(rate) >= needed.ports(rate); };
    const bool matches = isMadeBy(*part, vendor) && part->transport == old.transport &&
                         (bank.cageType == "RJ45") == (needed.cageType == "RJ45") &&
                         hasPortsAt(needed.portRate) && hasPortsAt(needed.portRate / 2);
    if (matches && (best == nullptr || throughput(part) < throughput(best))) best = part;
  }
  return best;
}

}  // namespace

QStringList moveToVendor(Scenario& scenario, const QString& vendor) {
  const QStringList vendors = scenario.catalog.switchVendors();
  if (!vendors.contains(vendor, Qt::CaseInsensitive))
    throw InputError(Tr::tr("The catalog has no switch from \"%1\". It has: %2.")
                         .arg(vendor.left(60), vendors.join(", ")));
  Design& design = scenario.design;
  std::vector<Assignment> assignments{{setting::vendor.key, vendor}};
  if (const Group* leaves = design.group(sized::leaves))
    assignments.push_back(
        {setting::transport.key,
         nameOf(scenario.catalog.at(leaves->part).transport.value_or(Transport::Roce))});
  for (Group& group : design.groups) {
    const Part& part = scenario.catalog.at(group.part);
    if (part.kind != PartKind::Switch || isMadeBy(part, vendor) ||
        !(group.id.isDrawn() || group.pins.contains(Pin::Part)))
      continue;
    if (const Part* match = nearestSwitch(part, scenario.catalog, vendor)) group.part = match->id;
  }
  QStringList unmatched = applySettings(scenario, assignments);
  for (const Group& group : design.groups) {
    const Part& part = scenario.catalog.at(group.part);
    if (part.kind == PartKind::Switch && !isMadeBy(part, vendor))
      unmatched
          << Tr::tr("%1 has no match for %2, which uses %3.").arg(vendor, group.name, part.name());
  }
  for (Bundle& bundle : design.bundles) {
    const Part* media = scenario.catalog.find(bundle.media);
    if (media == nullptr || isMadeBy(*media, vendor) ||
        !vendors.contains(media->vendor, Qt::CaseInsensitive))
      continue;
    unmatched << Tr::tr("%1, which you had chosen, gives way to the cheapest that fits.")
                     .arg(media->name());
    bundle.media.clear();
  }
  if (std::ranges::none_of(scenario.catalog.all(), [&](const Part* part) {
        return part->media && isMadeBy(*part, vendor);
      }))
    unmatched
        << Tr::tr("The catalog has no optics or cables from %1, so they are generic.").arg(vendor);
  return unmatched;
}

void chooseMedia(Scenario& scenario, const ItemId& bundle, const QString& media) {
  Bundle* links = scenario.design.bundle(bundle);
  if (links == nullptr)
    throw InputError(Tr::tr("The design has no links \"%1\".").arg(bundle.text.left(60)));
  const Part* part = scenario.catalog.find(media);
  if (!media.isEmpty() && !mediaClasses().contains(media) &&
      (part == nullptr || !part->media || part->kind == PartKind::Trunk))
    throw InputError(Tr::tr("\"%1\" is neither the id of a module or cable nor one of %2.")
                         .arg(media.left(60), mediaClasses().join(", ")));
  links->media = media;
}

}  // namespace weft
