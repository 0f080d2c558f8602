#include "model/physical/fabric/port_names.h"

#include <QHash>

#include "model/core/settings/addressing_settings.h"
#include "model/physical/fabric/hosts.h"

namespace weft {
namespace {

QString positionPrefix(PortUse use) {
  switch (use) {
    case PortUse::Data:
      break;
    case PortUse::Fabric:
      return "fab";
    case PortUse::Management:
      return "mgmt";
    case PortUse::Storage:
      return "st";
    case PortUse::Frontend:
      return "fe";
    case PortUse::Console:
      return "con";
  }
  return "p";
}

int electricalLanes(const PortBank& bank) {
  if (bank.cageType.startsWith("OSFP") || bank.cageType.startsWith("QSFP-DD")) return 8;
  if (bank.cageType.startsWith("QSFP")) return 4;
  return bank.cageRate >= gbps(400) ? 8 : 1;
}

/// A port with the counts that systems name it by, all from 0.
struct PortPlace {
  const Part& part;
  const PortBank& bank;
  BitRate rate;
  int link = 0;        ///< in its cage
  int links = 1;       ///< of its cage
  int cage = 0;        ///< among those of its use
  int cageOfRate = 0;  ///< among those of its use and speed
  int lanesBefore = 0;

  PortPlace(const Part& owner, Port port, BitRate linkRate)
      : part(owner),
        bank(owner.banks[port.bank]),
        rate(linkRate),
        link(port.lane),
        links(bank.portsPerCage(linkRate)),
        cage(port.cage),
        cageOfRate(port.cage),
        lanesBefore(port.cage * electricalLanes(bank)) {
    for (const PortBank& before : std::span(owner.banks).first(port.bank)) {
      if (before.use != bank.use) continue;
      cage += before.cages;
      cageOfRate += before.cageRate == bank.cageRate ? before.cages : 0;
      lanesBefore += before.cages * electricalLanes(before);
    }
  }

