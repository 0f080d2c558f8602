#include "model/physical/bom/failure_site.h"

#include <algorithm>

#include <QStringList>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/fabric/given_names.h"

namespace weft {
namespace {

DeviceId idOfDevice(const Fabric& fabric, int device) {
  return {fabric.groupOf(device).id, fabric.devices[device].ordinal};
}

std::optional<int> deviceWithId(const Fabric& fabric, const DeviceId& id) {
  const IndexRange range = fabric.devicesOf(id.group);
  return id.ordinal < range.count ? std::optional(range.first + id.ordinal) : std::nullopt;
}

template <class Predicate>
std::vector<int> linksWhere(const Fabric& fabric, Predicate isWanted) {
  std::vector<int> links;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    if (isWanted(fabric.links[i])) links.push_back(i);
  }
  return links;
}

std::vector<int> linksBetween(const Fabric& fabric, int a, int b) {
  return linksWhere(fabric, [&](const Link& link) {
    return std::minmax(link.lower.device, link.upper.device) == std::minmax(a, b);
  });
}

const Port& portOn(const Link& link, int device) {
  return link.upper.device == device ? link.upper : link.lower;
}

std::vector<int> linksInCage(const Fabric& fabric, Port port) {
  return linksWhere(fabric, [&](const Link& link) {
    const Port& end = portOn(link, port.device);
    return end.device == port.device && end.bank == port.bank && end.cage == port.cage;
  });
}

/// The links between two rooms fill one trunk cable of the bill of materials after another.
std::vector<int> linksInTrunk(const Inventory& inventory, int member) {
  const Fabric& fabric = inventory.fabric;
  const auto roomsOf = [&](const Link& link) -> std::pair<int, int> {
    return std::minmax({inventory.facility.roomOf(link.lower.device),
                        inventory.facility.roomOf(link.upper.device)});
  };
  const Link& given = fabric.links[member];
  if (!inventory.facility.crossesRooms(given)) return {};
  std::vector<int> links = linksWhere(fabric, [&](const Link& link) {
    return link.network == given.network && roomsOf(link) == roomsOf(given);
  });
  qint64 fibres = 0;
  for (const TrunkRun& run : inventory.cabling.trunks) {
    if (run.network == given.network && std::pair(run.fromRoom, run.toRoom) == roomsOf(given))
      fibres += run.fibres;
  }
  const auto bought = std::ranges::find(inventory.bom.lines, PartKind::Trunk,
                                        [](const BomLine& line) { return line.part->kind; });
  if (fibres == 0 || bought == inventory.bom.lines.end()) return links;
  const qint64 each = std::max<qint64>(1, bought->part->capacity * std::ssize(links) / fibres);
  const qint64 first = (std::ranges::find(links, member) - links.begin()) / each * each;
  return {links.begin() + first, links.begin() + std::min<qint64>(first + each, countOf(links))};
}

int deviceNamed(const Scenario& scenario, const Fabric& fabric, const QString& text) {
  const QString name = text.trimmed();
  const GivenNameLookup given(scenario);
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    if (fabric.deviceName(i) == name ||
        given.device(fabric.groupOf(i), fabric.devices[i].ordinal) == name)
      return i;
  }
  throw InputError(Tr::tr("The design has no device called \"%1\".").arg(name.left(60)));
}

Failure trunkOfRoom(const Inventory& inventory, const QString& name) {
  const Facility& facility = inventory.facility;
  const std::vector<int> links = linksWhere(inventory.fabric, [&](const Link& link) {
    return link.network == Network::Compute && facility.crossesRooms(link) &&
           (facility.roomName(facility.roomOf(link.lower.device)) == name ||
            facility.roomName(facility.roomOf(link.upper.device)) == name);
  });
  if (!links.empty()) return failureOfLink(inventory.fabric, links.front(), FailedPart::Trunk);
  QStringList rooms;
  for (const Room& room : facility.roomDetails) rooms << room.name.text();
  throw InputError(Tr::tr("No trunk leads to a room called \"%1\". The rooms are: %2.")
                       .arg(name.left(60), rooms.join(", ")));
}

