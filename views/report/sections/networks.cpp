#include <map>

#include "model/catalog/blueprint.h"
#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "views/report/design_pictures.h"
#include "views/report/narrative.h"
#include "views/report/phrases.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

QString purposeOf(Network network) {
  switch (network) {
    case Network::Compute:
      return Tr::tr(
          "The compute network carries the traffic between GPUs, and so sets the pace of a job.");
    case Network::Storage:
      return Tr::tr("The storage network carries training data and checkpoints.");
    case Network::Frontend:
      return Tr::tr("The front-end network carries logins, job control and users' requests.");
    case Network::OutOfBand:
      return Tr::tr("The out-of-band network reaches the management ports of the devices.");
  }
  return {};
}

/// A row for each tier and model, however many groups a drawn or imported design has.
Table switchTable(const Inventory& inventory) {
  struct Tally {
    qint64 switches = 0;
    qint64 cages = 0;
    qint64 cagesUsed = 0;
    std::optional<double> oversubscription;
  };
  const Fabric& fabric = inventory.fabric;
  std::map<std::tuple<Network, Role, QString>, Tally> tallies;
  for (int i = 0; i < countOf(fabric.design.groups); ++i) {
    const Group& group = fabric.design.groups[i];
    if (!isSwitch(group.role)) continue;
    Tally& tally = tallies[{group.network, group.role, group.part}];
    tally.switches += group.count;
    tally.cages += inventory.usage[i].cages;
    tally.cagesUsed += inventory.usage[i].cagesUsed;
    tally.oversubscription = std::max(tally.oversubscription, inventory.usage[i].oversubscription);
  }
  Table table{{Tr::tr("Tier"), Tr::tr("Switch"), Tr::tr("Ports"), Tr::tr("Count"),
               Tr::tr("Ports in use"), Tr::tr("Oversubscription")}};
  for (const auto& [key, tally] : tallies) {
    const auto& [network, role, id] = key;
    const Part& part = fabric.catalog.at(id);
    table.add(
        {tierTitle(network, role), partTitle(part), part.portSummary(),
         Value::count(tally.switches),
         Value::count(tally.cagesUsed)
             .shownAs(
                 Tr::tr("%1 of %2").arg(formatCount(tally.cagesUsed), formatCount(tally.cages))),
         Value::in(Unit::Ratio,
                   network != Network::OutOfBand ? tally.oversubscription : std::nullopt)});
  }
  return table;
}

/// Empty if it has no links.
QString networkPoint(const Fabric& fabric, Network network) {
  const auto links = std::ranges::count(fabric.links, network, &Link::network);
  if (links == 0) return {};
  const auto switches = std::ranges::count_if(fabric.devices, [&](const Device& device) {
    return device.network == network && isSwitch(device.role);
  });
  const QString linkCount = counted(links, Tr::tr("%1 link"), Tr::tr("%1 links"));
  if (switches > 0)
    return paragraphOf({purposeOf(network),
                        Tr::tr("It has %1 and %2.")
                            .arg(switches == 1 ? Tr::tr("one switch")
                                               : Tr::tr("%1 switches").arg(formatCount(switches)),
                                 linkCount)});
  const Device& peer =
      fabric.devices[std::ranges::find(fabric.links, network, &Link::network)->upper.device];
  return paragraphOf(
      {purposeOf(network), isSwitch(peer.role)
                               ? Tr::tr("It has %1, on the switches of the %2 network.")
                                     .arg(linkCount, networkTitle(peer.network).toLower())
                               : Tr::tr("It has %1.").arg(linkCount)});
}

void writeNetworks(const Source& source, Section& section) {
  const Inventory& inventory = source.inventory();
  if (inventory.fabric.devices.empty()) return;
  section.add(Paragraph{paragraphOf(whatIsBuilt(source))});
  if (const QStringList reasons = whyThisDesign(source); !reasons.isEmpty()) {
    section.add(Heading{Tr::tr("Why this design")});
    section.add(Bullets{reasons});
  }
  if (const auto blueprint = findBlueprint(source.settings().text(setting::blueprint));
      blueprint && !blueprint->source.isEmpty())
    section.add(Paragraph{
        paragraphOf({Tr::tr("Source of the architecture: %1.").arg(catalogText(blueprint->source)),
                     catalogText(blueprint->note)}),
        true});
  section.add(designPicture(source));
  QStringList points;
  for (const Network network :
       {Network::Compute, Network::Storage, Network::Frontend, Network::OutOfBand})
    points << networkPoint(inventory.fabric, network);
  points.removeAll(QString());
  if (points.isEmpty()) return;
  section.add(Heading{Tr::tr("The networks and their switches")});
  section.add(Bullets{points});
  section.add(switchTable(inventory));
}

const ReportSection networksSection({ReportPart::Networks, QT_TRANSLATE_NOOP("Weft", "The design"),
                                     300, writeNetworks});

}  // namespace
}  // namespace weft::report
