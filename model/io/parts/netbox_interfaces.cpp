#include "model/io/parts/netbox_interfaces.h"

#include <algorithm>
#include <map>

#include <QHash>
#include <QRegularExpression>

namespace weft {

std::optional<InterfaceCage> cageOfInterfaceType(const QString& type) {
  static const QHash<QString, std::pair<double, QString>> infiniBand{
      {"infiniband-qdr", {40, "QSFP+"}},   {"infiniband-fdr10", {40, "QSFP+"}},
      {"infiniband-fdr", {56, "QSFP+"}},   {"infiniband-edr", {100, "QSFP28"}},
      {"infiniband-hdr", {200, "QSFP56"}}, {"infiniband-ndr", {400, "OSFP"}},
      {"infiniband-xdr", {800, "OSFP"}}};
  static const QHash<QString, QString> cageNames{
      {"t", "RJ45"},        {"tx", "RJ45"},          {"x-sfpp", "SFP+"},
      {"x-qsfpp", "QSFP+"}, {"x-qsfpdd", "QSFP-DD"}, {"x-osfp-rhs", "OSFP flat"}};
  static const std::map<double, QString> usualCages{
      {1, "SFP"},      {10, "SFP+"},    {25, "SFP28"},    {40, "QSFP+"}, {50, "SFP56"},
      {100, "QSFP28"}, {200, "QSFP56"}, {400, "QSFP-DD"}, {1e4, "OSFP"}};
  // Types that start with a k are traces of a backplane.
  static const QRegularExpression ethernet(R"(^(\d{1,4}(?:\.\d)?)(g|t|)base-([^k].*)$)");
  auto [rate, cage] = infiniBand.value(type.endsWith(u"-4x") ? type.chopped(3) : type);
  if (const auto match = ethernet.match(type); match.hasMatch()) {
    rate = match.captured(1).toDouble() * (match.captured(2) == "g"   ? 1
                                           : match.captured(2) == "t" ? 1e3
                                                                      : 1e-3);
    const QString medium = match.captured(3);
    cage = cageNames.value(medium, medium.startsWith(u"x-") ? medium.mid(2).toUpper() : QString());
  }
  if (rate <= 0 || rate > 1e4) return std::nullopt;
  return InterfaceCage{
      {PortUse::Data, 0, cage.isEmpty() ? usualCages.lower_bound(rate)->second : cage, gbps(rate),
       gbps(rate)},
      cage.isEmpty()};
}

int portsSharingCage(const QStringList& names, bool isInfiniBand) {
  // On Ethernet switches, "1/2" is more often a slot's port.
  static const QRegularExpression ofEthernet(R"(^(.*\d)[ps:]\d$)");
  static const QRegularExpression ofInfiniBand(R"(^(.*\d)[ps:/]\d$)");
  constexpr int fewestCages = 8;
  QHash<QString, int> portsOfCage;
  for (const QString& name : names)
    ++portsOfCage[(isInfiniBand ? ofInfiniBand : ofEthernet).match(name.toLower()).captured(1)];
  if (portsOfCage.size() < fewestCages || portsOfCage.contains({})) return 1;
  const auto [fewest, most] = std::ranges::minmax(portsOfCage.values());
  return fewest == most ? most : 1;
}

}  // namespace weft