QString nameOfPart(const Failure& failure, const Scenario& scenario, const Inventory& inventory) {
  const Fabric& fabric = inventory.fabric;
  const auto nameOfDevice = [&](const DeviceId& id) {
    const Group* group = fabric.design.group(id.group);
    return group != nullptr ? GivenNameLookup(scenario).device(*group, id.ordinal) : id.group.text;
  };
  QString device = nameOfDevice(failure.device);
  if (failure.part == FailedPart::Device) return device;
  QString ends = nameOfDevice(failure.peer) + " ↔ " + device;
  if (failure.part == FailedPart::Line) return Tr::tr("Every link of %1").arg(ends);
  const std::vector<int> links = siteOf(failure, inventory).links;
  if (failure.part == FailedPart::Link || links.empty()) {
    return failure.parallel == 0
               ? ends
               : Tr::tr("Link %1 of %2").arg(QString::number(failure.parallel + 1), ends);
  }
  const Link& link = fabric.links[links.front()];
  if (failure.part == FailedPart::Port) {
    const int cage = portOn(link, *deviceWithId(fabric, failure.device)).cage;
    return Tr::tr("Port %1 of %2").arg(QString::number(cage + 1), device);
  }
  const Facility& facility = inventory.facility;
  return Tr::tr("A trunk of %1 links from %2 to %3")
      .arg(formatCount(countOf(links)), facility.roomName(facility.roomOf(link.lower.device)),
           facility.roomName(facility.roomOf(link.upper.device)));
}

}  // namespace

Failure failureOfDevice(const Fabric& fabric, int device) {
  return {.device = idOfDevice(fabric, device)};
}

Failure failureOfLink(const Fabric& fabric, int link, FailedPart part) {
  const Link& ends = fabric.links[link];
  const std::vector<int> all = linksBetween(fabric, ends.lower.device, ends.upper.device);
  return {.part = part,
          .device = idOfDevice(fabric, ends.upper.device),
          .peer = idOfDevice(fabric, ends.lower.device),
          .parallel = static_cast<int>(std::ranges::find(all, link) - all.begin())};
}

Failure failureNamed(const Scenario& scenario, const Inventory& inventory, const QString& text,
                     FailedPart part) {
  const Fabric& fabric = inventory.fabric;
  const QStringList words = text.split(',');
  if (words.size() == 1 && part == FailedPart::Trunk) return trunkOfRoom(inventory, text.trimmed());
  if (words.size() == 1 && part == FailedPart::Link)
    return failureOfDevice(fabric, deviceNamed(scenario, fabric, text));
  if (words.size() < 2 || words.size() > 3)
    throw InputError(Tr::tr("\"%1\" names no link. Give its two ends, as in leaf-1,spine-2.")
                         .arg(text.left(60)));
  const int first = deviceNamed(scenario, fabric, words[0]);
  const std::vector<int> links =
      linksBetween(fabric, first, deviceNamed(scenario, fabric, words[1]));
  const QString which = words.value(2, "1").trimmed();
  const bool isLine = which == "all" && part == FailedPart::Link;
  const int number = isLine ? 1 : which.toInt();
  if (number < 1 || number > countOf(links))
    throw InputError(Tr::tr("\"%1\" names no link. Links between these two: %2.")
                         .arg(text.left(60), formatCount(countOf(links))));
  Failure failure = failureOfLink(fabric, links[number - 1], isLine ? FailedPart::Line : part);
  if (part == FailedPart::Port && failure.device != idOfDevice(fabric, first))
    std::swap(failure.device, failure.peer);
  if (!siteOf(failure, inventory).exists())
    throw InputError(Tr::tr("That link stays in one room, so it is in no trunk."));
  return failure;
}

FailureSite siteOf(const Failure& failure, const Inventory& inventory) {
  const Fabric& fabric = inventory.fabric;
  const std::optional<int> device = deviceWithId(fabric, failure.device);
  if (!device) return {};
  if (failure.part == FailedPart::Device) {
    return {device, linksWhere(fabric, [&](const Link& link) {
              return portOn(link, *device).device == *device;
            })};
  }
  const std::optional<int> peer = deviceWithId(fabric, failure.peer);
  if (!peer) return {};
  const std::vector<int> line = linksBetween(fabric, *device, *peer);
  if (failure.part == FailedPart::Line) return {{}, line};
  if (failure.parallel >= countOf(line)) return {};
  const int link = line[failure.parallel];
  if (failure.part == FailedPart::Link) return {{}, {link}};
  return {{},
          failure.part == FailedPart::Port
              ? linksInCage(fabric, portOn(fabric.links[link], *device))
              : linksInTrunk(inventory, link)};
}

QString describeFailure(const Failure& failure, const Scenario& scenario,
                        const Inventory& inventory) {
  const QString part = nameOfPart(failure, scenario, inventory);
  if (failure.mode == FailureMode::Degraded)
    return Tr::tr("%1 runs at %2").arg(part, formatPercent(failure.share));
  return (failure.mode == FailureMode::Down ? Tr::tr("%1 is down") : Tr::tr("%1 flaps")).arg(part);
}

}  // namespace weft
