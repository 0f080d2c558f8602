#include "model/io/writers/bom_workbook.h"

#include <QRegularExpression>

#include "model/catalog/catalog_words.h"
#include "model/checks/growth.h"
#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/io/writers/cable_schedule.h"
#include "model/physical/bom/grouping.h"

namespace weft {
namespace {

using Cells = std::vector<WorkbookCell>;
using Look = Workbook::RowLook;

WorkbookCell moneyCell(const std::optional<Money>& money) {
  return money ? WorkbookCell{money->amount(), NumberFormat::Money}
               : WorkbookCell{{}, NumberFormat::Money};
}

WorkbookCell moneyFormula(const QString& text, const std::optional<Money>& value) {
  return {Formula{text, value ? std::optional(value->amount()) : std::nullopt},
          NumberFormat::Money};
}

WorkbookCell wholeCell(qint64 count) {
  return {static_cast<double>(count), NumberFormat::Whole};
}

/// Empty while the price is, since a missing price is not zero.
QString amountFormula(char quantity, char price, int row) {
  return QString(R"(=IF(%2%3="","",%1%3*%2%3))").arg(quantity).arg(price).arg(row);
}

/// Of the rows that a filter leaves in sight.
QString visibleSum(char column, int nextRow) {
  return nextRow > 2 ? QString("=SUBTOTAL(9,%1$2:%1%2)").arg(column).arg(nextRow - 1) : "=0";
}

std::optional<double> marginOf(const std::optional<Money>& selling,
                               const std::optional<Money>& buying) {
  if (!selling || !buying || selling->cents() == 0) return std::nullopt;
  return 1 - buying->amount() / selling->amount();
}

class BomBook {
 public:
  explicit BomBook(const ExportInput& input)
      : input_(input),
        bom_(input.inventory.bom),
        book_(input.scenario.settings, bom_.cost.currency()) {}

  Exported write() {
    addSummary();
    addLines(Tr::tr("Lines"), bom_);
    addPhases();
    addPower();
    const std::vector<Rename> renames = addCableSheets(book_, input_);
    return {book_.finish(), renames};
  }

  /// A sheet for each of the groups, and nothing else.
  Exported writeApart(const std::vector<BomGroup>& groups) {
    static const QRegularExpression notInSheetName(R"([\[\]:*?/\\'])");
    for (int i = 0; i < countOf(groups); ++i) {
      const QString title = QString(groups[i].title).remove(notInSheetName).simplified().left(24);
      addLines(QString::number(i + 1) + ' ' + title, groups[i].bom);
    }
    return {book_.finish()};
  }

 private:
  [[nodiscard]] bool isInternal() const { return input_.audience == Audience::Internal; }
  [[nodiscard]] QString ofLines(char column) const {
    return QString("'%1'!$%2$2:$%2$%3")
        .arg(Tr::tr("Lines"))
        .arg(column)
        .arg(std::max(2, countOf(bom_.lines) + 1));
  }

  [[nodiscard]] QString roomOf(const BomLine& line) const {
    return line.room < 0 ? Tr::tr("Whole site") : input_.inventory.facility.roomName(line.room);
  }

  void addShares(const QString& title, char column,
                 const std::function<QString(const BomLine&)>& keyOf) {
    QStringList keys;
    std::map<QString, Money> costs;
    for (const BomLine& line : bom_.lines) {
      if (line.billing != Billing::Billed || !line.unitPrice) continue;
      const auto [share, isNew] = costs.try_emplace(keyOf(line), 0, bom_.cost.currency());
      if (isNew) keys << share->first;
      share->second += *line.total();
    }
    if (keys.size() < 2) return;
    book_.addRow({});
    book_.addRow({{title}, {}}, Look::Strong);
    for (const QString& key : keys) {
      const QString sum = QString("=SUMPRODUCT(--(%1=A%2),%3)")
                              .arg(ofLines(column), QString::number(book_.nextRow()), ofLines('G'));
      book_.addRow({{key}, moneyFormula(sum, costs[key])});
    }
  }

