#include "model/io/import/import.h"

#include <QFileInfo>

#include "model/checks/take_inventory.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/design/import_report.h"
#include "model/editing/variants.h"
#include "model/io/import/bundling.h"
#include "model/io/import/design_plan.h"
#include "model/io/import/floor_plan.h"
#include "model/io/import/given_settings.h"
#include "model/io/import/inference.h"
#include "model/io/import/naming.h"
#include "model/io/import/part_fitting.h"
#include "model/io/import/plan_cleanup.h"
#include "model/io/import/stated_ports.h"
#include "model/io/import/wiring_faults.h"
#include "model/io/sheets/text_file.h"
#include "model/physical/fabric/expand.h"

namespace weft {
namespace {

CablePlan listedIn(const TopologyFile& file) {
  if (!file.holdsProject()) return file.listed();
  const Project project = file.project();
  const Scenario scenario = project.scenario(project.baseline);
  CablePlan plan = planOf(scenario, takeInventory(scenario));
  plan.origin = file.origin;
  return plan;
}

void sortRemarks(CablePlan& plan) {
  std::ranges::stable_sort(
      plan.remarks, {}, [](const Remark& remark) { return std::pair(remark.kind, remark.line); });
}

void foldPlan(Imported& imported, const std::vector<Assignment>& given) {
  auto& [plan, scenario] = imported;
  nameModelsBySettings(plan, scenario);
  Grouping grouping = groupDevices(plan);
  fitParts(grouping, plan, scenario);
  addBundles(grouping, plan, scenario.catalog);
  scenario.importedNames = namesIn(plan, grouping);
  // All that was said of the earlier design goes with it.
  scenario.drill = {};
  scenario.waivers.clear();
  scenario.calibration.reset();
  scenario.unreadOwn.clear();
  scenario.design = std::move(grouping.design);
  scenario.layout = {};
  keepSharedCages(scenario);
  adoptFloor(scenario, plan, grouping.members,
             std::ranges::any_of(given, [](const Assignment& one) {
               const auto& [key, value] = one;
               return &settingByKey(key) == &setting::roomDistance;
             }));
}

void adoptBaseline(Imported& imported, const Project& source) {
  Project merged = Project::of(imported.scenario);
  for (const Part* part : source.catalog.all()) {
    if (merged.catalog.find(part->id) == nullptr) merged.catalog.add(*part);
  }
  merged.variants[0] = source.variants[source.baseline];
  imported.scenario = merged.scenario(0);
  imported.plan.remark(RemarkKind::Skipped, "rest-of-project", 0,
                       Tr::tr("Only the variant %1 is taken, without the file's workload and "
                              "prices. Open the file to have all of it.")
                           .arg(merged.variants[0].name));
}

/// The remarks go line by line; the account has the first of each kind.
void giveAccount(const CablePlan& plan, const FileReading& reading) {
  constexpr int mostKeysListed = 100;
  const auto sorted = [](const QSet<QString>& keys) {
    QStringList list = keys.values();
    list.sort();
    return list.mid(0, mostKeysListed);
  };
  for (const QString& key : sorted(plan.usedKeys)) reading.use(key, Tr::tr("Topology"));
  for (const QString& key : sorted(plan.ignoredKeys)) reading.ignoreColumn(excerpt(key));
  QHash<QString, int> counts;
  for (const Remark& remark : plan.remarks) ++counts[remark.code];
  for (const Remark& remark : plan.remarks) {
    const int count = counts.take(remark.code);
    if (count == 0 || remark.kind == RemarkKind::Fault) continue;
    const QString sentence =
        count == 1 ? remark.text
                   : Tr::tr("%1 More of this kind: %2.").arg(remark.text, formatCount(count - 1));
    if (remark.kind == RemarkKind::Guessed) {
      reading.assume(sentence);
    } else {
      reading.ignore(sentence);
    }
  }
}

GivenRates ratesGivenIn(const Scenario& context) {
  GivenRates rates{context.settings.find(setting::nicRate),
                   context.settings.find(setting::uplinkRate)};
  if (const auto name = context.settings.find(setting::server); name && !rates.server)
    rates.server = context.catalog.named(PartKind::Server, *name).mainBank().portRate;
  return rates;
}

CablePlan completedPlan(const TopologyFile& file, const Scenario& context,
                        const CancelToken& cancel) {
  CablePlan plan = listedIn(file);
  cancel.throwIfCancelled();
  cleanPlan(plan);
  if (plan.devices.empty()) {
    const QString why =
        plan.remarks.empty()
            ? QString()
            : ' ' + placeInFile(file.origin, plan.remarks[0].line) + ": " + plan.remarks[0].text;
    throw InputError(Tr::tr("%1 holds no link between two devices.").arg(file.origin) + why);
  }
  if (context.settings.find(setting::transport) == Transport::InfiniBand)
    plan.transport = Transport::InfiniBand;
  completePlan(plan, context.catalog, ratesGivenIn(context));
  cancel.throwIfCancelled();
  std::ranges::move(findWiringFaults(plan), std::back_inserter(plan.remarks));
  return plan;
}

}  // namespace

CablePlan readPlan(const TopologyFile& file, const Scenario& context, const CancelToken& cancel) {
  CablePlan plan = completedPlan(file, context, cancel);
  sortRemarks(plan);
  if (!file.holdsProject()) giveAccount(plan, file.reading);
  return plan;
}

Imported importTopology(const TopologyFile& file, const Scenario& context,
                        const CancelToken& cancel, const std::vector<Assignment>& given) {
  Imported result{completedPlan(file, context, cancel), context};
  if (file.holdsProject()) {
    adoptBaseline(result, file.project());
  } else {
    foldPlan(result, given);
    holdToAssignments(result, given);
  }
  cancel.throwIfCancelled();
  auto& [plan, scenario] = result;
  Findings findings;
  if (expand(scenario.design, scenario.catalog, findings, cancel).links.size() !=
      plan.cables.size()) {
    throw InputError(Tr::tr("%1 cannot be imported without losing links. %2")
                         .arg(file.origin, findings.empty() ? QString() : findings[0].message()));
  }
  sortRemarks(plan);
  if (!file.holdsProject()) {
    giveAccount(plan, file.reading);
    constexpr int mostRemarksOfAKind = 300;
    scenario.importReport =
        ImportReport{QFileInfo(plan.origin).fileName(), abridged(plan.remarks, mostRemarksOfAKind)};
  }
  return result;
}

void addImportedVariant(Project& project, const QString& name, const Scenario& scenario) {
  requireRoomForVariant(project);
  QString free = name;
  for (int n = 2; std::ranges::count(project.variants, free, &Variant::name) > 0; ++n)
    free = name + ' ' + QString::number(n);
  project.variants.push_back({.name = free});
  project.store(countOf(project.variants) - 1, scenario);
}

}  // namespace weft
