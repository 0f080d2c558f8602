#pragma once

#include <QStringList>

#include "simengine/analysis/failures/ranking.h"
#include "views/results/table.h"

/// What a failure does, and the ranking of all single ones.
namespace weft {

QString impactTitle(JobImpact impact);
/// As in "A spine fails".
QString failureKindTitle(const FailureKind& kind);

QStringList effectSentences(const FailureEffect& effect);
Metrics effectMetrics(const FailureEffect& effect);
/// The same as the columns of a table, and as one row's cells.
void addEffectColumns(Table& table);
void addEffectCells(std::vector<Cell>& cells, const FailureEffect& effect);

/// Its example, and what that does.
QString failureStory(const RankedFailure& ranked, const Scenario& scenario,
                     const Inventory& inventory);

/// A row's id is its place in the ranking. Programs get every column, whichever are shown.
struct RankingColumns {
  bool showsAlike = true;
  bool showsExample = true;
};
Table rankingTable(const FailureRanking& ranking, const Scenario& scenario,
                   const Inventory& inventory, RankingColumns shown = {});
/// How the ranking was made.
QString rankingNote(const FailureRanking& ranking, const Settings& settings);

}  // namespace weft
