#include "model/io/import/given_names.h"

#include <QJsonArray>

#include "model/core/integers.h"
#include "model/core/json_reader.h"
#include "model/io/writers/csv_writer.h"
#include "model/io/writers/names.h"

namespace weft {
namespace {

const QString givenNamesKey = "variant.given-names";

int placeInEnd(const QString& end) {
  return QStringView(end).left(end.indexOf(u':')).toInt();
}

QString portInEnd(const QString& end) {
  return end.mid(end.indexOf(u':') + 1);
}

}  // namespace

// "groups" lists each group's device names. "ends" has two texts for each cable, as "7:swp1": the
// device's place among all those names, and its port. Cables are sorted by their first place.
void storeGivenNames(Scenario& scenario, const Grouping& grouping, const CablePlan& plan) {
  QJsonArray groups;
  std::vector<int> placeOf(plan.devices.size());
  int listed = 0;
  for (int group = 0; group < countOf(grouping.members); ++group) {
    QStringList names;
    for (const int device : grouping.members[group]) {
      names << plan.devices[device].name;
      placeOf[device] = listed++;
    }
    groups << QJsonObject{{"id", grouping.design.groups[group].id.text},
                          {"devices", QJsonArray::fromStringList(names)}};
  }
  std::vector<const PlanCable*> cables;
  cables.reserve(plan.cables.size());
  for (const PlanCable& cable : plan.cables) cables.push_back(&cable);
  // Parallel links get their names back in the order in which the design lays them.
  std::ranges::stable_sort(cables, [&](const PlanCable* a, const PlanCable* b) {
    const auto keyOf = [&](const PlanCable* cable) {
      return std::tuple(placeOf[cable->lower.device], *cable->network, -cable->rate->value());
    };
    return keyOf(a) != keyOf(b) ? keyOf(a) < keyOf(b)
                                : naturallyBefore(a->lower.port, b->lower.port);
  });
  QStringList ends;
  for (const PlanCable* cable : cables) {
    for (const CableEnd* end : {&cable->lower, &cable->upper})
      ends << QString::number(placeOf[end->device]) + u':' + end->port;
  }
  scenario.attachments.insert(givenNamesKey,
                              {{"groups", groups}, {"ends", QJsonArray::fromStringList(ends)}});
}

void applyGivenNames(Fabric& fabric, const Scenario& scenario) {
  const QJsonArray groups = scenario.attachments.value(givenNamesKey).value("groups").toArray();
  if (!groups.isEmpty()) fabric.givenNames.resize(fabric.design.groups.size());
  for (const QJsonValue stored : groups) {
    const Group* group = std::as_const(fabric.design).group({stored["id"].toString()});
    if (group == nullptr) continue;
    QStringList& names = fabric.givenNames[group - fabric.design.groups.data()];
    const QJsonArray devices = stored["devices"].toArray();
    for (const QJsonValue name : devices) names << name.toString();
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
  if (!scenario.attachments.contains(givenNamesKey)) return given;

  const JsonReader json(scenario.attachments.value(givenNamesKey), Tr::tr("The imported names"));
  QList<int> deviceAt;
  for (const JsonReader& group : json.objects("groups")) {
    const IndexRange range = fabric.devicesOf({group.text("id")});
    const int listed = countOf(group.texts("devices"));
    for (int ordinal = 0; ordinal < listed; ++ordinal)
      deviceAt << (ordinal < range.count ? range.first + ordinal : -1);
  }
  const QStringList ends = json.texts("ends");
  const auto deviceOf = [&](const QString& end) { return deviceAt.value(placeInEnd(end), -1); };
  QHash<std::pair<int, int>, QList<int>> unused;
  for (int i = 0; i + 1 < countOf(ends); i += 2)
    unused[{deviceOf(ends[i]), deviceOf(ends[i + 1])}] << i;
  for (int link = 0; link < countOf(fabric.links); ++link) {
    const auto found =
        unused.find({fabric.links[link].lower.device, fabric.links[link].upper.device});
    if (found == unused.end() || found->isEmpty()) continue;
    const int first = found->takeFirst();
    for (const int side : {0, 1}) {
      if (const QString port = portInEnd(ends[first + side]); !port.isEmpty())
        given.ports[2 * link + side] = port;
    }
  }
  return given;
}

GivenNameLookup::GivenNameLookup(const Scenario& scenario) {
  const QJsonObject stored = scenario.attachments.value(givenNamesKey);
  ends_ = stored["ends"].toArray();
  const QJsonArray groups = stored["groups"].toArray();
  int listed = 0;
  for (const QJsonValue group : groups) {
    const QJsonArray devices = group["devices"].toArray();
    groups_.insert(group["id"].toString(), {listed, devices});
    listed += static_cast<int>(devices.size());
  }
}

QString GivenNameLookup::device(const Group& group, int ordinal) const {
  const QString given = groups_.value(group.id.text).devices.at(ordinal).toString();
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
  const auto endOf = [&](int cable, int side) { return ends_.at(2 * cable + side).toString(); };
  const int cables = static_cast<int>(ends_.size() / 2);
  int cable = 0;
  for (int past = cables; cable < past;) {
    const int middle = (cable + past) / 2;
    if (placeInEnd(endOf(middle, 0)) < places[0]) {
      cable = middle + 1;
    } else {
      past = middle;
    }
  }
  for (; cable < cables && placeInEnd(endOf(cable, 0)) == places[0]; ++cable) {
    if (placeInEnd(endOf(cable, 1)) != places[1] || earlierParallels-- > 0) continue;
    for (const int side : {0, 1}) {
      const QString port = portInEnd(endOf(cable, side));
      if (!port.isEmpty()) names.at(side) = Tr::tr("%1 [%2]").arg(names.at(side), port);
    }
    break;
  }
  return names;
}

CablePlan planOf(const Scenario& scenario, const Inventory& inventory) {
  const Fabric& fabric = inventory.fabric;
  const GivenNames given = givenNames(scenario, fabric);
  const Project project = Project::of(scenario);
  const Names own({project, scenario, inventory});
  CablePlan plan{Tr::tr("the design"), "design", fabric.transport()};
  for (int index = 0; index < countOf(fabric.devices); ++index) {
    const Device& device = fabric.devices[index];
    const bool isHost = device.role < Role::Leaf;
    plan.devices.push_back({.name = given.devices[index],
                            .label = nameOf(device.role),
                            .model = device.part->name(),
                            .isServer = isHost,
                            .role = isHost ? Role::Server : device.role,
                            .network = device.network});
  }
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    const QString& lower = given.ports[2 * qsizetype{index}];
    const QString& upper = given.ports[2 * qsizetype{index} + 1];
    plan.cables.push_back({{link.lower.device, lower.isNull() ? own.lowerPort(index) : lower},
                           {link.upper.device, upper.isNull() ? own.upperPort(index) : upper},
                           0,
                           link.rate,
                           link.network});
  }
  return plan;
}

QByteArray cableSheetCsv(const CablePlan& plan) {
  CsvWriter csv;
  csv.texts({"a_device", "a_port", "b_device", "b_port", "speed_gbps", "network", "a_role",
             "b_role", "a_model", "b_model"})
      .endRow();
  for (const PlanCable& cable : plan.cables) {
    const PlanDevice& a = plan.devices[cable.lower.device];
    const PlanDevice& b = plan.devices[cable.upper.device];
    csv.texts({a.name, cable.lower.port, b.name, cable.upper.port}).number(inGbps(*cable.rate));
    csv.texts({nameOf(*cable.network), nameOf(*a.role), nameOf(*b.role), a.model, b.model})
        .endRow();
  }
  return csv.bytes();
}

}  // namespace weft
