#include "model/base/tr.h"
#include "model/units/format.h"
#include "views/report/phrases.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

QStringList bomRow(const BomLine& line) {
  if (line.billing != Billing::Billed) {
    return {line.description(),
            formatCount(line.quantity),
            {},
            line.billing == Billing::NotInCost ? Tr::tr("not included") : Tr::tr("in the server")};
  }
  if (!line.unitPrice)
    return {line.description(), formatCount(line.quantity), {}, Tr::tr("no price")};
  return {line.description() + (line.part->price.isEstimate ? " *" : ""),
          formatCount(line.quantity), exactOrDash(line.unitPrice), exactOrDash(line.total())};
}

void writeBom(const Source& source, Chapter& chapter) {
  const Bom& bom = source.inventory().bom;
  if (bom.lines.empty()) return;
  chapter.add(Paragraph{
      Tr::tr("The parts below come to %1, without the servers and storage nodes themselves.")
          .arg(formatMoneyExact(bom.cost))});
  std::map<Network, std::vector<const BomLine*>> linesOfNetwork;
  for (const BomLine& line : bom.lines) linesOfNetwork[line.network].push_back(&line);
  Table table{"lrrr", {Tr::tr("Part"), Tr::tr("Quantity"), Tr::tr("Unit price"), Tr::tr("Amount")}};
  for (const auto& [network, lines] : linesOfNetwork) {
    table.addGroup(Tr::tr("%1 network").arg(networkTitle(network)));
    Money subtotal(0, bom.cost.currency());
    for (const BomLine* line : lines) {
      table.add(bomRow(*line));
      if (line->billing == Billing::Billed && line->total()) subtotal += *line->total();
    }
    if (linesOfNetwork.size() > 1)
      table.addTotal({Tr::tr("Subtotal"), {}, {}, formatMoneyExact(subtotal)});
  }
  table.addTotal({bom.unpricedLines() > 0 ? Tr::tr("Total, without the lines that have no price")
                                          : Tr::tr("Total"),
                  {},
                  {},
                  formatMoneyExact(bom.cost)});
  chapter.add(std::move(table));
  if (bom.hasEstimates()) chapter.add(Paragraph{Tr::tr("* The price is an estimate."), true});
}

const ReportSection bomSection({"bom", QT_TRANSLATE_NOOP("Weft", "Bill of materials"), 700,
                                writeBom});

}  // namespace
}  // namespace weft::report
