#include <cmath>

#include "model/checks/checks.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/physical/fabric/expand.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

constexpr FindingKind rackOverloaded{
    "rack-overloaded", Severity::Error,
    QT_TRANSLATE_NOOP("Weft", "Racks are over their limit of %1"),
    QT_TRANSLATE_NOOP("Weft", "Rack %2 has %3. Racks over the limit: %4."), "%5"};
constexpr FindingKind roomOverloaded{
    "room-overloaded", Severity::Error, QT_TRANSLATE_NOOP("Weft", "%1 is overloaded"),
    QT_TRANSLATE_NOOP("Weft", "It draws %2, and a room may draw %3."), "%4"};
constexpr FindingKind needsLiquid{"needs-liquid", Severity::Error,
                                  QT_TRANSLATE_NOOP("Weft", "%1 needs liquid cooling"),
                                  QT_TRANSLATE_NOOP("Weft", "The site is cooled by air."),
                                  QT_TRANSLATE_NOOP("Weft", "Cool with liquid")};
constexpr FindingKind hotRacks{
    "beyond-air-cooling", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Racks are too hot for air alone"),
    QT_TRANSLATE_NOOP(
        "Weft", "The hottest gives off %1, and air takes about %2. Say how the site is cooled."),
    QT_TRANSLATE_NOOP("Weft", "Cool with liquid")};
constexpr FindingKind tooManyRacks{
    "too-many-racks", Severity::Error, QT_TRANSLATE_NOOP("Weft", "The design needs %1 racks"),
    QT_TRANSLATE_NOOP("Weft", "The site has %2. The servers alone draw %3, and a rack takes %4."),
    QT_TRANSLATE_NOOP("Weft", "Allow %1 racks")};
constexpr FindingKind fewerWouldFit{
    "fewer-would-fit", Severity::Note, QT_TRANSLATE_NOOP("Weft", "%1 GPUs would save a rack"),
    QT_TRANSLATE_NOOP("Weft",
                      "The %2 servers draw %3 before any switch, and a rack takes %4. So the "
                      "design has %5 racks, not %6."),
    QT_TRANSLATE_NOOP("Weft", "Size for %1 GPUs")};

/// One limit of a rack. Its numbers are in the unit of its setting.
struct Measure {
  const SettingSpec* limit = nullptr;
  double (*most)(const Facility&, const Rack&) = nullptr;
  double (*of)(const Rack&) = nullptr;
  Value (*withUnit)(double) = nullptr;
};

Measure rackLoad(const RackLimits& limits) {
  return {.limit = limits.load() < limits.power ? &setting::coolingLimit : &setting::rackPower,
          .most = [](const Facility& site,
                     const Rack& rack) { return site.loadLimitOf(rack).value() / 1e3; },
          .of = [](const Rack& rack) { return rack.load.value() / 1e3; },
          .withUnit = [](double kilowatts) { return Value(Watts(kilowatts * 1e3)); }};
}

Measure rackHeight(const RackLimits& /*limits*/) {
  return {.limit = &setting::rackUnits,
          .most = [](const Facility& /*site*/, const Rack& rack) { return 1.0 * rack.units; },
          .of = [](const Rack& rack) { return 1.0 * rack.unitsUsed; },
          .withUnit =
              [](double units) {
                const Value count = Value::count(std::llround(units));
                return count.wordedBy([count] { return count.text() + " U"; });
              }};
}

Measure rackWeight(const RackLimits& /*limits*/) {
  return {.limit = &setting::rackWeight,
          .most = [](const Facility& site,
                     const Rack& rack) { return site.weightLimitOf(rack).value(); },
          .of = [](const Rack& rack) { return rack.weight.value(); },
          .withUnit = [](double kilograms) { return Value(Kilograms(kilograms)); }};
}

void checkLimit(const Scenario& scenario, const Facility& facility, const Measure& measure,
                Findings& findings) {
  const Rack* worst = nullptr;
  int racks = 0;
  for (const Rack& rack : facility.racks) {
    if (measure.of(rack) <= measure.most(facility, rack)) continue;
    ++racks;
    if (worst == nullptr || measure.of(rack) > measure.of(*worst)) worst = &rack;
  }
  if (worst == nullptr) return;
  Finding finding{&rackOverloaded,
                  {},
                  {measure.withUnit(measure.most(facility, *worst)), worst->name,
                   measure.withUnit(measure.of(*worst)), Value::count(racks)}};
  const auto leadsThere = [room = worst->room, row = worst->row,
                           column = worst->column](const RackMove& move) {
    return move.room == room && move.row == row && move.column == column;
  };
  const double needed = std::ceil(measure.of(*worst));
  if (std::ranges::any_of(scenario.design.moves, leadsThere)) {
    finding.arguments.emplace_back(
        Value::phrase(QT_TRANSLATE_NOOP("Weft", "Put back what was moved there")));
    finding.fix = [leadsThere](Scenario& edited) {
      std::erase_if(edited.design.moves, leadsThere);
    };
  } else if (needed <= measure.limit->most) {
    finding.arguments.emplace_back(
        Value::phrase(QT_TRANSLATE_NOOP("Weft", "Allow %1"), {measure.withUnit(needed)}));
    finding.fix = bySetting({{measure.limit->key, QString::number(needed)}});
  }
  findings.push_back(finding);
}

