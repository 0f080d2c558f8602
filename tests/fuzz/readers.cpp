#include "tests/fuzz/readers.h"

#include <cmath>
#include <stdexcept>
#include <zip.h>

#include <QFile>
#include <QTemporaryDir>

#include "model/catalog/hugging_face.h"
#include "model/checks/take_inventory.h"
#include "model/core/error.h"
#include "model/core/parse.h"
#include "model/design/pricing.h"
#include "model/editing/clipboard.h"
#include "model/io/import/design_plan.h"
#include "model/io/import/import.h"
#include "model/io/measurements/counters.h"
#include "model/io/measurements/measured_serving.h"
#include "model/io/measurements/nccl_log.h"
#include "model/io/measurements/request_file.h"
#include "model/io/measurements/step_times.h"
#include "model/io/measurements/time_column.h"
#include "model/io/measurements/traffic_file.h"
#include "model/io/parts/netbox_device_type.h"
#include "model/io/parts/price_import.h"
#include "model/io/readers/known_formats.h"
#include "model/io/readers/link_speed.h"
#include "model/io/sheets/text_file.h"
#include "model/io/store/own_workload_json.h"
#include "model/io/store/records_json.h"
#include "model/io/workloads/workload_file.h"
#include "model/io/writers/design_file.h"