  void addSummary() {
    const Settings& settings = input_.scenario.settings;
    const bool hasLines = !bom_.lines.empty();
    const auto sumOf = [&](char column) {
      return hasLines ? "=SUM(" + ofLines(column) + ')' : QString("=0");
    };
    book_.addSheet(Tr::tr("Summary"), {{{}, 36}, {{}, 22}, {{}, 64}});
    book_.addRow({{projectTitle(settings)}}, Look::Title);
    book_.addRow({{isInternal() ? Tr::tr("Internal copy: not for the customer")
                                : Tr::tr("Bill of materials")}});
    if (settings.isSet(setting::customer))
      book_.addRow({{Tr::tr("Prepared for")}, {settings.get(setting::customer)}});
    if (const QString author = authorOf(settings); !author.isEmpty())
      book_.addRow({{Tr::tr("Prepared by")}, {author}});
    book_.addRow({});
    const int costRow = book_.nextRow();
    book_.addRow({{Tr::tr("Total")}, moneyFormula(sumOf('G'), bom_.cost), {"  " + bom_.leftOut()}},
                 Look::Strong);
    if (bom_.hasEstimates())
      book_.addRow({{}, {}, {"  " + Tr::tr("Some prices are estimates; each line says which.")}});
    if (hasLines) book_.addRow({{}, {}, {"  " + bom_.orderableText() + '.'}});
    if (isInternal()) {
      book_.addRow({{Tr::tr("At buying prices")}, moneyFormula(sumOf('N'), bom_.buyingCost)});
      book_.addRow({{Tr::tr("Margin")},
                    moneyFormula(QString("=B%1-B%2").arg(costRow).arg(book_.nextRow() - 1),
                                 bom_.cost - bom_.buyingCost)});
    }
    book_.addRow(
        {{Tr::tr("IT load (W)")}, {Formula{sumOf('I'), bom_.power.value()}, NumberFormat::Whole}});
    book_.addRow({{Tr::tr("GPUs")}, wholeCell(input_.inventory.counts.gpus)});
    book_.addRow({{Tr::tr("Servers")}, wholeCell(input_.inventory.counts.servers)});
    book_.addRow({{Tr::tr("Racks")}, wholeCell(countOf(input_.inventory.facility.racks))});
    addShares(Tr::tr("By kind"), 'A',
              [](const BomLine& line) { return kindTitle(line.part->kind); });
    addShares(Tr::tr("By network"), 'B', networkTitleOf);
    if (input_.inventory.facility.rooms > 1)
      addShares(Tr::tr("By room"), 'C', [this](const BomLine& line) { return roomOf(line); });
  }

  [[nodiscard]] Cells lineCells(const BomLine& line, int row) const {
    const bool isBilled = line.billing == Billing::Billed;
    const double wattsEach =
        line.power.value() / static_cast<double>(std::max<qint64>(line.quantity, 1));
    Cells cells{
        {kindTitle(line.part->kind)},
        {networkTitleOf(line)},
        {roomOf(line)},
        {catalogText(line.description())},
        wholeCell(line.quantity),
        moneyCell(line.billing == Billing::InServerPrice ? std::nullopt : line.unitPrice),
        isBilled ? moneyFormula(amountFormula('E', 'F', row), line.total()) : WorkbookCell(),
        {wattsEach, NumberFormat::Tenths},
        {Formula{QString("=E%1*H%1").arg(row), line.power.value()}, NumberFormat::Whole},
        {line.remark()},
        {catalogText(line.priceSource())}};
    if (isInternal() && isBilled) {
      cells.insert(cells.end(), {moneyCell(line.listPrice),
                                 moneyCell(line.buyingPrice),
                                 moneyFormula(amountFormula('E', 'M', row), line.buyingTotal()),
                                 {Formula{QString(R"(=IF(N(F%1)=0,"",1-M%1/F%1))").arg(row),
                                          marginOf(line.unitPrice, line.buyingPrice)},
                                  NumberFormat::Percent}});
    } else if (isInternal()) {
      cells.insert(cells.end(), {{}, {}, {}, {}});
    }
    cells.insert(cells.end(),
                 {{line.part->vendor}, {line.partNumber}, {orderingTitle(line.ordering())}});
    return cells;
  }

