#include "model/io/writers/cable_schedule.h"

#include "model/catalog/catalog_words.h"
#include "model/core/integers.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "model/io/writers/csv_writer.h"
#include "model/physical/bom/media_fit.h"

namespace weft {
namespace {

/// The workbook is for people, and the CSV for programs.
struct CableWords {
  QString (*part)(const Part&);
  QString (*network)(Network);
  QString (*medium)(Medium);
};

/// Scripts filter the English workbook by these two, so it has the CSV's codes.
QString networkInWords(Network network) {
  return writesChinese() ? networkTitle(network) : nameOf(network);
}

QString mediumInWords(Medium medium) {
  if (!writesChinese()) return nameOf(medium);
  return medium == Medium::TwistedPair ? Tr::tr("Twisted pair") : QString(nameOf(medium)).toUpper();
}

constexpr CableWords wordsForPeople{
    .part = partTitle, .network = networkInWords, .medium = mediumInWords};
constexpr CableWords wordsForPrograms{
    .part = [](const Part& part) { return part.name(); },
    .network = [](Network network) { return QString(nameOf(network)); },
    .medium = [](Medium medium) { return QString(nameOf(medium)); }};

QString cableText(const CableRun& run, const CableWords& words) {
  if (run.lower.cable == nullptr || run.upper.cable == nullptr)
    return Tr::tr("nothing in the catalog fits");
  if (run.isOneCable()) return words.part(*run.lower.cable->part);
  const auto piece = [](const QString& name, Metres length) {
    return name + ", " + QString::number(length.value()) + " m";
  };
  QStringList pieces{piece(words.part(*run.lower.cable->part), run.lower.cable->length)};
  if (run.trunk > Metres()) pieces << piece(Tr::tr("trunk"), run.trunk);
  return (pieces << piece(words.part(*run.upper.cable->part), run.upper.cable->length)).join(" + ");
}

QString partNameOrNothing(const Part* part, const CableWords& words) {
  return part != nullptr ? words.part(*part) : QString();
}

/// Airflow and supply do not tell media apart.
QString mediaCode(const Part* part, Metres length = {}) {
  const OrderingCode* form =
      part != nullptr ? part->codeFor(length, Airflow::PortIntake, Supply::Ac) : nullptr;
  return form != nullptr ? form->code : QString();
}

QString cableCodes(const CableRun& run) {
  if (run.lower.cable == nullptr || run.upper.cable == nullptr) return {};
  QStringList codes{mediaCode(run.lower.cable->part, run.lower.cable->length)};
  if (!run.isOneCable()) codes << mediaCode(run.upper.cable->part, run.upper.cable->length);
  codes.removeAll(QString());
  return codes.join(" + ");
}

constexpr std::array cableKeys{
    "label",         "network",       "a_device",   "a_port",     "a_rack",
    "a_unit",        "b_device",      "b_port",     "b_rack",     "b_unit",
    "speed_gbps",    "medium",        "length_m",   "cable",      "a_module",
    "b_module",      "a_model",       "b_model",    "far_label",  "part_number",
    "a_part_number", "b_part_number", "a_position", "b_position", "trunk_m"};

std::vector<WorkbookColumn> cableColumns() {
  return {{Tr::tr("Label"), 11},
          {Tr::tr("Network"), 11},
          {Tr::tr("A device"), 20},
          {Tr::tr("A port"), 16},
          {Tr::tr("A rack"), 12},
          {Tr::tr("A unit"), 10, true},
          {Tr::tr("B device"), 20},
          {Tr::tr("B port"), 16},
          {Tr::tr("B rack"), 12},
          {Tr::tr("B unit"), 10, true},
          {Tr::tr("Speed (Gb/s)"), 16, true},
          {Tr::tr("Medium"), 13},
          {Tr::tr("Length (m)"), 14, true},
          {Tr::tr("Cable"), 36},
          {Tr::tr("A module"), 36},
          {Tr::tr("B module"), 36},
          {Tr::tr("A model"), 26},
          {Tr::tr("B model"), 26},
          {Tr::tr("Far label"), 12},
          {Tr::tr("Ordering code"), 22},
          {Tr::tr("A ordering code"), 22},
          {Tr::tr("B ordering code"), 22},
          {Tr::tr("A position"), 12},
          {Tr::tr("B position"), 12},
          {Tr::tr("Trunk (m)"), 12, true}};
}

std::vector<WorkbookCell> cableRow(const Inventory& inventory, const Names& names,
                                   const Names& positions, int index, const CableRun& run,
                                   const CableWords& words) {
  const Fabric& fabric = inventory.fabric;
  const Link& link = fabric.links[index];
  const bool isPair =
      run.lower.module != nullptr && fibresPerLink(*run.lower.module->media, link.rate) == 2;
  const auto unitOf = [&](Port port) {
    return inventory.facility.slotOfDevice[port.device].lowestUnit + 1.0;
  };
  return {
      {run.lower.label()},
      {words.network(link.network)},
      {names.device(link.lower.device)},
      {names.lowerPort(index)},
      {names.rackOf(link.lower.device)},
      {unitOf(link.lower)},
      {names.device(link.upper.device)},
      {names.upperPort(index)},
      {names.rackOf(link.upper.device)},
      {unitOf(link.upper)},
      {inGbps(link.rate)},
      {run.lower.cable != nullptr ? words.medium(run.lower.cable->part->media->medium) : QString()},
      {run.length.value()},
      {(isPair ? "2 × " : "") + cableText(run, words)},
      {partNameOrNothing(run.lower.module, words)},
      {partNameOrNothing(run.upper.module, words)},
      {words.part(*fabric.devices[link.lower.device].part)},
      {words.part(*fabric.devices[link.upper.device].part)},
      {run.isOneCable() ? QString() : run.upper.label()},
      {cableCodes(run)},
      {mediaCode(run.lower.module)},
      {mediaCode(run.upper.module)},
      {positions.lowerPort(index)},
      {positions.upperPort(index)},
      {run.trunk.value()}};
}

/// The cables that carry no link of the fabric, but are laid with the rest.
void addOtherCables(Workbook& book, const Inventory& inventory, const Names& names) {
  const Facility& facility = inventory.facility;
  if (!inventory.cabling.trunks.empty()) {
    book.addSheet(Tr::tr("Trunks"), {{Tr::tr("From"), 16},
                                     {Tr::tr("To"), 16},
                                     {Tr::tr("Network"), 12},
                                     {Tr::tr("Medium"), 12},
                                     {Tr::tr("Fibres"), 12, true},
                                     {Tr::tr("Length (m)"), 14, true}});
    for (const TrunkRun& trunk : inventory.cabling.trunks) {
      book.addRow({{facility.roomName(trunk.fromRoom)},
                   {facility.roomName(trunk.toRoom)},
                   {networkInWords(trunk.network)},
                   {mediumInWords(trunk.medium)},
                   {1.0 * trunk.fibres, NumberFormat::Whole},
                   {facility.trunkLength.value()}});
    }
    book.addFilter();
  }
  if (facility.pduLinks.empty()) return;
  book.addSheet(Tr::tr("PDU cables"), {{Tr::tr("Rack"), 14},
                                       {Tr::tr("PDU"), 10, true},
                                       {Tr::tr("Switch"), 24},
                                       {Tr::tr("Port"), 16},
                                       {Tr::tr("Length (m)"), 14, true}});
  for (const PduLink& link : facility.pduLinks) {
    book.addRow(
        {{facility.racks[link.rack].name},
         {link.number + 1.0},
         {link.port ? names.device(link.port->device) : Tr::tr("no free port")},
         {link.port ? names.namer().name(*link.port, inventory.fabric.bankOf(*link.port).portRate)
                    : QString()},
         {link.length.value()}});
  }
  book.addFilter();
}

}  // namespace

QString CableRun::End::label() const {
  const QString stem = 'C' + QString::number(number).rightJustified(5, '0');
  return leg > 0 ? stem + '-' + QString::number(leg) : stem;
}

std::vector<CableRun> cableRuns(const Inventory& inventory) {
  const Cabling& cabling = inventory.cabling;
  const int links = countOf(inventory.fabric.links);
  struct Use {
    int links = 0;
    int number = 0;
    int lastLeg = 0;
  };
  std::vector<Use> uses(cabling.items.size());
  for (int end = 0; end < 2 * links; ++end) {
    const int item = cabling.cableAtEnd[end];
    if (item >= 0 && (end % 2 == 0 || item != cabling.cableAtEnd[end - 1])) ++uses[item].links;
  }
  int lastNumber = 0;
  const auto cableAt = [&](int end) -> CableRun::End {
    const int item = cabling.cableAtEnd[end];
    if (item < 0) return {.number = ++lastNumber};
    Use& use = uses[item];
    if (use.number == 0) use.number = ++lastNumber;
    return {.cable = &cabling.items[item],
            .number = use.number,
            .leg = use.links > 1 ? ++use.lastLeg : 0};
  };
  const auto moduleAt = [&](int end) {
    return cabling.moduleAtEnd[end] < 0 ? nullptr : cabling.items[cabling.moduleAtEnd[end]].part;
  };

  std::vector<CableRun> runs(links);
  for (int link = 0; link < links; ++link) {
    CableRun& run = runs[link];
    run.lower = cableAt(2 * link);
    run.upper = cabling.cableAtEnd[2 * link] == cabling.cableAtEnd[2 * link + 1]
                    ? run.lower
                    : cableAt(2 * link + 1);
    run.lower.module = moduleAt(2 * link);
    run.upper.module = moduleAt(2 * link + 1);
    if (run.lower.cable == nullptr || run.upper.cable == nullptr) {
      run.length = inventory.facility.lengthOfLink[link];
    } else if (run.isOneCable()) {
      run.length = run.lower.cable->length;
    } else {
      if (inventory.facility.crossesRooms(inventory.fabric.links[link]))
        run.trunk = inventory.facility.trunkLength;
      run.length = run.lower.cable->length + run.trunk + run.upper.cable->length;
    }
  }
  return runs;
}

Exported cableScheduleCsv(const ExportInput& input) {
  const Names names(input);
  const Names positions(input, anyName, anyName, PortsFor::Position);
  CsvWriter csv;
  for (const char* key : cableKeys) csv.text(key);
  csv.endRow();
  int index = 0;
  for (const CableRun& run : cableRuns(input.inventory)) {
    for (const WorkbookCell& cell :
         cableRow(input.inventory, names, positions, index++, run, wordsForPrograms)) {
      if (const auto* text = std::get_if<QString>(&cell.content)) {
        csv.text(*text);
      } else {
        csv.number(std::get<double>(cell.content));
      }
    }
    csv.endRow();
  }
  Exported file{csv.bytes(), names.renames()};
  std::ranges::copy(csv.renames(), std::back_inserter(file.renames));
  return file;
}

Exported cableScheduleXlsx(const ExportInput& input) {
  Workbook book(input.scenario.settings, input.inventory.bom.cost.currency());
  const std::vector<Rename> renames = addCableSheets(book, input);
  return {book.finish(), renames};
}

std::vector<Rename> addCableSheets(Workbook& book, const ExportInput& input) {
  const Names names(input);
  const Names positions(input, anyName, anyName, PortsFor::Position);
  book.addSheet(Tr::tr("Cables"), cableColumns());
  int sheets = 1;
  int index = 0;
  for (const CableRun& run : cableRuns(input.inventory)) {
    if (book.nextRow() > Workbook::mostRows) {
      book.addFilter();
      book.addSheet(Tr::tr("Cables") + ' ' + QString::number(++sheets), cableColumns());
    }
    book.addRow(cableRow(input.inventory, names, positions, index++, run, wordsForPeople));
  }
  book.addFilter();
  addOtherCables(book, input.inventory, names);
  return names.renames();
}

}  // namespace weft
