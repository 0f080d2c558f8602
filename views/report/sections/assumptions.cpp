#include <map>

#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "views/report/narrative.h"
#include "views/report/phrases.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/results/training/range_results.h"

namespace weft::report {
namespace {

QStringList assumptionsOf(const Source& source) {
  const Settings& settings = source.settings();
  return {Tr::tr("Times are predictions of a simulation that follows each transfer over this "
                 "network's own links. They are not measurements."),
          (source.scenario().prices.billsOwnLines()
               ? Tr::tr("Prices are in %1, without tax. Freight and duty are included only where "
                        "the bill lists them. Electricity is counted at %2 %1 a kilowatt-hour.")
               : Tr::tr("Prices are in %1, without tax, freight or duty. Electricity is counted at "
                        "%2 %1 a kilowatt-hour."))
              .arg(source.inventory().bom.cost.currency().code(),
                   textLocale().toString(kilowattHourPrice(settings), 'g', 6)),
          Tr::tr("Servers count at their maximum draw and switches at their typical draw, with "
                 "every transceiver added. A running job usually draws less."),
          Tr::tr("The energy of a job or of tokens is that of the IT load. Facility power and the "
                 "cost over the years include cooling, at a PUE of %1.")
              .arg(formatNumber(settings.get(setting::pue))),
          Tr::tr("Cable lengths follow from the rack layout, with slack, rounded up to a length "
                 "that is sold. Confirm them on site before ordering.")};
}

void addKnownErrors(Section& section) {
  section.add(Heading{Tr::tr("How close our predictions have come")});
  Table errors = knownErrorTable();
  if (errors.rows.empty()) {
    section.add(
        Paragraph{Tr::tr("No measured error is on record for this version of the model. Confirm "
                         "its times with a benchmark before committing to them.")});
    return;
  }
  section.add(Paragraph{Tr::tr(
      "We predicted the step time of published training runs, each without using any data from its "
      "source. Hardware and jobs that are not listed, and the time lost to failures, are not "
      "checked against measurements, and the error on this design may be larger.")});
  errors.columns.front().title = Tr::tr("Published training runs");
  section.add(std::move(errors));
}

/// A row for each basis, with the parts that rest on it.
void addEstimates(Table& table, const QString& title,
                  const std::map<QString, QStringList>& partsOfBasis) {
  if (partsOfBasis.empty()) return;
  table.addGroup({title});
  for (auto [basis, parts] : partsOfBasis) {
    parts.removeDuplicates();
    table.add({parts.join(writesChinese() ? "；" : "; "),
               basis.isEmpty() ? Tr::tr("Not stated") : catalogText(basis)});
  }
}

void writeAssumptions(const Source& source, Section& section) {
  QStringList points = howSure(source) + assumptionsOf(source);
  if (source.settings().isSet(setting::exchangeRates))
    points << Tr::tr("Prices are converted at these rates for one US dollar: %1.")
                  .arg(source.settings().text(setting::exchangeRates));
  if (const Part* gpu = gpuOf(source.inventory().fabric);
      gpu != nullptr && gpu->gpu && gpu->gpu->family == GpuFamily::Other)
    points << Tr::tr("In this report, “GPU” stands for the %1 accelerator.").arg(partTitle(*gpu));
  section.add(Bullets{points});
  addKnownErrors(section);
  // The decision and the cost of tokens rest on the servers' price too.
  const bool countsServers = showsOptions(source) || source.evaluation().serving() != nullptr;
  std::map<QString, QStringList> prices;
  std::map<QString, QStringList> draws;
  for (const BomLine& line : source.inventory().bom.lines) {
    const bool isCounted =
        line.billing == Billing::Billed || (line.billing == Billing::NotInCost && countsServers);
    if (isCounted && line.unitPrice && line.isPriceEstimate())
      prices[line.priceSource()] << partTitle(*line.part);
    if (line.power > Watts() && line.part->power.isEstimate)
      draws[line.part->power.source] << partTitle(*line.part);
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