  void addLines(const QString& sheet, const Bom& bom) {
    std::vector<WorkbookColumn> columns{{Tr::tr("Kind"), 15},
                                        {Tr::tr("Network"), 13},
                                        {Tr::tr("Room"), 12},
                                        {Tr::tr("Part"), 58},
                                        {Tr::tr("Quantity"), 13, true},
                                        {Tr::tr("Unit price"), 17, true},
                                        {Tr::tr("Amount"), 22, true},
                                        {Tr::tr("Each (W)"), 13, true},
                                        {Tr::tr("Power (W)"), 14, true},
                                        {Tr::tr("Remark"), 38},
                                        {Tr::tr("Source of the price"), 60}};
    if (isInternal()) {
      columns.insert(columns.end(), {{Tr::tr("List price"), 17, true},
                                     {Tr::tr("Buying price"), 17, true},
                                     {Tr::tr("Buying amount"), 22, true},
                                     {Tr::tr("Margin"), 12, true}});
    }
    columns.insert(
        columns.end(),
        {{Tr::tr("Vendor"), 13}, {Tr::tr("Ordering code"), 28}, {Tr::tr("Ordering"), 13}});
    book_.addSheet(sheet, columns);
    for (const BomLine& line : bom.lines) book_.addRow(lineCells(line, book_.nextRow()));
    book_.addFilter();
    const int end = book_.nextRow();
    Cells total{{Tr::tr("Total")},
                {},
                {},
                {},
                {},
                {},
                moneyFormula(visibleSum('G', end), bom.cost),
                {},
                {Formula{visibleSum('I', end), bom.power.value()}, NumberFormat::Whole},
                {},
                {}};
    if (isInternal())
      total.insert(total.end(), {{}, {}, moneyFormula(visibleSum('N', end), bom.buyingCost), {}});
    book_.addRow(total, Look::Strong);
  }

  void addPhases() {
    book_.addSheet(Tr::tr("Phases"), {{Tr::tr("Phase"), 11, true},
                                      {Tr::tr("GPUs"), 12, true},
                                      {Tr::tr("Network"), 13},
                                      {Tr::tr("Part"), 58},
                                      {Tr::tr("Quantity"), 13, true},
                                      {Tr::tr("Unit price"), 17, true},
                                      {Tr::tr("Amount"), 22, true},
                                      {Tr::tr("Remark"), 38},
                                      {Tr::tr("Vendor"), 13},
                                      {Tr::tr("Ordering code"), 28}});
    const bool grows = input_.scenario.settings.isSet(setting::growTo);
    const GrowthPlan plan =
        grows ? planGrowth(input_.scenario)
              : GrowthPlan{{{.gpus = input_.inventory.counts.gpus, .purchases = bom_}}};
    for (int phase = 0; phase < countOf(plan.phases); ++phase) {
      for (const BomLine& line : plan.phases[phase].purchases.lines) {
        const bool isBilled = line.billing == Billing::Billed;
        book_.addRow({wholeCell(phase + 1),
                      wholeCell(plan.phases[phase].gpus),
                      {networkTitleOf(line)},
                      {catalogText(line.description())},
                      wholeCell(line.quantity),
                      moneyCell(isBilled ? line.unitPrice : std::nullopt),
                      isBilled
                          ? moneyFormula(amountFormula('E', 'F', book_.nextRow()), line.total())
                          : WorkbookCell(),
                      {line.remark()},
                      {line.part->vendor},
                      {line.partNumber}});
      }
    }
    book_.addFilter();
    const int last = std::max(2, book_.nextRow() - 1);
    book_.addRow({});
    for (int phase = 0; phase < countOf(plan.phases); ++phase) {
      const QString sum = last == 2 && bom_.lines.empty()
                              ? "=0"
                              : QString("=SUMIF(A$2:A$%1,%2,G$2:G$%1)").arg(last).arg(phase + 1);
      book_.addRow({{},
                    {},
                    {},
                    {Tr::tr("Total of phase %1").arg(phase + 1)},
                    {},
                    {},
                    moneyFormula(sum, plan.phases[phase].purchases.cost),
                    {}},
                   Look::Strong);
    }
    addMoves(plan);
  }

