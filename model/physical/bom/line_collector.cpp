#include "model/physical/bom/line_collector.h"

#include <cmath>

#include "model/core/settings/extras_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"

namespace weft {

LineCollector::LineCollector(const Scenario& scenario, Catalog atSellingPrices)
    : currency_(projectCurrency(scenario.settings)),
      airflow_(scenario.settings.get(setting::airflow)),
      supply_(scenario.settings.get(setting::supply)),
      list_(pricedCatalog(scenario, PriceLevel::List)),
      buying_(pricedCatalog(scenario, PriceLevel::Buying)),
      selling_(std::move(atSellingPrices)) {}

BomLine& LineCollector::add(const Part& part, const LinePlace& place, qint64 quantity,
                            const QString& variant, Metres length) {
  BomLine& line = lines_[{place.network, part.kind, part.id, variant, length.value(), place.room}];
  if (line.part == nullptr) {
    QStringList options{variant,
                        length > Metres() ? QString("%1 m").arg(length.value()) : QString()};
    options.removeAll(QString());
    line = {.part = &part,
            .network = place.network,
            .option = options.join(", "),
            .unitPrice = unitPrice(part, length),
            .length = length,
            .room = place.room,
            .listPrice = unitPrice(list_.at(part.id), length),
            .buyingPrice = unitPrice(buying_.at(part.id), length)};
    if (const OrderingCode* form = part.codeFor(length, airflow_, supply_))
      line.partNumber = form->code;
  }
  line.quantity += quantity;
  if (!place.subject.isNull()) line.subjects.insert(place.subject);
  // A server's draw includes its NICs.
  if (part.kind != PartKind::Nic)
    line.power += part.power.value.value_or(Watts()) * static_cast<double>(quantity);
  return line;
}

void LineCollector::addIncluded(const Part& part, const LinePlace& place, qint64 quantity) {
  BomLine& line = add(part, place, quantity, "built in");
  line.billing = Billing::InServerPrice;
  line.unitPrice = line.listPrice = line.buyingPrice = Money(0, currency_);
  // The code is that of a card bought apart, which this is not.
  line.partNumber.clear();
}

void LineCollector::addSpares(std::initializer_list<PartKind> kinds, double share) {
  if (share <= 0) return;
  std::map<Key, BomLine> spares;
  for (const auto& [key, line] : lines_) {
    if (line.billing != Billing::Billed || std::ranges::count(kinds, line.part->kind) == 0)
      continue;
    const auto [known, isNew] = spares.try_emplace(
        {line.network, PartKind::Spare, line.part->id, std::get<3>(key), line.length.value(), -1},
        line);
    if (isNew) continue;
    known->second.quantity += line.quantity;
    known->second.subjects.insert(line.subjects.begin(), line.subjects.end());
  }
  for (auto& [key, line] : spares) {
    const QString id = "spare:" + line.part->id;
    if (selling_.find(id) == nullptr) {
      Part spare = *line.part;
      spare.id = id;
      spare.kind = PartKind::Spare;
      spare.power = {Watts(), Tr::tr("On the shelf"), false};
      selling_.add(spare);
    }
    line.part = selling_.find(id);
    line.quantity =
        static_cast<qint64>(std::ceil(static_cast<double>(line.quantity) * share - 1e-9));
    line.room = -1;
    line.power = Watts();
  }
  lines_.merge(spares);
}

Bom LineCollector::finish() {
  Bom bom{.parts = selling_};
  for (auto& [key, line] : lines_) bom.lines.push_back(std::move(line));
  bom.addUp(currency_);
  return bom;
}

}  // namespace weft
