#include "model/checks/acceptance.h"

#include <QLocale>
#include <QRegularExpression>

#include "model/base/tr.h"
#include "model/project/scenario.h"

namespace weft {
namespace {

constexpr const char* acceptancesKey = "variant.accepted-findings";

/// The same in every language and locale, since a project is stored under one and opened under
/// another. Of a figure, only the number counts.
QString neutralForm(const QString& argument) {
  for (const Role role :
       {Role::Appliance, Role::Storage, Role::Server, Role::Leaf, Role::Spine, Role::Core}) {
    if (argument == roleTitle(role)) return nameOf(role);
  }
  for (const Network network :
       {Network::Compute, Network::Storage, Network::Frontend, Network::OutOfBand}) {
    if (argument == networkTitle(network)) return nameOf(network);
  }
  if (argument == Tr::tr("Core room")) return "core-room";
  static const QRegularExpression figure(R"(^(\d+(?:\.\d+)?)\s?\S*$)");
  static const QRegularExpression digits(R"(\d+)");
  if (QString hall = digits.match(argument).captured(); argument == Tr::tr("Hall %1").arg(hall))
    return hall;
  const QLocale locale;
  const auto number = figure.match(
      QString(argument).remove(locale.groupSeparator()).replace(locale.decimalPoint(), "."));
  return number.hasMatch() ? number.captured(1) : argument;
}

QString keyOf(const Finding& finding) {
  QStringList key{finding.code(), finding.subject.text};
  for (qsizetype i = 0; i < finding.arguments.size(); ++i) {
    if (QString(finding.kind->title).contains('%' + QString::number(i + 1)))
      key << neutralForm(finding.arguments[i]);
  }
  return key.join('|');
}

}  // namespace

void acceptFinding(Scenario& scenario, const Finding& finding, const QString& reason) {
  QJsonObject reasons = scenario.attachments.take(acceptancesKey);
  reasons.remove(keyOf(finding));
  if (!reason.trimmed().isEmpty()) reasons.insert(keyOf(finding), reason.trimmed());
  if (!reasons.isEmpty()) scenario.attachments.insert(acceptancesKey, reasons);
}

Findings withAcceptances(Findings findings, const Scenario& scenario) {
  const QJsonObject reasons = scenario.attachments.value(acceptancesKey);
  for (Finding& finding : findings)
    finding.acceptedBecause = reasons.value(keyOf(finding)).toString();
  return mergedBySeverity(std::move(findings), {});
}

}  // namespace weft
