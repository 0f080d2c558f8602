#include "model/physical/fabric/given_names.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {

void applyGivenNames(Fabric& fabric, const Scenario& scenario) {
  const auto& groups = scenario.importedNames.groups;
  if (!groups.isEmpty()) fabric.givenNames.resize(fabric.design.groups.size());
  for (const auto& [id, devices] : groups) {
    if (const Group* group = std::as_const(fabric.design).group(id))
      fabric.givenNames[group - fabric.design.groups.data()] = devices;
  }
}

QStringList givenNamesOfTier(const Fabric& fabric, Role role) {
  QStringList names;
  bool areNumbered = true;
  for (int i = 0; !fabric.givenNames.empty() && i < countOf(fabric.devices); ++i) {
    const Device& device = fabric.devices[i];
    if (device.network != Network::Compute || device.role != role) continue;
    names << fabric.deviceName(i);
    areNumbered =
        areNumbered && names.back() == nameOf(role) + u'-' + QString::number(names.size());
  }
  return areNumbered ? QStringList() : names;
}

GivenNames givenNames(const Scenario& scenario, const Fabric& fabric) {
  GivenNames given;
  for (int device = 0; device < countOf(fabric.devices); ++device)
    given.devices << fabric.deviceName(device);
  given.ports.resize(2 * qsizetype{countOf(fabric.links)});
  const auto& [groups, cables] = scenario.importedNames;
  if (cables.isEmpty()) return given;

  QList<int> deviceAt;
  for (const auto& [id, devices] : groups) {
    const IndexRange range = fabric.devicesOf(id);
    for (int ordinal = 0; ordinal < countOf(devices); ++ordinal)
      deviceAt << (ordinal < range.count ? range.first + ordinal : -1);
  }
  QHash<std::pair<int, int>, QList<const ImportedNames::OfCable*>> unused;
  for (const ImportedNames::OfCable& cable : cables)
    unused[{deviceAt.value(cable.lower.place, -1), deviceAt.value(cable.upper.place, -1)}]
        << &cable;
  for (qsizetype link = 0; link < countOf(fabric.links); ++link) {
    const auto found =
        unused.find({fabric.links[link].lower.device, fabric.links[link].upper.device});
    if (found == unused.end() || found->isEmpty()) continue;
    const auto& [lower, upper] = *found->takeFirst();
    if (!lower.port.isEmpty()) given.ports[2 * link] = lower.port;
    if (!upper.port.isEmpty()) given.ports[2 * link + 1] = upper.port;
  }
  return given;
}

GivenNameLookup::GivenNameLookup(const Scenario& scenario)
    : cables_(scenario.importedNames.cables) {
  int listed = 0;
  for (const auto& [id, devices] : scenario.importedNames.groups) {
    groups_.insert(id.text, {listed, devices});
    listed += countOf(devices);
  }
}

QString GivenNameLookup::device(const Group& group, int ordinal) const {
  const QString given = groups_.value(group.id.text).devices.value(ordinal);
  return given.isEmpty() ? group.deviceName(ordinal) : given;
}

int GivenNameLookup::placeOf(const Fabric& fabric, int device) const {
  const NamedGroup group = groups_.value(fabric.groupOf(device).id.text);
  const int ordinal = fabric.devices[device].ordinal;
  return ordinal < group.devices.size() ? group.firstPlace + ordinal : -1;
}

std::array<QString, 2> GivenNameLookup::ends(const Fabric& fabric, int link) const {
  const int lower = fabric.links[link].lower.device;
  const int upper = fabric.links[link].upper.device;
  std::array names{device(fabric.groupOf(lower), fabric.devices[lower].ordinal),
                   device(fabric.groupOf(upper), fabric.devices[upper].ordinal)};
  const std::array places{placeOf(fabric, lower), placeOf(fabric, upper)};
  if (places[0] < 0 || places[1] < 0) return names;
  auto earlierParallels =
      std::count_if(fabric.links.begin(), fabric.links.begin() + link, [&](const Link& other) {
        return other.lower.device == lower && other.upper.device == upper;
      });
  const auto withPort = [](const QString& name, const ImportedNames::End& end) {
    return end.port.isEmpty() ? name : Tr::tr("%1 [%2]").arg(name, end.port);
  };
  auto cable = std::partition_point(cables_.begin(), cables_.end(), [&](const auto& listed) {
    return listed.lower.place < places[0];
  });
  for (; cable != cables_.end() && cable->lower.place == places[0]; ++cable) {
    if (cable->upper.place == places[1] && earlierParallels-- == 0)
      return {withPort(names[0], cable->lower), withPort(names[1], cable->upper)};
  }
  return names;
}

}  // namespace weft
