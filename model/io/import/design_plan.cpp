#include "model/io/import/design_plan.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/csv_writer.h"
#include "model/io/writers/names.h"
#include "model/physical/fabric/given_names.h"

namespace weft {

CablePlan planOf(const Scenario& scenario, const Inventory& inventory) {
  const Fabric& fabric = inventory.fabric;
  const GivenNames given = givenNames(scenario, fabric);
  const Project project = Project::of(scenario);
  const Names own({project, scenario, inventory});
  const Names positions({project, scenario, inventory}, anyName, anyName, PortsFor::Position);
  CablePlan plan{Tr::tr("the design"), "design", fabric.transport()};
  for (int index = 0; index < countOf(fabric.devices); ++index) {
    const Device& device = fabric.devices[index];
    const bool isHost = !isSwitch(device.role);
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
    plan.cables.back().positions = {positions.lowerPort(index), positions.upperPort(index)};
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
