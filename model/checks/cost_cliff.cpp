#include "model/checks/checks.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

constexpr FindingKind costCliff{
    "cost-cliff", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The design is just past a step in cost, at %1 GPUs"),
    QT_TRANSLATE_NOOP("Weft",
                      "%1 GPUs take %2 compute switches and cost %3. These %4 take %5 and cost %6, "
                      "which is %7 more for each GPU. %8"),
    QT_TRANSLATE_NOOP("Weft", "Size for %1 GPUs")};
constexpr FindingKind partFilled{
    "cost-cliff", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Part-filled leaves would carry the same GPUs for less"),
    QT_TRANSLATE_NOOP("Weft",
                      "With %1 servers on a leaf and only the uplinks that they need, the design "
                      "takes %2 compute switches and costs %3. Growth then means moving cables."),
    QT_TRANSLATE_NOOP("Weft", "Put %1 servers on a leaf")};

/// In cost for each GPU. Smaller steps come with every pod.
constexpr double realStep = 1.25;
/// In switches for each GPU; below it, the smaller design is not worth counting out.
constexpr double likelyStep = 1.1;

struct FabricShape {
  int switches = 0;
  int tiers = 0;

  static FabricShape of(const Design& design) {
    FabricShape shape;
    for (const Group& group : design.groups) {
      if (group.network != Network::Compute || !isSwitch(group.role)) continue;
      shape.switches += group.count;
      shape.tiers = std::max(shape.tiers, tierOf(group.role));
    }
    return shape;
  }
};

/// Sizes the compute network alone, which is quick.
class SizeProbe {
 public:
  explicit SizeProbe(const Scenario& scenario)
      : settings_(scenario.settings), catalog_(scenario.catalog) {
    settings_.set(setting::networks, nameOf(Network::Compute));
  }

  /// Nothing where the requirements cannot be built.
  std::optional<FabricShape> shapeWith(const std::vector<Assignment>& changes) {
    Settings changed = settings_;
    try {
      for (const auto& [key, value] : changes) changed.set(settingByKey(key), value);
      return FabricShape::of(sizeDesign(changed, catalog_));
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  FabricShape shapeAt(int servers) {
    return shapeWith({{setting::servers.key, QString::number(servers)}}).value_or(FabricShape());
  }

  /// The most servers, above half of `servers`, that have less of the measure; zero if none.
  int lastWithLess(int FabricShape::*measure, int servers) {
    const int now = shapeAt(servers).*measure;
    int less = servers / 2 + 1;
    if (less >= servers || shapeAt(less).*measure >= now) return 0;
    for (int same = servers; same - less > 1;) {
      const int guess = (less + same) / 2;
      (shapeAt(guess).*measure < now ? less : same) = guess;
    }
    return less;
  }

 private:
  Settings settings_;
  Catalog catalog_;
};

std::optional<Money> costWith(Scenario scenario, const std::vector<Assignment>& changes) {
  try {
    applySettings(scenario, changes);
    const Inventory inventory = uncheckedInventory(scenario);
    return hasErrors(inventory.findings) ? std::nullopt : std::optional(inventory.bom.cost);
  } catch (const InputError&) {
    // What is pinned does not suit that design, so it is no alternative.
    return std::nullopt;
  }
}

/// The same servers, shared evenly among the pods.
std::optional<Finding> partFilledAlternative(const Scenario& scenario, const Inventory& inventory,
                                             SizeProbe& probe) {
  const Settings& settings = scenario.settings;
  if (settings.isSet(setting::serversPerLeaf)) return std::nullopt;
  const int servers = inventory.counts.servers;
  const int pods = scenario.design.instancesOf(sized::pod);
  const bool choosesRails =
      settings.get(setting::wiring) == Wiring::Rail && !settings.isSet(setting::railsPerLeaf);
  int fewest = FabricShape::of(scenario.design).switches + 1;
  std::vector<Assignment> best;
  for (const int rails : choosesRails ? std::vector{1, 2, 4} : std::vector{1}) {
    for (int sets = std::max(1, (pods - 1) * rails); sets <= pods * rails; ++sets) {
      std::vector<Assignment> changes{
          {setting::serversPerLeaf.key, QString::number(ceilDiv(servers, sets))}};
      if (choosesRails) changes.push_back({setting::railsPerLeaf.key, QString::number(rails)});
      if (const auto shape = probe.shapeWith(changes); shape && shape->switches < fewest) {
        fewest = shape->switches;
        best = changes;
      }
    }
  }
  constexpr double worthSaving = 0.97;
  const auto cost = best.empty() ? std::nullopt : costWith(scenario, best);
  if (!cost || cost->amount() > worthSaving * inventory.bom.cost.amount()) return std::nullopt;
  return Finding{&partFilled,
                 sized::leaves,
                 {Value::count(best.front().value.toInt()), Value::count(fewest), *cost},
                 bySetting(best)};
}

}  // namespace

void checkCostCliff(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Group* hosts = scenario.design.group(sized::servers);
  constexpr int fewestGpus = 64;
  // Who plans to grow has bought the step on purpose.
  if (!scenario.design.isSized || hosts == nullptr || hosts->planned > hosts->count ||
      inventory.counts.gpus <= fewestGpus)
    return;
  const Part& host = scenario.catalog.at(hosts->part);
  const int servers = ceilDiv(hosts->count, hostsPerServer(host));
  const int gpusEach = host.server->gpus * hostsPerServer(host);
  SizeProbe probe(scenario);
  const FabricShape now = probe.shapeAt(servers);
  // A design that is full is at the foot of the next step, and has made the most of the last.
  const bool isFull = probe.shapeAt(servers + 1).switches > now.switches;
  for (const auto measure : {&FabricShape::tiers, &FabricShape::switches}) {
    const bool isByTiers = measure == &FabricShape::tiers;
    const int below = isFull && !isByTiers ? 0 : probe.lastWithLess(measure, servers);
    const int switches = below > 0 ? probe.shapeAt(below).switches : 0;
    const double growth = 1.0 * servers / std::max(1, below);
    if (switches == 0 || (!isByTiers && now.switches < likelyStep * growth * switches)) continue;
    const std::vector<Assignment> smaller{{setting::gpus.key, QString::number(below * gpusEach)}};
    const auto cost = costWith(scenario, smaller);
    if (!cost || cost->amount() <= 0) continue;
    const double step = inventory.bom.cost.amount() / cost->amount() / growth;
    if (step < realStep) continue;
    const auto alternative = partFilledAlternative(scenario, inventory, probe);
    const Value advice =
        alternative ? Value::phrase(QT_TRANSLATE_NOOP("Weft", "Part-filled leaves would cost %1."),
                                    {alternative->arguments.back()})
                    : Value::phrase(QT_TRANSLATE_NOOP(
                          "Weft", "Weft has no cheaper part-filled design with these settings."));
    findings.push_back({&costCliff,
                        sized::servers,
                        {Value::count(below * gpusEach), Value::count(switches), *cost,
                         Value::count(servers * gpusEach), Value::count(now.switches),
                         inventory.bom.cost, Value::share(step - 1), advice},
                        bySetting(smaller)});
    if (alternative) findings.push_back(*alternative);
    return;
  }
}

}  // namespace weft
