#include "model/io/import/naming.h"

#include <algorithm>
#include <tuple>

#include "model/core/integers.h"

namespace weft {

ImportedNames namesIn(const CablePlan& plan, const Grouping& grouping) {
  ImportedNames names;
  std::vector<int> placeOf(plan.devices.size());
  int listed = 0;
  for (int group = 0; group < countOf(grouping.members); ++group) {
    QStringList devices;
    for (const int device : grouping.members[group]) {
      devices << plan.devices[device].name;
      placeOf[device] = listed++;
    }
    names.groups.push_back({grouping.design.groups[group].id, devices});
  }
  std::vector<const PlanCable*> cables;
  cables.reserve(plan.cables.size());
  for (const PlanCable& cable : plan.cables) cables.push_back(&cable);
  // Parallel links get their names back in the order in which the design lays them.
  std::ranges::stable_sort(cables, [&](const PlanCable* a, const PlanCable* b) {
    const auto keyOf = [&](const PlanCable* cable) {
      return std::tuple(placeOf[cable->lower.device], remotenessOf(*cable->network),
                        -cable->rate->value());
    };
    return keyOf(a) != keyOf(b) ? keyOf(a) < keyOf(b)
                                : naturallyBefore(a->lower.port, b->lower.port);
  });
  for (const PlanCable* cable : cables) {
    names.cables.push_back({{placeOf[cable->lower.device], cable->lower.port},
                            {placeOf[cable->upper.device], cable->upper.port}});
  }
  return names;
}

}  // namespace weft
