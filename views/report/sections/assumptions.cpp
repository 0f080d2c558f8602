#include <map>

#include "model/core/format.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "views/report/report.h"
#include "views/results/training/range_results.h"

namespace weft::report {
namespace {

QStringList assumptionsOf(const Source& source) {
  const Settings& settings = source.settings();
  return {Tr::tr("Times are predictions of a simulation that follows each transfer over this "
                 "network's own links. They are not measurements."),
          Tr::tr("Prices are in %1, without tax, freight or duty. Electricity is counted at %2 %1 "
                 "a kilowatt-hour.")
              .arg(source.inventory().bom.cost.currency().code(),
                   formatNumber(kilowattHourPrice(settings))),
          Tr::tr("Servers count at their maximum draw and switches at their typical draw, with "
                 "every transceiver added. A running job usually draws less."),
          Tr::tr("Cable lengths follow from the rack layout, with slack, rounded up to a length "
                 "that is sold. Confirm them on site before ordering.")};
}

void addKnownErrors(Section& section) {
  section.add(Heading{Tr::tr("The model's known error")});
  Table errors = knownErrorTable();
  if (errors.rows.empty()) {
    section.add(
        Paragraph{Tr::tr("No measured error is on record for this version of the model. Confirm "
                         "its times with a benchmark before committing to them.")});
    return;
  }
  section.add(Paragraph{
      Tr::tr("Each published run below was predicted with constants that were fitted without any "
             "run of its source. The error is that of the step's time. Kinds of job that are not "
             "listed, and the time lost to failures, are not checked against measurements, and the "
             "error on this design may be larger.")});
  section.add(std::move(errors));
}

/// A row for each basis, with the parts that rest on it.
void addEstimates(Table& table, const QString& title,
                  const std::map<QString, QStringList>& partsOfBasis) {
  if (partsOfBasis.empty()) return;
  table.addGroup({title});
  for (auto [basis, parts] : partsOfBasis) {
    parts.removeDuplicates();
    table.add({parts.join("; "), basis.isEmpty() ? Tr::tr("Not stated") : basis});
  }
}

void writeAssumptions(const Source& source, Section& section) {
  section.add(Bullets{assumptionsOf(source)});
  addKnownErrors(section);
  std::map<QString, QStringList> prices;
  std::map<QString, QStringList> draws;
  for (const BomLine& line : source.inventory().bom.lines) {
    if (line.billing == Billing::Billed && line.unitPrice && line.isPriceEstimate())
      prices[line.priceSource()] << line.part->name();
    if (line.power > Watts() && line.part->power.isEstimate)
      draws[line.part->power.source] << line.part->name();
  }
  Table table{.columns = {{Tr::tr("Parts")}, {Tr::tr("Basis of the estimate")}}};
  addEstimates(table, Tr::tr("Prices"), prices);
  addEstimates(table, Tr::tr("Power"), draws);
  if (table.rows.empty()) return;
  section.add(Heading{Tr::tr("Figures that are estimates")});
  section.add(std::move(table));
}

const ReportSection assumptionsSection({ReportPart::Assumptions,
                                        QT_TRANSLATE_NOOP("Weft", "Assumptions and accuracy"), 1000,
                                        writeAssumptions});

}  // namespace
}  // namespace weft::report
