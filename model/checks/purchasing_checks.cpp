#include <map>

#include "model/checks/checks.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

constexpr FindingKind wrongCage{"wrong-cage", Severity::Error,
                                QT_TRANSLATE_NOOP("Weft", "No cable fits between %1 and %2"),
                                QT_TRANSLATE_NOOP("Weft",
                                                  "%4 does not fit the cages, which are %5 and %6. "
                                                  "The cost leaves out the media of %3 links."),
                                QT_TRANSLATE_NOOP("Weft", "Use %8")};
constexpr FindingKind outOfReach{
    "out-of-reach", Severity::Error,
    QT_TRANSLATE_NOOP("Weft", "Links between %1 and %2 are out of reach"),
    QT_TRANSLATE_NOOP("Weft",
                      "%4 does not reach %7, with the losses on the way. The cost leaves out the "
                      "media of %3 links."),
    QT_TRANSLATE_NOOP("Weft", "Use %8")};
constexpr FindingKind noPrice{"no-price", Severity::Warning,
                              QT_TRANSLATE_NOOP("Weft", "%1 has no price"),
                              QT_TRANSLATE_NOOP("Weft", "The cost leaves out %2 of them.")};
constexpr FindingKind noExchangeRate{
    "no-exchange-rate", Severity::Error, QT_TRANSLATE_NOOP("Weft", "No exchange rate for %1"),
    QT_TRANSLATE_NOOP("Weft",
                      "Prices that cannot be converted count as missing. Lines without a price: "
                      "%2. Set the exchange rates, under Terms and extras on the bill.")};
constexpr FindingKind notSold{
    "not-sold", Severity::Error, QT_TRANSLATE_NOOP("Weft", "%1 is not sold in %2"),
    QT_TRANSLATE_NOOP("Weft", "The design needs %3 of them."), QT_TRANSLATE_NOOP("Weft", "Use %4")};
constexpr FindingKind arrivesLate{
    "arrives-late", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "%1 arrives after the servers"),
    QT_TRANSLATE_NOOP("Weft", "It takes %2 weeks, so the servers would idle for %3 weeks."),
    QT_TRANSLATE_NOOP("Weft", "Use unbranded optics")};
constexpr FindingKind vendorLacks{
    "vendor-has-no-match", Severity::Note, QT_TRANSLATE_NOOP("Weft", "%1 has no switch for %2"),
    QT_TRANSLATE_NOOP(
        "Weft", "None in the catalog has the ports and the transport, so the design uses %3.")};

Value wishedMedia(const Bundle& bundle, const Catalog& catalog) {
  if (const Part* wished = catalog.find(bundle.media)) return wished->name();
  if (bundle.media.isEmpty())
    return Value::phrase(QT_TRANSLATE_NOOP("Weft", "What the catalog has"));
  return Value(bundle.media).wordedBy([name = bundle.media] { return mediaClassTitle(name); });
}

void checkMedia(const Inventory& inventory, Findings& findings) {
  const Fabric& fabric = inventory.fabric;
  for (const MediaProblem& problem : inventory.cabling.problems) {
    const Link& link = fabric.links[problem.link];
    const Bundle& bundle = fabric.design.bundles[link.bundle];
    Finding finding{
        problem.fault == MediaFault::WrongCage ? &wrongCage : &outOfReach,
        bundle.id,
        {fabric.groupOf(link.lower.device).name, fabric.groupOf(link.upper.device).name,
         Value::count(problem.links), wishedMedia(bundle, fabric.catalog),
         fabric.bankOf(link.lower).cageType, fabric.bankOf(link.upper).cageType, problem.longest}};
    if (problem.remedy != nullptr) {
      finding.arguments.emplace_back(problem.remedy->name());
      finding.fix = [id = bundle.id](Scenario& scenario) {
        scenario.design.bundle(id)->media.clear();
      };
    }
    findings.push_back(finding);
  }
}

/// One for each part, whatever its lengths and rooms.
struct Order {
  const Part* part = nullptr;
  qint64 quantity = 0;
  qint64 unpriced = 0;
  ItemId subject;
};

