#pragma once

#include <optional>

#include <QStringList>

#include "simengine/analysis/acceptance/score.h"
#include "simengine/analysis/compare/deal.h"
#include "views/results/headline.h"
#include "views/results/loss_share.h"

/// The five metrics that are always in sight.
namespace weft {

struct KeyMetric {
  QString name;
  QString title;
  QString value;
  /// Wordings of the line below the value, longest first. The first that fits is shown.
  QStringList notes;
  Tone tone = Tone::Plain;  ///< of the note
  QStringList explanation;  ///< sentences on what it means and how sure it is
};

/// What they are worded from. The evaluation may lack either part.
struct KeySource {
  const Evaluation& evaluation;
  const Settings& settings;
  const Deal* deal = nullptr;  ///< null until it has been worked out
};

KeyMetric keyJobTime(const KeySource& source);
KeyMetric keyFabricLoss(const KeySource& source);
KeyMetric keyCeiling(const KeySource& source);
KeyMetric keyFirstToken(const KeySource& source);
KeyMetric keyCost(const KeySource& source);
KeyMetric keyPower(const KeySource& source);
/// `activity` says why `tests` are missing or out of date, and is empty if they are neither.
KeyMetric keyChecks(const KeySource& source, const Acceptance* tests, const QString& activity);

/// With its first note, as the window's scoreboard words it.
Metric cardOf(const KeyMetric& key);
/// The five as `weft-cli summary --figures` gives them, with the numbers of their notes as fields.
Metrics keyFigureMetrics(const KeySource& source, const Acceptance* tests);

/// What so much time of so many GPUs is worth, as the decision values it. Empty without a price.
std::optional<Money> worthOfGpuTime(const Deal& deal, int gpus, Seconds time);

}  // namespace weft