namespace weft::test {
namespace {

const QString origin = "input";

void expect(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

void expectFinite(std::initializer_list<double> values) {
  for (const double value : values) expect(std::isfinite(value), "a number is not finite");
}

const Scenario& blank() {
  static const Scenario scenario = emptyScenario();
  return scenario;
}

QString scratchPath() {
  static const QTemporaryDir folder;
  return folder.filePath(origin);
}

QString savedAsFile(const QByteArray& bytes) {
  QFile file(scratchPath());
  expect(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "no scratch file");
  return file.fileName();
}

void readCsv(const QByteArray& bytes) {
  const SheetTable table(parseSheets(bytes, origin), {{"value", {"value"}, true}});
  for (const SheetRow& row : table.rows())
    expectFinite({table.measure(row, 0).value_or(Measure()).value});
}

/// No mutation would pass a zip archive's checksums, so the input lists the parts: each starts with
/// a line of "@" and its name.
void readWorkbook(const QByteArray& bytes) {
  const QList<QByteArray> parts = bytes.split('@');
  zip_t* archive = zip_open(qPrintable(scratchPath()), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  expect(archive != nullptr, "no scratch archive");
  for (const QByteArray& part : parts) {
    const qsizetype start = part.indexOf('\n') + 1;
    if (start < 2) continue;
    zip_source_t* source = zip_source_buffer(archive, part.data() + start, part.size() - start, 0);
    const zip_int64_t index = zip_file_add(archive, part.left(start - 1).data(), source, 0);
    if (index < 0) {
      zip_source_free(source);
    } else {
      zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
  }
  if (zip_close(archive) != 0) zip_discard(archive);
  readSheets(scratchPath());
}

/// Formats are told by their content, so the inputs decide which reader this reaches.
void readTopology(const QByteArray& bytes) {
  const TopologyFile file = TopologyFile::parse(bytes, origin);
  if (file.holdsProject()) return;
  const Imported imported = importTopology(file, blank());
  // An inventory takes several times as long as an import, so only some inputs get one.
  if (bytes.size() % 8 != 0) return;
  expect(planOf(imported.scenario, takeInventory(imported.scenario)).cables.size() ==
             imported.plan.cables.size(),
         "the design has other links than the file");
}

void nameKnownFormat(const QByteArray& bytes) {
  refuseKnownFormat(bytes, origin, FileUse::Topology);
}

void readLog(const QByteArray& bytes) {
  for (const NcclRun& run : parseNcclLog(decodeText(bytes, origin), origin).runs) {
    expect(run.ranks >= 0 && run.ranksPerNode >= 0, "the ranks are negative");
    for (const NcclRow& row : run.rows) {
      expectFinite({row.size.value(), row.time.value(), row.algorithmBandwidth.value(),
                    row.busBandwidth.value(), row.inPlaceTime.value()});
    }
  }
}

void readPortCounters(const QByteArray& bytes) {
  const Counters counters = readCounters(parseSheets(bytes, origin));
  expectFinite({counters.start, counters.end, counters.interval, counters.clockError});
  for (const CounterSeries& series : counters.series) expectFinite({series.total()});
}

void readSteps(const QByteArray& bytes) {
  for (const JobStep& step : readStepTimes(parseSheets(bytes, origin)).steps) {
    expectFinite({step.duration()});
    expect(step.duration() >= 0, "a step ends before it starts");
  }
}

void readTimes(const QByteArray& bytes) {
  const SheetTable table(parseSheets(bytes, origin), {{"time", {"time"}, true}});
  for (const double seconds : readTimeColumn(table, 0).secondsRead()) expectFinite({seconds});
}

void readUnits(const QByteArray& bytes) {
  for (const QString& text : QString::fromUtf8(bytes).split(u'\n')) {
    expectFinite({parseCount(text).value_or(0), parseInUnit(text, "kW").value_or(0),
                  parseRatio(text).value_or(0), parseBytes(text).value_or(Bytes()).value(),
                  parseLinkSpeed(text).value_or(BitRate()).value()});
  }
}

void readSettings(const QByteArray& bytes) {
  Settings settings;
  for (const QString& line : QString::fromUtf8(bytes).split(u'\n', Qt::SkipEmptyParts)) {
    const Assignment assignment = Assignment::parse(line);
    const SettingSpec& spec = settingByKey(assignment.key);
    settings.set(spec, assignment.value);
    const QString stored = spec.canonical(assignment.value);
    expect(spec.canonical(spec.display(stored)) == stored, "a value does not read back");
  }
  requireReadablePrices(settings);
}

void readPrices(const QByteArray& bytes) {
  Scenario scenario = blank();
  readPriceList(parseSheets(bytes, origin), scenario).applyTo(scenario);
  try {
    pricesFromJson({toJson(scenario.prices), origin});
  } catch (const InputError& error) {
    expect(false, qPrintable("the stored prices do not read back: " + error.message()));
  }
}

void readDeviceType(const QByteArray& bytes) {
  const Part part = parseNetBoxDeviceType(decodeText(bytes, origin), origin, blank().catalog).part;
  expect(!part.banks.empty(), "the part has no port");
}

void readModelConfig(const QByteArray& bytes) {
  expectFinite({readHuggingFaceConfig(savedAsFile(bytes)).parameters()});
}

/// A large design is within its rights to take long.
void takeInventoryIfSmall(const Scenario& scenario) {
  constexpr int most = 64;
  const Design& design = scenario.design;
  if (std::ranges::any_of(design.groups, [](const Group& one) { return one.places() > most; }) ||
      std::ranges::any_of(design.bundles, [](const Bundle& one) { return one.links > most; }))
    return;
  planOf(scenario, takeInventory(scenario));
}

void readDesign(const QByteArray& bytes) {
  const Project project = readDesignJson(savedAsFile(bytes));
  takeInventoryIfSmall(project.scenario(project.baseline));
}

void readClipboard(const QByteArray& bytes) {
  Scenario scenario = blank();
  pasteItems(scenario, bytes);
  takeInventoryIfSmall(scenario);
}

void readRequests(const QByteArray& bytes) {
  const RequestLog log = readRequestLog(savedAsFile(bytes));
  expectFinite({log.perSecond, log.peakFactor});
}

void readWorkload(const QByteArray& bytes) {
  const OwnWorkload workload = parseOwnWorkload(bytes, origin);
  try {
    expect(ownWorkloadFromJson({toJson(workload), origin}) == workload,
           "the stored workload reads back as another");
  } catch (const InputError& error) {
    expect(false, qPrintable("the stored workload does not read back: " + error.message()));
  }
}

void readServingRun(const QByteArray& bytes) {
  for (const Readings& readings : readMeasuredServing(savedAsFile(bytes)).points) {
    for (const auto& [reading, value] : readings) expectFinite({value});
  }
}

void readTraffic(const QByteArray& bytes) {
  constexpr TrafficBounds bounds{.gpus = 16, .spines = 2};
  for (const TrafficFlow& flow : readTrafficFile(savedAsFile(bytes), bounds)) {
    expectFinite({flow.size.value(), flow.start.value()});
    expect(std::min(flow.from, flow.to) >= 0 && std::max(flow.from, flow.to) < bounds.gpus &&
               flow.spine < bounds.spines,
           "a flow names what the cluster lacks");
  }
}

}  // namespace

const std::vector<Reader>& readers() {
  static const std::vector<Reader> all{
      {"air", readTopology},
      {"cable-sheet", readTopology},
      {"clipboard", readClipboard},
      {"containerlab", readTopology},
      {"counters", readPortCounters},
      {"csv", readCsv},
      {"design", readDesign},
      {"device-type", readDeviceType},
      {"dot", readTopology},
      {"hedgehog", readTopology},
      {"iblinkinfo", readTopology},
      {"ibnetdiscover", readTopology},
      {"ibnetdiscover-ports", readTopology},
      {"json-lines", readRequests},
      {"known-formats", nameKnownFormat},
      {"lldp", readTopology},
      {"model-config", readModelConfig},
      {"nccl-log", readLog},
      {"price-list", readPrices},
      {"prometheus", readServingRun},
      {"requests", readRequests},
      {"serving-run", readServingRun},
      {"settings", readSettings},
      {"slurm", readTopology},
      {"step-times", readSteps},
      {"time-column", readTimes},
      {"traffic", readTraffic},
      {"units", readUnits},
      {"workbook", readWorkbook},
      {"workload", readWorkload},
  };
  return all;
}

}  // namespace weft::test