  [[nodiscard]] int firstLane() const { return link * std::max(1, electricalLanes(bank) / links); }
  /// Empty for a cage that is not split.
  [[nodiscard]] QString split(QChar mark, int first) const {
    return links > 1 ? mark + QString::number(link + first) : QString();
  }
};

QString nameByPosition(const PortPlace& place) {
  const PortUse use = place.bank.use;
  const int first = use == PortUse::Management || use == PortUse::Console ? 0 : 1;
  return positionPrefix(use) + QString::number(place.cage + first) + place.split('s', 1);
}

QString eosName(const PortPlace& place) {
  QString cage = QString::number(place.cage + 1);
  if (!place.part.components.empty()) {
    constexpr int firstLineCard = 3;  // after the two supervisors
    const int perCard = std::max(1, place.bank.cages / place.part.components.front().count);
    cage = QString("%1/%2").arg(firstLineCard + place.cage / perCard).arg(place.cage % perCard + 1);
  }
  if (electricalLanes(place.bank) == 1) return "Ethernet" + cage;
  return "Ethernet" + cage + '/' + QString::number(place.firstLane() + 1);
}

QString vrpName(const PortPlace& place) {
  const int speed = qRound(inGbps(place.bank.cageRate));
  return (speed > 1 ? QString::number(speed) : QString()) + "GE1/0/" +
         QString::number(place.cageOfRate + 1) + place.split(':', 1);
}

QString comwareName(const PortPlace& place) {
  static const QHash<int, QString> types{{1, "GigabitEthernet"},  {10, "Ten-GigabitEthernet"},
                                         {25, "Twenty-FiveGigE"}, {40, "FortyGigE"},
                                         {50, "FiftyGigE"},       {100, "HundredGigE"},
                                         {200, "TwoHundredGigE"}, {400, "FourHundredGigE"}};
  const int speed = qRound(inGbps(place.bank.cageRate) / place.links);
  return types.value(speed, QString::number(speed) + "GE") + "1/0/" +
         QString::number(place.cage + 1) + place.split(':', 1);
}

/// A twin-port cage has two ports, and each of them may be split again.
QString infiniBandName(const PortPlace& place, const QString& stem, QChar portMark,
                       QChar splitMark) {
  const int ports = std::clamp(qRound(place.bank.cageRate / place.bank.portRate), 1, place.links);
  const int linksPerPort = place.links / ports;
  QString name = stem + QString::number(place.cage + 1);
  if (ports > 1) name += portMark + QString::number(place.link / linksPerPort + 1);
  if (linksPerPort > 1) name += splitMark + QString::number(place.link % linksPerPort + 1);
  return name;
}

QString dataPortName(const PortPlace& place, PortNaming naming) {
  switch (naming) {
    case PortNaming::Position:
      break;
    case PortNaming::Cumulus:
      return "swp" + QString::number(place.cage + 1) + place.split('s', 0);
    case PortNaming::Sonic:
      return "Ethernet" + QString::number(place.lanesBefore + place.firstLane());
    case PortNaming::Eos:
      return eosName(place);
    case PortNaming::Nxos:
      return "Ethernet1/" + QString::number(place.cage + 1) + place.split('/', 1);
    case PortNaming::Junos:
      return "et-0/0/" + QString::number(place.cage) + place.split(':', 0);
    case PortNaming::Vrp:
      return vrpName(place);
    case PortNaming::Comware:
      return comwareName(place);
    case PortNaming::MlnxOs:
      return infiniBandName(place, "IB1/", '/', '/');
    case PortNaming::Nvos:
      return infiniBandName(place, "sw", 'p', 's');
  }
  return nameByPosition(place);
}

QString managementPortName(PortNaming naming) {
  switch (naming) {
    case PortNaming::Position:
    case PortNaming::Nxos:
    case PortNaming::MlnxOs:
      break;
    case PortNaming::Cumulus:
    case PortNaming::Sonic:
    case PortNaming::Nvos:
      return "eth0";
    case PortNaming::Eos:
      return "Management1";
    case PortNaming::Junos:
      return "re0:mgmt-0";
    case PortNaming::Vrp:
      return "MEth0/0/0";
    case PortNaming::Comware:
      return "M-GigabitEthernet0/0/0";
  }
  return "mgmt0";
}

bool isForInfiniBand(PortNaming naming) {
  return naming == PortNaming::MlnxOs || naming == PortNaming::Nvos;
}

/// A project stored before parts had a system takes that of the part that it copied.
PortNaming namingInCatalog(const Part& part) {
  if (part.portNaming) return *part.portNaming;
  const Part* shipped = Catalog::shipped().find(part.id);
  const bool isSame = shipped != nullptr && shipped->vendor == part.vendor;
  return isSame ? shipped->portNaming.value_or(PortNaming::Position) : PortNaming::Position;
}

}  // namespace

QString portName(const Part& part, Port port, BitRate rate, PortNaming naming) {
  const PortPlace place(part, port, rate);
  if (place.bank.use == PortUse::Data) return dataPortName(place, naming);
  if (place.bank.use == PortUse::Management && place.cage == 0) return managementPortName(naming);
  return nameByPosition(place);
}

PortNamer::PortNamer(const Fabric& fabric, const Settings& settings, PortsFor use)
    : fabric_(fabric) {
  using enum PortNaming;
  const std::optional<PortNaming> asked =
      use == PortsFor::Position ? std::optional(Position) : settings.find(setting::portNames);
  namesTrays_ = asked != Position;
  for (const Group& group : fabric.design.groups) {
    const Part& part = fabric.catalog.at(group.part);
    PortNaming naming = namingInCatalog(part);
    const bool canRunIt = asked && part.kind == PartKind::Switch &&
                          isForInfiniBand(*asked) == (part.transport == Transport::InfiniBand);
    if (canRunIt || asked == Position) naming = *asked;
    if (use == PortsFor::Frr && naming != Position && naming != Cumulus) naming = Sonic;
    namingOfGroup_.push_back(naming);
  }
}

QString PortNamer::name(Port port, BitRate rate) const {
  const Device& device = fabric_.devices[port.device];
  const std::optional<int> tray = namesTrays_ ? trayOf(fabric_, port) : std::nullopt;
  if (!tray) return portName(*device.part, port, rate, namingOfGroup_[device.group]);
  const int cagesPerTray = fabric_.bankOf(port).cages / hostsIn(*device.part);
  port.cage = static_cast<std::int16_t>(port.cage % cagesPerTray);
  return "tray" + QString::number(*tray + 1) + '-' +
         portName(*device.part, port, rate, PortNaming::Position);
}

}  // namespace weft