void checkRooms(const Scenario& scenario, const Facility& facility, Findings& findings) {
  const auto limit = scenario.settings.find(setting::roomPower);
  const auto halls = std::ranges::count_if(facility.roomDetails,
                                           [](const Room& room) { return room.servers > 0; });
  for (const Room& room : facility.roomDetails) {
    if (!limit || room.load <= *limit) continue;
    Finding finding{&roomOverloaded, {}, {room.name, room.load, *limit}};
    if (scenario.design.isSized && room.servers > 1) {
      const bool isPinned = scenario.settings.isSet(setting::halls);
      finding.arguments.emplace_back(
          (isPinned ? Value::phrase(QT_TRANSLATE_NOOP("Weft", "Let Weft choose the halls"))
                    : Value::phrase(QT_TRANSLATE_NOOP("Weft", "Add a hall"))));
      finding.fix =
          bySetting({{setting::halls.key, isPinned ? QString() : QString::number(halls + 1)}});
    }
    findings.push_back(finding);
  }
}

void checkCooling(const Scenario& scenario, const Facility& facility, Findings& findings) {
  const auto useLiquid = bySetting({{setting::cooling.key, nameOf(Cooling::Liquid)}});
  for (const Group& group : scenario.design.groups) {
    const Part& part = scenario.catalog.at(group.part);
    if (part.needsLiquid && scenario.settings.find(setting::cooling) == Cooling::Air)
      findings.push_back({&needsLiquid, group.id, {part.name()}, useLiquid});
  }
  Watts hottest;
  for (const Rack& rack : facility.racks) {
    // A rack-scale system is plumbed for liquid already.
    if (rack.system == nullptr) hottest = std::max(hottest, rack.load);
  }
  if (!facility.limits.cooling && hottest > airCoolingLimit)
    findings.push_back({&hotRacks, {}, {hottest, airCoolingLimit}, useLiquid});
}

/// By bisection, sizing and packing each guess.
int serversThatFit(const Scenario& scenario, int racks, int servers) {
  int fitting = 0;
  for (int tooMany = servers; tooMany - fitting > 1;) {
    const int guess = (fitting + tooMany) / 2;
    Scenario smaller = scenario;
    try {
      applySettings(smaller, {{setting::servers.key, QString::number(guess)}});
    } catch (const InputError&) {
      return 0;  // what is pinned does not suit a smaller design
    }
    Findings ignored;
    const Facility facility =
        layOutFacility(expand(smaller.design, smaller.catalog, ignored), smaller.settings);
    (countOf(facility.racks) <= racks ? fitting : tooMany) = guess;
  }
  return fitting;
}

void checkRackCount(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Facility& facility = inventory.facility;
  const int racks = countOf(facility.racks);
  const auto available = scenario.settings.find(setting::racks);
  Watts serverDraw;
  int serverUnits = 0;
  for (const Device& device : inventory.fabric.devices) {
    if (device.role != Role::Server) continue;
    serverDraw += device.part->power.value.value_or(Watts());
    serverUnits += device.part->rackUnits;
  }
  if (available && racks > *available) {
    findings.push_back(
        {&tooManyRacks,
         {},
         {Value::count(racks), Value::count(*available), serverDraw, facility.limits.load()},
         bySetting({{setting::racks.key, QString::number(racks)}})});
  }
  // Servers that would stand in one rack were probably meant to.
  const int wanted = available.value_or(serverUnits <= facility.limits.units &&
                                                inventory.counts.hosts == inventory.counts.servers
                                            ? 1
                                            : racks);
  constexpr int mostServersToSearch = 2048;
  const int servers = inventory.counts.servers;
  if (racks <= wanted || scenario.design.group(sized::servers) == nullptr ||
      servers > mostServersToSearch)
    return;
  if (const int fitting = serversThatFit(scenario, wanted, servers); fitting > 0) {
    const Part& host = scenario.catalog.at(scenario.design.group(sized::servers)->part);
    const int gpus = fitting * hostsPerServer(host) * host.server->gpus;
    findings.push_back({&fewerWouldFit,
                        sized::servers,
                        {Value::count(gpus), Value::count(servers), serverDraw,
                         facility.limits.load(), Value::count(racks), Value::count(wanted)},
                        bySetting({{setting::gpus.key, QString::number(gpus)}})});
  }
}

}  // namespace

void checkRacks(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Facility& facility = inventory.facility;
  if (facility.racks.empty()) return;
  for (const auto measure : {rackLoad, rackHeight, rackWeight})
    checkLimit(scenario, facility, measure(facility.limits), findings);
  checkRooms(scenario, facility, findings);
  checkCooling(scenario, facility, findings);
  checkRackCount(scenario, inventory, findings);
}

}  // namespace weft
