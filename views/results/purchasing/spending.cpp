#include <algorithm>
#include <map>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/purchasing/bill_results.h"

namespace weft {
namespace {

/// The first four are the compute network's.
enum class Spending {
  Switches,
  Nics,
  Optics,
  Cables,
  Storage,
  Frontend,
  OutOfBand,
  RacksAndSpares,
  Services
};

Spending computeSpendingOf(const Part& part) {
  if (part.media && part.media->medium == Medium::Aoc) return Spending::Optics;
  switch (part.kind) {
    case PartKind::Nic:
      return Spending::Nics;
    case PartKind::Transceiver:
      return Spending::Optics;
    case PartKind::Cable:
    case PartKind::Trunk:
    case PartKind::PatchPanel:
    case PartKind::Tap:
      return Spending::Cables;
    default:
      return Spending::Switches;
  }
}

Spending spendingOf(const BomLine& line) {
  const Part& part = *line.part;
  if (part.basis || part.kind == PartKind::Service) return Spending::Services;
  if (!line.belongsToNetwork() || part.kind == PartKind::Spare) return Spending::RacksAndSpares;
  if (part.kind == PartKind::FabricManager || part.kind == PartKind::ManagementNode)
    return Spending::Services;
  switch (line.network) {
    case Network::Compute:
      break;
    case Network::Storage:
      return Spending::Storage;
    case Network::Frontend:
      return Spending::Frontend;
    case Network::OutOfBand:
      return Spending::OutOfBand;
  }
  return computeSpendingOf(part);
}

Bar spendingBar(Spending spending, Money cost) {
  switch (spending) {
    case Spending::Switches:
      return {Tr::tr("Switches"), cost, Hue::Accent};
    case Spending::Nics:
      return {Tr::tr("NICs"), cost, Hue::Sky};
    case Spending::Optics:
      return {Tr::tr("Optics"), cost, Hue::Orange};
    case Spending::Cables:
      return {Tr::tr("Fibre and copper"), cost, Hue::Gold};
    case Spending::Storage:
      return {networkTitle(Network::Storage), cost, Hue::Teal};
    case Spending::Frontend:
      return {networkTitle(Network::Frontend), cost, Hue::Violet};
    case Spending::OutOfBand:
      return {networkTitle(Network::OutOfBand), cost, Hue::Brown};
    case Spending::RacksAndSpares:
      return {Tr::tr("Racks, spares"), cost, Hue::Grey};
    case Spending::Services:
      return {Tr::tr("Licences, services"), cost, Hue::Pink};
  }
  return {};
}

}  // namespace

Stack costStack(const QString& title, const Bom& bom) {
  std::map<Spending, Money> costs;
  for (const BomLine& line : bom.lines) {
    if (line.billing == Billing::Billed && line.unitPrice)
      costs.try_emplace(spendingOf(line), 0, bom.cost.currency()).first->second += *line.total();
  }
  Stack stack{.title = title};
  for (const auto& [spending, cost] : costs) stack.parts.push_back(spendingBar(spending, cost));
  return stack;
}

Bars costBars(const Bom& bom) {
  Bars bars = costStack({}, bom).parts;
  for (Bar& bar : bars) bar.hue = Hue::Accent;
  std::ranges::stable_sort(bars, std::greater(), [](const Bar& bar) { return bar.value.number(); });
  return bars;
}

Chart costChart(const Bom& bom, int mostBars) {
  Bars bars = costBars(bom);
  if (const int kept = std::max(1, mostBars) - 1; countOf(bars) > kept + 1) {
    double rest = 0;
    for (; countOf(bars) > kept; bars.pop_back()) rest += bars.back().value.number().value_or(0);
    bars.push_back({Tr::tr("All else"), Money::fromAmount(rest, bom.cost.currency())});
  }
  return {.key = "cost", .title = Tr::tr("Where the money goes"), .content = std::move(bars)};
}

}  // namespace weft
