#include <set>

#include "model/checks/checks.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr FindingKind olderCatalog{
    "older-catalog", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The project has the catalog of an earlier Weft"),
    QT_TRANSLATE_NOOP(
        "Weft",
        "So it keeps its parts and its total, but has no ordering codes, cabinets or cords. “Take "
        "the new catalog” in the Design menu, or “weft-cli catalog”, lists what would change.")};
constexpr FindingKind standIns{
    "stand-ins", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The compute network cannot be ordered as it stands"),
    QT_TRANSLATE_NOOP(
        "Weft",
        "%1 of the money in its switches, optics and cables has an ordering code. The largest "
        "stand-in is %2. Enter your supplier's codes in the parts editor.")};
constexpr FindingKind formUnknown{
    "no-code-for-form", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "%1 has no ordering code for this airflow and supply"),
    QT_TRANSLATE_NOOP("Weft",
                      "The catalog knows none for %2 and %3, so the bill lists a stand-in. Ask the "
                      "vendor whether it is sold so."),
    QT_TRANSLATE_NOOP("Weft", "Order all switches as %4 and %5")};

bool isSoldAs(const Part& part, Airflow airflow, Supply supply) {
  return part.media || part.codes.empty() || part.codeFor({}, airflow, supply) != nullptr;
}

void offerOtherForm(Finding& finding, const Bom& bom, const Part& part, Airflow airflow,
                    Supply supply) {
  for (const OrderingCode& form : part.codes) {
    const Airflow otherAirflow = form.airflow.value_or(airflow);
    const Supply otherSupply = form.supply.value_or(supply);
    const auto suits = [&](const BomLine& line) {
      return isSoldAs(*line.part, otherAirflow, otherSupply);
    };
    if (!std::ranges::all_of(bom.lines, suits)) continue;
    finding.arguments.emplace_back(nameOf(otherAirflow));
    finding.arguments.emplace_back(nameOf(otherSupply));
    finding.fix = bySetting(
        {{setting::airflow.key, nameOf(otherAirflow)}, {setting::supply.key, nameOf(otherSupply)}});
    return;
  }
}

void checkForms(const Settings& settings, const Bom& bom, Findings& findings) {
  const Airflow airflow = settings.get(setting::airflow);
  const Supply supply = settings.get(setting::supply);
  std::set<const Part*> reported;
  for (const BomLine& line : bom.lines) {
    const Part& part = *line.part;
    if (part.kind == PartKind::Spare || isSoldAs(part, airflow, supply) ||
        !reported.insert(&part).second)
      continue;
    findings.push_back({&formUnknown,
                        line.subjects.empty() ? ItemId{} : *line.subjects.begin(),
                        {part.name(), nameOf(airflow), nameOf(supply)}});
    offerOtherForm(findings.back(), bom, part, airflow, supply);
  }
}

void checkStandIns(const Bom& bom, Findings& findings) {
  constexpr double enoughToOrder = 0.9;  // the rest is patch cables, which any supplier has
  const std::optional<double> share = bom.orderableFabricShare();
  if (!share || *share >= enoughToOrder) return;
  const auto largest = std::ranges::max_element(bom.lines, {}, [](const BomLine& line) {
    const bool counts = line.isOfComputeFabric() && line.ordering() == Ordering::StandIn;
    return counts ? line.total().value_or(Money()).cents() : 0;
  });
  findings.push_back({&standIns, {}, {Value::in(Unit::Share, share), largest->part->name()}});
}

}  // namespace

void checkOrdering(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  if (inventory.bom.lines.empty()) return;
  checkForms(scenario.settings, inventory.bom, findings);
  if (scenario.catalog.edition() == Edition::First) {
    findings.push_back({&olderCatalog});
  } else {
    checkStandIns(inventory.bom, findings);
  }
}

}  // namespace weft
