#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/report/network_diagram.h"
#include "views/report/phrases.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

QString purposeOf(Network network) {
  switch (network) {
    case Network::Compute:
      return Tr::tr("It carries the traffic between GPUs, and so sets the pace of a job.");
    case Network::Storage:
      return Tr::tr("It carries training data and checkpoints.");
    case Network::Frontend:
      return Tr::tr("It carries logins, job control and other services.");
    case Network::OutOfBand:
      return Tr::tr("It reaches the management ports, even when the other networks are down.");
  }
  return {};
}

/// A row for each tier and model, however many groups a drawn or imported design has.
Table switchTable(const Inventory& inventory, Network network) {
  struct Tally {
    qint64 switches = 0;
    qint64 cages = 0;
    qint64 cagesUsed = 0;
    std::optional<double> oversubscription;
  };
  const Fabric& fabric = inventory.fabric;
  std::map<std::pair<Role, QString>, Tally> tallies;
  for (int i = 0; i < countOf(fabric.design.groups); ++i) {
    const Group& group = fabric.design.groups[i];
    if (group.network != network || !isSwitch(group.role)) continue;
    Tally& tally = tallies[{group.role, group.part}];
    tally.switches += group.count;
    tally.cages += inventory.usage[i].cages;
    tally.cagesUsed += inventory.usage[i].cagesUsed;
    tally.oversubscription = std::max(tally.oversubscription, inventory.usage[i].oversubscription);
  }
  Table table{{Tr::tr("Tier"), Tr::tr("Switch"), Tr::tr("Ports"), Tr::tr("Count"),
               Tr::tr("Cages in use"), Tr::tr("Oversubscription")}};
  for (const auto& [key, tally] : tallies) {
    const Part& part = fabric.catalog.at(key.second);
    const bool showsRatio = tally.oversubscription && network != Network::OutOfBand;
    table.add(
        {roleTitle(key.first), part.name(), part.portSummary(), Value::count(tally.switches),
         Value::count(tally.cagesUsed)
             .shownAs(
                 Tr::tr("%1 of %2").arg(formatCount(tally.cagesUsed), formatCount(tally.cages))),
         Value::in(Unit::Ratio, showsRatio ? tally.oversubscription : std::nullopt)});
  }
  return table;
}

QString withBoxNote(const QString& caption, const NetworkView& view) {
  return view.isCrowded() ? caption + ' ' + Tr::tr("A box marked × stands for that many devices.")
                          : caption;
}

/// Closer and closer views, for as long as the one before had to group its devices.
void addCloseUps(Section& section, NetworkView view) {
  for (int depth = 1; view.isCrowded(); ++depth) {
    const int servers = countOf(view.tier(0));
    const NetworkView part = view.firstIsland();
    if (part.links().empty() || countOf(part.tier(0)) == servers) return;
    const QString caption =
        part.tier(2).empty()
            ? Tr::tr("A closer view: the first %1, and the leaves that they share.")
            : Tr::tr("A closer view: the first %1, under their own spines.");
    section.add(
        Picture{"compute-detail-" + QString::number(depth),
                withBoxNote(caption.arg(countedDevices(countOf(part.tier(0)), Role::Server)), part),
                part.diagram()});
    view = part;
  }
}

void writeNetworks(const Source& source, Section& section) {
  const Inventory& inventory = source.inventory();
  for (const Network network :
       {Network::Compute, Network::Storage, Network::Frontend, Network::OutOfBand}) {
    const NetworkView view(inventory.fabric, network);
    if (view.links().empty()) continue;
    const QString title = Tr::tr("%1 network").arg(networkTitle(network));
    const int switches = countOf(view.tier(1)) + countOf(view.tier(2)) + countOf(view.tier(3));
    section.add(Heading{title});
    section.add(
        Paragraph{Tr::tr("This network has %1 and %2.")
                      .arg(counted(switches, Tr::tr("%1 switch"), Tr::tr("%1 switches")),
                           counted(countOf(view.links()), Tr::tr("%1 link"), Tr::tr("%1 links"))) +
                  ' ' + purposeOf(network)});
    section.add(Picture{nameOf(network), withBoxNote(title + '.', view), view.diagram()});
    if (network == Network::Compute) addCloseUps(section, view);
    section.add(switchTable(inventory, network));
  }
}

const ReportSection networksSection({ReportPart::Networks, QT_TRANSLATE_NOOP("Weft", "Networks"),
                                     300, writeNetworks});

}  // namespace
}  // namespace weft::report
