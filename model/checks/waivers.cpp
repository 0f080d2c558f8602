#include "model/checks/waivers.h"

#include <QLocale>
#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/design/scenario.h"

namespace weft {
namespace {

constexpr const char* waiversKey = "variant.accepted-findings";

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
  for (qsizetype i = 0; i < std::ssize(finding.arguments); ++i) {
    if (QString(finding.kind->title).contains('%' + QString::number(i + 1)))
      key << neutralForm(finding.arguments[i].text());
  }
  return key.join('|');
}

}  // namespace

void waiveFinding(Scenario& scenario, const Finding& finding, const QString& reason) {
  QJsonObject reasons = scenario.attachments.take(waiversKey);
  reasons.remove(keyOf(finding));
  if (!reason.trimmed().isEmpty()) reasons.insert(keyOf(finding), reason.trimmed());
  if (!reasons.isEmpty()) scenario.attachments.insert(waiversKey, reasons);
}

Findings withWaivers(Findings findings, const Scenario& scenario) {
  const QJsonObject reasons = scenario.attachments.value(waiversKey);
  for (Finding& finding : findings)
    finding.waivedBecause = reasons.value(keyOf(finding)).toString();
  return mergedBySeverity(std::move(findings), {});
}

}  // namespace weft
