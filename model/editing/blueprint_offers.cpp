#include "model/editing/blueprint_offers.h"

#include <algorithm>

#include "model/catalog/catalog_words.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/sizing/departures.h"

namespace weft {
namespace {

/// Those for the design's own server come first, and then those that take any.
std::vector<Blueprint> blueprintsForSameServers(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  // Servers that nobody has named would give way to those that a blueprint suggests.
  if (!scenario.design.isSized || scenario.catalog.edition() == Edition::First ||
      (!settings.isSet(setting::server) && !settings.isSet(setting::gpu)))
    return {};
  const auto serverOf = [](const Blueprint& one) {
    return one.settings.value(setting::server.key);
  };
  std::vector<Blueprint> all = blueprints();
  std::erase_if(all, [&](const Blueprint& one) {
    if (one.id == settings.text(setting::blueprint) || one.settings.contains(setting::gpu.key))
      return true;
    return !serverOf(one).isEmpty() &&
           (settings.isSet(setting::gpu) ||
            !meansTheSame(setting::server, serverOf(one), settings.text(setting::server),
                          scenario.catalog));
  });
  std::ranges::stable_sort(
      all, {}, [&](const Blueprint& one) { return std::pair(serverOf(one).isEmpty(), one.id); });
  return all;
}

const Blueprint* blueprintMaking(const Assignment& change, const Blueprint& followed,
                                 const std::vector<Blueprint>& others) {
  const auto found = std::ranges::find_if(others, [&](const Blueprint& one) {
    const QString transport = one.settings.value(setting::transport.key);
    if (change.key == setting::transport.key)
      return transport == change.value && one.vendor == followed.vendor;
    return change.key == setting::vendor.key && one.vendor == change.value &&
           transport == followed.settings.value(setting::transport.key);
  });
  return found == others.end() ? nullptr : &*found;
}

}  // namespace

std::vector<WhatIf> whatIfsWithBlueprints(const Scenario& scenario) {
  const std::vector<Blueprint> others = blueprintsForSameServers(scenario);
  std::vector<WhatIf> all = whatIfs(scenario);
  if (const auto followed = findBlueprint(scenario.settings.text(setting::blueprint))) {
    for (WhatIf& whatIf : all) {
      if (const Blueprint* own = blueprintMaking(whatIf.assignments.front(), *followed, others))
        whatIf.assignments = {{setting::blueprint.key, own->id}};
    }
  }
  for (auto place = all.begin(); const Blueprint& one : others) {
    place = all.insert(place, {Tr::tr(setting::blueprint.label),
                               catalogText(one.title),
                               {{setting::blueprint.key, one.id}}}) +
            1;
  }
  return all;
}

}  // namespace weft
