#include "model/io/import/bundling.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/patterns.h"
#include "model/io/import/nic_places.h"

namespace weft {
namespace {

constexpr int mostImportedBundles = 10'000;

/// A server's links keep their order, which says which NIC each is on. A switch's need not.
std::vector<DevicePair> comparable(std::vector<DevicePair> pairs, bool keepsOrder) {
  std::ranges::stable_sort(pairs, {}, [&](DevicePair pair) {
    return std::pair(pair.lower, keepsOrder ? 0 : pair.upper);
  });
  return pairs;
}

void recognisePattern(const Design& design, Bundle& bundle) {
  const auto namesNic = [](const DevicePair& pair) { return pair.nic.has_value(); };
  if (bundle.lower == bundle.upper || std::ranges::any_of(bundle.pairs, namesNic)) return;
  const bool keepsOrder = design.group(bundle.lower)->role == Role::Server;
  const std::vector<DevicePair> wanted = comparable(bundle.pairs, keepsOrder);
  const auto ofFirstDevice =
      static_cast<int>(std::ranges::count(wanted, wanted.front().lower, &DevicePair::lower));
  const auto ofFirstPair = static_cast<int>(std::ranges::count(wanted, wanted.front()));
  using enum Pattern;
  for (const Pattern pattern : keepsOrder ? std::vector{TopOfRack, Rail, Mesh, Spread}
                                          : std::vector{Mesh, Stripe, Spread, TopOfRack}) {
    Bundle trial{bundle.id,      bundle.lower, bundle.upper,
                 bundle.network, pattern,      pattern == Mesh ? ofFirstPair : ofFirstDevice,
                 bundle.rate};
    if (linksAskedFor(design, trial) > 2.0 * countOf(wanted)) continue;
    std::vector<DevicePair> laid;
    layLinks(
        design, trial, [](int /*upper*/) { return true; },
        [&](DevicePair pair) { laid.push_back(pair); });
    if (laid.size() != wanted.size() || comparable(std::move(laid), keepsOrder) != wanted) continue;
    bundle = trial;
    return;
  }
}

}  // namespace

void addBundles(Grouping& grouping, const CablePlan& plan, const Catalog& catalog) {
  Design& design = grouping.design;
  const std::vector<std::optional<int>> nics = nicsToName(grouping, plan, catalog);
  std::map<std::tuple<Network, double, int, int>, std::vector<const PlanCable*>> alike;
  for (const PlanCable& cable : plan.cables) {
    alike[{*cable.network, -cable.rate->value(), grouping.groupOf[cable.lower.device],
           grouping.groupOf[cable.upper.device]}]
        .push_back(&cable);
  }
  if (countOf(alike) > mostImportedBundles) {
    throw InputError(Tr::tr("%1 has more than the limit of %2 kinds of link.")
                         .arg(plan.origin, formatCount(mostImportedBundles)));
  }
  for (auto& [kind, cables] : alike) {
    std::ranges::stable_sort(cables, [&](const PlanCable* a, const PlanCable* b) {
      if (a->lower.device == b->lower.device) return naturallyBefore(a->lower.port, b->lower.port);
      return grouping.ordinalOf[a->lower.device] < grouping.ordinalOf[b->lower.device];
    });
    Bundle bundle{.id = design.newId(),
                  .lower = design.groups[std::get<2>(kind)].id,
                  .upper = design.groups[std::get<3>(kind)].id,
                  .network = std::get<Network>(kind),
                  .pattern = Pattern::Explicit,
                  .rate = cables.front()->isSerial() ? std::nullopt : cables.front()->rate};
    for (const PlanCable* cable : cables) {
      bundle.pairs.push_back({grouping.ordinalOf[cable->lower.device],
                              grouping.ordinalOf[cable->upper.device],
                              nics[cable - plan.cables.data()]});
    }
    recognisePattern(design, bundle);
    design.bundles.push_back(std::move(bundle));
  }
}

}  // namespace weft
