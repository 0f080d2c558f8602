#include "model/editing/new_catalog.h"

#include "model/catalog/generic_parts.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

Part withUsersFigures(Part fresh, const Part& stored) {
  // Every shipped price is an estimate, so one that is not was entered.
  if (!stored.price.isEstimate) fresh.price = stored.price;
  constexpr const char* entered = "Entered in the parts editor";
  const auto isEntered = [&](const QString& source) {
    return source == entered || source == Tr::tr(entered);
  };
  if (isEntered(stored.power.source)) fresh.power = stored.power;
  if (isEntered(stored.codeSource)) {
    fresh.codes = stored.codes;
    fresh.codeSource = stored.codeSource;
  }
  if (stored.leadWeeks) fresh.leadWeeks = stored.leadWeeks;
  if (!stored.soldIn.isEmpty()) fresh.soldIn = stored.soldIn;
  if (!stored.notSoldIn.isEmpty()) fresh.notSoldIn = stored.notSoldIn;
  return fresh;
}

/// A switch that was made to measure, as it would be made today; any other part as it is.
Part remade(const Part& stored) {
  if (stored.kind != PartKind::Switch || !stored.transport) return stored;
  Catalog scratch;
  const PortBank& bank = stored.mainBank();
  const Part& fresh = genericSwitch(scratch, *stored.transport, bank.cages, bank.cageRate);
  return fresh.id == stored.id ? withUsersFigures(fresh, stored) : stored;
}

Catalog renewed(const Catalog& stored) {
  Catalog catalog = Catalog::shipped();
  for (const Part* part : stored.all()) {
    const Part* fresh = Catalog::shipped().find(part->id);
    const bool isShipped = fresh != nullptr && fresh->kind == part->kind;
    catalog.add(isShipped ? withUsersFigures(*fresh, *part) : remade(*part));
  }
  return catalog;
}

}  // namespace

QStringList takeNewCatalog(Scenario& scenario) {
  scenario.catalog = renewed(scenario.catalog);
  QStringList lost;
  if (scenario.design.isSized)
    lost = keepHandEdits(scenario.design, sizeDesign(scenario.settings, scenario.catalog));
  requireExpandable(scenario.design, scenario.catalog);
  return lost;
}

QStringList takeNewCatalog(Project& project) {
  QStringList lost;
  for (int variant = 0; variant < countOf(project.variants); ++variant) {
    Scenario scenario = project.scenario(variant);
    lost << takeNewCatalog(scenario);
    project.store(variant, scenario);
  }
  return lost;
}

}  // namespace weft
