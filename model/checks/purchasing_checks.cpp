#include <map>

#include "model/base/tr.h"
#include "model/checks/checks.h"
#include "model/settings/site_settings.h"
#include "model/units/format.h"

namespace weft {
namespace {

constexpr FindingKind noMedia{
    "no-media", Severity::Error, QT_TRANSLATE_NOOP("Weft", "No cable fits between %1 and %2"),
    QT_TRANSLATE_NOOP("Weft",
                      "Links that nothing in the catalog fits and reaches: %3, of up to %4. The "
                      "cost leaves them out.")};
constexpr FindingKind noPrice{"no-price", Severity::Warning,
                              QT_TRANSLATE_NOOP("Weft", "%1 has no price"),
                              QT_TRANSLATE_NOOP("Weft", "The cost leaves out %2 of them.")};
constexpr FindingKind rackOverloaded{
    "rack-overloaded", Severity::Error, QT_TRANSLATE_NOOP("Weft", "Racks are overloaded"),
    QT_TRANSLATE_NOOP("Weft", "One device draws %1, and a rack may draw %2.")};

}  // namespace

void checkPurchasing(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Design& design = scenario.design;
  std::map<int, std::pair<int, Metres>> uncabledByBundle;
  for (const int link : inventory.cabling.linksWithoutMedia) {
    auto& [count, longest] = uncabledByBundle[inventory.fabric.links[link].bundle];
    ++count;
    longest = std::max(longest, inventory.facility.lengthOfLink[link]);
  }
  for (const auto& [index, uncabled] : uncabledByBundle) {
    const Bundle& bundle = design.bundles[index];
    findings.push_back({&noMedia,
                        bundle.id,
                        {design.group(bundle.lower)->name, design.group(bundle.upper)->name,
                         formatCount(uncabled.first), formatLength(uncabled.second)}});
  }
  for (const BomLine& line : inventory.bom.lines) {
    if (line.billing == Billing::Billed && !line.unitPrice) {
      findings.push_back(
          {&noPrice, *line.subjects.begin(), {line.description(), formatCount(line.quantity)}});
    }
  }
  const Watts limit = scenario.settings.get(setting::rackPower);
  Watts highest;
  for (const Rack& rack : inventory.facility.racks) highest = std::max(highest, rack.load);
  if (highest > limit)
    findings.push_back({&rackOverloaded, {}, {formatPower(highest), formatPower(limit)}});
}

}  // namespace weft
