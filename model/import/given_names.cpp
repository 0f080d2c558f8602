#include "model/import/given_names.h"

#include <QJsonArray>

#include "model/base/integers.h"
#include "model/base/json_reader.h"
#include "model/exchange/csv_writer.h"
#include "model/exchange/names.h"

namespace weft {
namespace {

const QString givenNamesKey = "variant.given-names";

}  // namespace

// "groups" lists each group's device names. "ends" has two texts for each cable, as "7:swp1": the
// device's place among all those names, and its port.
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
  std::ranges::stable_sort(cables, [](const PlanCable* a, const PlanCable* b) {
    const auto keyOf = [](const PlanCable* cable) {
      return std::tuple(cable->lower.device, *cable->network, -cable->rate->value());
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
    const QStringList names = group.texts("devices");
    for (int ordinal = 0; ordinal < countOf(names); ++ordinal) {
      deviceAt << (ordinal < range.count ? range.first + ordinal : -1);
      if (deviceAt.back() >= 0) given.devices[deviceAt.back()] = names[ordinal];
    }
  }
  const QStringList ends = json.texts("ends");
  const auto deviceOf = [&](const QString& end) {
    return deviceAt.value(QStringView(end).left(end.indexOf(u':')).toInt(), -1);
  };
  QHash<std::pair<int, int>, QList<int>> unused;
  for (int i = 0; i + 1 < countOf(ends); i += 2)
    unused[{deviceOf(ends[i]), deviceOf(ends[i + 1])}] << i;
  for (int link = 0; link < countOf(fabric.links); ++link) {
    const auto found =
        unused.find({fabric.links[link].lower.device, fabric.links[link].upper.device});
    if (found == unused.end() || found->isEmpty()) continue;
    const int first = found->takeFirst();
    for (const int side : {0, 1}) {
      const QString& end = ends[first + side];
      if (const QString port = end.mid(end.indexOf(u':') + 1); !port.isEmpty())
        given.ports[2 * link + side] = port;
    }
  }
  return given;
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
