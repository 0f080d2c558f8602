#pragma once

#include <QStringList>

#include "simengine/study/drill_result.h"
#include "views/results/section.h"

/// The failures in force, and those that are saved.
namespace weft {

QString stageTitle(Interruption::Stage::Kind kind);

QStringList describeFailures(const std::vector<Failure>& failures, const Scenario& scenario,
                             const Inventory& inventory);

/// What happens, in a few sentences.
QStringList drillSentences(const DrillResult& drill, const Scenario& scenario,
                           const Inventory& inventory);
/// Those, the stages of the interrupted collective and the job's time.
Section drillSection(const DrillResult& drill, const Scenario& scenario,
                     const Inventory& inventory);

/// A row's id is its place among the drills.
Table savedDrillTable(const QMap<QString, Drill>& drills, const Scenario& scenario,
                      const Inventory& inventory);
/// With a column for each part of an effect. `effects` are parallel to the rows, or none are known.
Table withEffects(Table drills, const std::vector<FailureEffect>& effects);

}  // namespace weft
