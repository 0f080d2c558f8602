#include "model/io/import/import.h"

#include <QFileInfo>

#include "model/checks/take_inventory.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/design/import_report.h"
#include "model/editing/variants.h"
#include "model/io/import/bundling.h"
#include "model/io/import/design_plan.h"
#include "model/io/import/inference.h"
#include "model/io/import/naming.h"
#include "model/io/import/part_fitting.h"
#include "model/io/import/plan_cleanup.h"
#include "model/io/import/wiring_faults.h"
#include "model/io/readers/cable_sheet.h"
#include "model/io/readers/readers.h"
#include "model/io/sheets/csv_reader.h"
#include "model/io/sheets/text_file.h"
#include "model/io/sheets/xlsx_reader.h"
#include "model/io/store/project_file.h"
#include "model/io/writers/design_file.h"
#include "model/physical/fabric/expand.h"

namespace weft {
namespace {

CablePlan listedIn(const TopologyFile& file) {
  if (file.format == TopologyFormat::IbNetDiscover)
    return readIbNetDiscover(file.text, file.origin);
  if (file.format == TopologyFormat::Containerlab) return readContainerlab(file.text, file.origin);
  if (file.format == TopologyFormat::Dot) return readDot(file.text, file.origin);
  if (file.format == TopologyFormat::Sheet) return readCableSheet(file.sheets, file.mapping);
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

void foldPlan(Imported& imported) {
  auto& [plan, scenario] = imported;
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

}  // namespace

Project TopologyFile::project() const {
  return format == TopologyFormat::DesignJson ? readDesignJson(origin) : loadProject(origin);
}

TopologyFile TopologyFile::open(const QString& path) {
  // A pipe can be read only once.
  if (QFileInfo(path).isFile() && isDesignJson(path)) return {path, TopologyFormat::DesignJson};
  return parse(readFileBytes(path, limit::sheetFileBytes), path);
}

TopologyFile TopologyFile::parse(const QByteArray& bytes, const QString& origin) {
  if (bytes.startsWith("SQLite format 3")) return {origin, TopologyFormat::Project};
  TopologyFile file{origin};
  if (isZipArchive(bytes)) {
    file.sheets = parseXlsx(bytes, origin);
  } else {
    const QString text = decodeText(bytes, origin);
    if (looksLikeDot(text)) return {origin, TopologyFormat::Dot, text};
    if (looksLikeContainerlab(text)) return {origin, TopologyFormat::Containerlab, text};
    if (looksLikeIbNetDiscover(text)) return {origin, TopologyFormat::IbNetDiscover, text};
    file.sheets.push_back(parseCsv(text, origin));
    if (std::ranges::none_of(file.sheets[0].rows,
                             [](const SheetRow& row) { return row.cells.size() > 1; })) {
      throw InputError(
          Tr::tr(
              "%1 is neither ibnetdiscover output, containerlab, Graphviz DOT nor a cable sheet.")
              .arg(origin));
    }
  }
  file.mapping = guessColumns(file.sheets, cableColumns());
  return file;
}

CablePlan readPlan(const TopologyFile& file, const Scenario& context, const CancelToken& cancel) {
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
  completePlan(plan, context.catalog, context.settings.find(setting::nicRate).value_or(gbps(400)));
  cancel.throwIfCancelled();
  std::ranges::move(findWiringFaults(plan), std::back_inserter(plan.remarks));
  sortRemarks(plan);
  return plan;
}

Imported importTopology(const TopologyFile& file, const Scenario& context,
                        const CancelToken& cancel) {
  Imported result{readPlan(file, context, cancel), context};
  if (file.holdsProject()) {
    adoptBaseline(result, file.project());
  } else {
    foldPlan(result);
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
