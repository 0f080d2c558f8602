#include "model/checks/acceptance.h"

#include "model/project/scenario.h"

namespace weft {
namespace {

constexpr const char* acceptancesKey = "variant.accepted-findings";

QString keyOf(const Finding& finding) {
  QStringList key{finding.code(), finding.subject.text};
  for (qsizetype i = 0; i < finding.arguments.size(); ++i) {
    if (QString(finding.kind->title).contains('%' + QString::number(i + 1)))
      key << finding.arguments[i];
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