std::map<QString, Order> ordersOf(const Bom& bom) {
  std::map<QString, Order> orders;
  for (const BomLine& line : bom.lines) {
    if (line.billing == Billing::InServerPrice || line.part->kind == PartKind::Spare) continue;
    Order& order =
        orders
            .try_emplace(
                line.part->id,
                Order{line.part, 0, 0, line.subjects.empty() ? ItemId{} : *line.subjects.begin()})
            .first->second;
    order.quantity += line.quantity;
    order.unpriced += line.billing == Billing::Billed && !line.unitPrice ? line.quantity : 0;
  }
  return orders;
}

/// A switch that is sold there and has the same data ports.
void offerTwin(Finding& finding, const Part& part, const Catalog& catalog, const QString& country) {
  if (part.kind != PartKind::Switch) return;
  for (const Part* twin : catalog.ofKind(PartKind::Switch)) {
    if (!twin->isSoldIn(country) || twin->transport != part.transport ||
        twin->mainBank() != part.mainBank())
      continue;
    finding.arguments.emplace_back(twin->name());
    finding.fix = [from = part.id, to = twin->id](Scenario& scenario) {
      for (Group& group : scenario.design.groups) {
        if (group.part != from) continue;
        group.part = to;
        if (!group.id.isDrawn()) group.pins.insert(Pin::Part);
      }
    };
    return;
  }
}

void checkDelivery(const Scenario& scenario, const Catalog& catalog,
                   const std::map<QString, Order>& orders, Findings& findings) {
  const QString country = scenario.settings.get(setting::country);
  std::optional<int> serverWeeks;
  for (const auto& [id, order] : orders) {
    if (order.part->server) serverWeeks = std::max(serverWeeks, order.part->leadWeeks);
  }
  if (scenario.settings.isSet(setting::serverLeadWeeks))
    serverWeeks = scenario.settings.get(setting::serverLeadWeeks);
  for (const auto& [id, order] : orders) {
    const Part& part = *order.part;
    if (!part.isSoldIn(country)) {
      findings.push_back({&notSold,
                          order.subject,
                          {part.name(), country.toUpper(), Value::count(order.quantity)}});
      offerTwin(findings.back(), part, catalog, country);
    }
    if (!serverWeeks || part.server || part.leadWeeks <= serverWeeks) continue;
    findings.push_back({&arrivesLate,
                        order.subject,
                        {part.name(), Value::count(*part.leadWeeks),
                         Value::count(*part.leadWeeks - *serverWeeks)}});
    if (part.media && scenario.settings.get(setting::brandedMedia) &&
        catalog.switchVendors().contains(part.vendor))
      findings.back().fix = bySetting({{setting::brandedMedia.key, "no"}});
  }
}

void checkVendor(const Scenario& scenario, Findings& findings) {
  const QString vendor = scenario.settings.get(setting::vendor);
  if (vendor.isEmpty() || vendor.toLower() == "generic" ||
      scenario.settings.isSet(setting::switchPorts))
    return;
  QStringList reported;
  for (const Group& group : scenario.design.groups) {
    const Part& part = scenario.catalog.at(group.part);
    if (part.kind != PartKind::Switch || !part.vendor.isEmpty() || group.id.isDrawn() ||
        reported.contains(part.id))
      continue;
    reported << part.id;
    findings.push_back({&vendorLacks, group.id, {vendor, group.name, part.name()}});
  }
}

}  // namespace

void checkPurchasing(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  checkMedia(inventory, findings);
  const std::map<QString, Order> orders = ordersOf(inventory.bom);
  const QStringList currencies = missingExchangeRates(scenario);
  if (!currencies.isEmpty() && inventory.bom.unpricedLines() > 0) {
    findings.push_back({&noExchangeRate,
                        {},
                        {currencies.join(", "), Value::count(inventory.bom.unpricedLines())}});
  } else {
    for (const auto& [id, order] : orders) {
      if (order.unpriced > 0)
        findings.push_back(
            {&noPrice, order.subject, {order.part->name(), Value::count(order.unpriced)}});
    }
  }
  checkDelivery(scenario, inventory.fabric.catalog, orders, findings);
  checkVendor(scenario, findings);
}

}  // namespace weft
