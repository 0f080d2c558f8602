#include "model/bom/bom.h"

#include <map>

#include "model/base/tr.h"

namespace weft {
namespace {

class LineCollector {
 public:
  BomLine& add(const Part& part, Network network, const ItemId& subject, qint64 quantity,
               const QString& cageType = {}, Metres length = {}) {
    BomLine& line = lines_[{network, part.kind, part.id, cageType, length.value()}];
    if (line.part == nullptr) {
      QStringList options{cageType,
                          length > Metres() ? QString("%1 m").arg(length.value()) : QString()};
      options.removeAll(QString());
      line = {&part, network, options.join(", "), 0, unitPrice(part, length)};
    }
    line.quantity += quantity;
    line.subjects.insert(subject);
    // A server's draw includes its NICs.
    if (part.kind != PartKind::Nic)
      line.power += part.power.value.value_or(Watts()) * static_cast<double>(quantity);
    return line;
  }

  Bom finish() {
    Bom bom;
    for (auto& [key, line] : lines_) {
      if (line.billing == Billing::Billed) bom.cost += line.total().value_or(Money());
      bom.power += line.power;
      bom.lines.push_back(std::move(line));
    }
    return bom;
  }

 private:
  std::map<std::tuple<Network, PartKind, QString, QString, double>, BomLine> lines_;
};

void addDevices(LineCollector& lines, const Fabric& fabric) {
  for (const Group& group : fabric.design.groups) {
    const Part& part = fabric.catalog.at(group.part);
    BomLine& line = lines.add(part, group.network, group.id, group.count);
    if (!part.server) continue;
    line.billing = Billing::NotInCost;
    const bool isBuiltIn = part.server->nicsBuiltIn;
    BomLine& nics = lines.add(fabric.catalog.at(part.server->nic), group.network, group.id,
                              qint64{group.count} * part.server->nics, isBuiltIn ? "built in" : "");
    if (isBuiltIn) {
      nics.billing = Billing::InServerPrice;
      nics.unitPrice = Money();
    }
  }
}

void addMedia(LineCollector& lines, const Fabric& fabric, const Cabling& cabling) {
  // Counted by pointer first, since there may be millions and text is slow to compare.
  std::map<std::tuple<int, const Part*, const PortBank*, double>, qint64> counts;
  for (const MediaItem& item : cabling.items) {
    const MediaSpec& media = *item.part->media;
    const bool isOrderedByCage = media.cageType.isEmpty() && media.portRate > BitRate();
    ++counts[{fabric.links[item.link].bundle, item.part,
              isOrderedByCage ? &fabric.bankOf(item.port) : nullptr, item.length.value()}];
  }
  for (const auto& [key, count] : counts) {
    const auto& [bundleIndex, part, bank, metres] = key;
    const Bundle& bundle = fabric.design.bundles[bundleIndex];
    lines.add(*part, bundle.network, bundle.id, count, bank != nullptr ? bank->cageType : QString(),
              Metres(metres));
  }
}

QString shareTitle(const BomLine& line) {
  if (line.network != Network::Compute) return networkTitle(line.network);
  switch (line.part->kind) {
    case PartKind::Nic:
      return Tr::tr("NICs");
    case PartKind::Transceiver:
      return Tr::tr("Optics");
    case PartKind::Cable:
      return Tr::tr("Fibre and copper");
    default:
      return Tr::tr("Switches");
  }
}

}  // namespace

std::optional<Money> BomLine::total() const {
  return unitPrice ? std::optional(*unitPrice * quantity) : std::nullopt;
}

QString BomLine::remark() const {
  QStringList remarks;
  if (billing == Billing::InServerPrice) return Tr::tr("in the server's price and power");
  if (billing == Billing::NotInCost) remarks << Tr::tr("not in the total");
  if (!unitPrice) remarks << Tr::tr("no price");
  if (unitPrice && part->price.isEstimate) remarks << Tr::tr("estimated price");
  if (part->kind == PartKind::Nic) {
    remarks << Tr::tr("in the server's power");
  } else if (!part->power.value) {
    remarks << Tr::tr("no power figure");
  } else if (part->power.isEstimate && power > Watts()) {
    remarks << Tr::tr("estimated power");
  }
  return remarks.join(", ");
}

int Bom::unpricedLines() const {
  return static_cast<int>(std::ranges::count_if(lines, [](const BomLine& line) {
    return line.billing == Billing::Billed && !line.unitPrice;
  }));
}

bool Bom::hasEstimates() const {
  return std::ranges::any_of(lines, [](const BomLine& line) {
    return line.billing == Billing::Billed && line.unitPrice && line.part->price.isEstimate;
  });
}

std::vector<CostShare> Bom::costShares() const {
  std::map<QString, Money> byTitle;
  for (const BomLine& line : lines) {
    if (line.billing == Billing::Billed && line.unitPrice)
      byTitle[shareTitle(line)] += *line.total();
  }
  std::vector<CostShare> shares;
  shares.reserve(byTitle.size());
  for (const auto& [title, share] : byTitle) shares.push_back({title, share});
  std::ranges::stable_sort(shares, std::greater(), &CostShare::cost);
  return shares;
}

Bom buildBom(const Fabric& fabric, const Cabling& cabling) {
  LineCollector lines;
  addDevices(lines, fabric);
  addMedia(lines, fabric, cabling);
  return lines.finish();
}

QString kindTitle(PartKind kind) {
  switch (kind) {
    case PartKind::Server:
      return Tr::tr("Server");
    case PartKind::Switch:
      return Tr::tr("Switch");
    case PartKind::Nic:
      return Tr::tr("NIC");
    case PartKind::Transceiver:
      return Tr::tr("Transceiver");
    case PartKind::Cable:
      return Tr::tr("Cable");
    case PartKind::Gpu:
      return Tr::tr("GPU");
  }
  return {};
}

}  // namespace weft
