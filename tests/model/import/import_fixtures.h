#pragma once

#include "model/checks/take_inventory.h"
#include "model/io/import/design_plan.h"
#include "model/io/import/import.h"
#include "model/physical/fabric/given_names.h"

namespace weft::test {

inline Imported importText(const QByteArray& text) {
  return importTopology(TopologyFile::parse(text, "file"), emptyScenario());
}

inline CablePlan planOfText(const QByteArray& text) {
  return readPlan(TopologyFile::parse(text, "file"), emptyScenario());
}

inline CablePlan planOfScenario(const Scenario& scenario) {
  return planOf(scenario, takeInventory(scenario));
}

/// One sorted line for each link, whichever way round it was listed.
inline QStringList linksIn(const CablePlan& plan) {
  QStringList links;
  for (const PlanCable& cable : plan.cables) {
    QStringList ends{plan.nameOfEnd(cable.lower), plan.nameOfEnd(cable.upper)};
    ends.sort();
    links << ends.join(' ') + ' ' + QString::number(inGbps(*cable.rate)) + ' ' +
                 nameOf(*cable.network);
  }
  links.sort();
  return links;
}

inline QList<int> linesWith(const CablePlan& plan, const QString& code) {
  QList<int> lines;
  for (const Remark& remark : plan.remarks) {
    if (remark.code == code) lines << remark.line;
  }
  return lines;
}

}  // namespace weft::test