  void addMoves(const GrowthPlan& plan) {
    if (std::ranges::all_of(plan.phases,
                            [](const GrowthPhase& phase) { return phase.moves.empty(); }))
      return;
    book_.addSheet(Tr::tr("Cables to move"), {{Tr::tr("Phase"), 11, true},
                                              {Tr::tr("Network"), 13},
                                              {Tr::tr("Device"), 24},
                                              {Tr::tr("From"), 24},
                                              {Tr::tr("To"), 24}});
    for (int phase = 0; phase < countOf(plan.phases); ++phase) {
      for (const MovedCable& move : plan.phases[phase].moves)
        book_.addRow({wholeCell(phase + 1),
                      {networkTitle(move.network)},
                      {move.device},
                      {move.from},
                      {move.to.isEmpty() ? Tr::tr("taken out") : move.to}});
    }
    book_.addFilter();
  }

  void addPower() {
    const Facility& facility = input_.inventory.facility;
    book_.addSheet(Tr::tr("Power"), {{Tr::tr("Room"), 16},
                                     {Tr::tr("Rack"), 16},
                                     {Tr::tr("Units used"), 15, true},
                                     {Tr::tr("Weight (kg)"), 16, true},
                                     {Tr::tr("Load (W)"), 15, true},
                                     {Tr::tr("Limit (W)"), 15, true},
                                     {Tr::tr("Of the limit"), 16, true}});
    Watts elsewhere = bom_.power;
    for (const Rack& rack : facility.racks) {
      book_.addRow({{facility.roomName(rack.room)},
                    {rack.name},
                    wholeCell(rack.unitsUsed),
                    {rack.weight.value(), NumberFormat::Whole},
                    {rack.load.value(), NumberFormat::Whole},
                    {facility.loadLimitOf(rack).value(), NumberFormat::Whole},
                    {Formula{QString("=E%1/F%1").arg(book_.nextRow()),
                             rack.load / facility.loadLimitOf(rack)},
                     NumberFormat::Percent}});
      elsewhere -= rack.load;
    }
    if (std::abs(elsewhere.value()) >= 0.5)
      book_.addRow({{Tr::tr("Whole site")},
                    {Tr::tr("In no one rack")},
                    {},
                    {},
                    {elsewhere.value(), NumberFormat::Whole}});
    book_.addFilter();
    book_.addRow(
        {{Tr::tr("Total")},
         {},
         {},
         {},
         {Formula{visibleSum('E', book_.nextRow()), bom_.power.value()}, NumberFormat::Whole},
         {},
         {}},
        Look::Strong);
  }

  const ExportInput& input_;
  const Bom& bom_;
  Workbook book_;
};

}  // namespace

Exported bomWorkbook(const ExportInput& input) {
  return BomBook(input).write();
}

Exported bomWorkbookByRoom(const ExportInput& input) {
  const Facility& facility = input.inventory.facility;
  if (facility.rooms < 2) throw NotApplicable(Tr::tr("The design has only one room."));
  return BomBook(input).writeApart(groupLines(input.inventory.bom, BomGrouping::Room, facility));
}

Exported bomWorkbookByPhase(const ExportInput& input) {
  const GrowthPlan plan =
      input.scenario.settings.isSet(setting::growTo) ? planGrowth(input.scenario) : GrowthPlan();
  if (plan.phases.size() < 2) throw NotApplicable(Tr::tr("The design does not grow."));
  return BomBook(input).writeApart(
      groupLines(plan.allPurchases(), BomGrouping::Phase, input.inventory.facility));
}

}  // namespace weft
