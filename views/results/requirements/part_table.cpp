#include "views/results/requirements/part_table.h"

#include <algorithm>

#include "model/catalog/catalog_words.h"
#include "model/catalog/generic_parts.h"
#include "model/catalog/part_search.h"
#include "model/core/tr.h"
#include "model/sizing/rack_limits.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

template <class T>
Cell sourcedCell(const Sourced<T>& figure) {
  const Value value(figure.value);
  if (!figure.value || !figure.isEstimate) return {value, Tone::Plain, figure.source};
  return {value.shownAs("≈ " + value.text()), Tone::Muted,
          Tr::tr("An estimate: %1").arg(catalogText(figure.source))};
}

QString transportsOf(bool runsEthernet, bool runsInfiniBand) {
  if (runsEthernet && runsInfiniBand) return Tr::tr("Ethernet, InfiniBand");
  return runsEthernet ? Tr::tr("Ethernet") : Tr::tr("InfiniBand");
}

/// What a part is for, its ports and their speed.
std::vector<Cell> factsOfPart(const Part& part, const Catalog& catalog) {
  if (const auto nic = portsOfNic(part)) {
    return {transportsOf(nic->ethernetRate > BitRate(), nic->infinibandRate > BitRate()),
            Value::count(nic->cages), Value::portRate(nic->cageRate)};
  }
  if (part.gpu) return {Value::binarySize(part.gpu->memory), Value(), Value()};
  if (part.banks.empty()) return {Value(), Value(), Value()};
  const PortBank& bank = part.mainBank();
  const int hosts = hostsPerServer(part);
  const Part* gpu = part.server ? catalog.find(part.server->gpu) : nullptr;
  return {gpu != nullptr ? QString("%1 × %2").arg(part.server->gpus * hosts).arg(gpu->model)
                         : transportsOf(part.transport != Transport::InfiniBand,
                                        part.transport != Transport::Roce),
          Value::count(qint64{bank.ports(bank.portRate)} * hosts), Value::portRate(bank.portRate)};
}

std::vector<Cell> rowOfPart(const Part& part, const Catalog& catalog) {
  Sourced<Watts> power = part.power;
  Sourced<Money> price = part.price;
  if (part.server && part.server->rack) {
    const RackSystem& rack = *part.server->rack;
    if (power.value)
      power.value = *power.value * rack.hosts + RackContents::of(rack, catalog).power;
    if (price.value) price.value = price.value->scaled(rack.hosts);
  }
  std::vector<Cell> cells{part.id, soldName(part)};
  for (const Cell& fact : factsOfPart(part, catalog)) cells.push_back(fact);
  cells.insert(cells.end(), {powerCell(power), priceCell(price), Value::yesNo(power.isEstimate),
                             Value::yesNo(price.isEstimate)});
  return cells;
}

}  // namespace

QString soldName(const Part& part) {
  if (part.server && part.vendor.isEmpty()) return Tr::tr("Generic") + ", " + partTitle(part);
  if (!part.server || !part.server->rack) return partTitle(part);
  return (part.vendor + ' ' + part.server->rack->model).trimmed();
}

Cell powerCell(const Sourced<Watts>& power) {
  return sourcedCell(power);
}

Cell priceCell(const Sourced<Money>& price) {
  return sourcedCell(price);
}

Table partTable(const std::vector<Candidate>& candidates, const Catalog& priced,
                const QString& query, bool showsMisfits) {
  std::vector<const Part*> parts;
  for (const Candidate& candidate : candidates) {
    if (showsMisfits || candidate.misfit.isEmpty()) parts.push_back(&priced.at(candidate.part));
  }
  std::ranges::stable_sort(parts, {}, [](const Part* part) {
    return std::pair(part->vendor.isEmpty(),
                     part->vendor.isEmpty() ? QString() : part->name().toLower());
  });
  Table table{.columns = {Column::field("id"), Column(Tr::tr("Part"), "name"),
                          Column(Tr::tr("Type"), "type"), Column(Tr::tr("Ports"), "ports"),
                          Column(Tr::tr("Speed"), "speed"), Column(Tr::tr("Power"), "power"),
                          Column(Tr::tr("Price"), "price"), Column::field("power_is_estimate"),
                          Column::field("price_is_estimate")},
              .key = "parts"};
  if (showsMisfits) table.columns.emplace_back(Tr::tr("Why it does not fit"), "misfit");
  for (const Part* part : searchParts(parts, priced, query)) {
    const auto candidate = std::ranges::find(candidates, part->id, &Candidate::part);
    std::vector<Cell> cells = rowOfPart(*part, priced);
    if (showsMisfits) cells.emplace_back(candidate->misfit, Tone::Warning);
    table.add(std::move(cells), static_cast<int>(candidate - candidates.begin()));
  }
  return table;
}

}  // namespace weft
