#pragma once

#include <vector>

#include <QtGlobal>

#include "simengine/analysis/compare/outcome_field.h"
#include "views/results/metric.h"

/// The metrics that designs are compared by. The scoreboard, the comparison, the sweep, priced
/// fixes, their JSON, the journal and the messages between ranks all walk this list. So a new one
/// takes its number in Outcome and one declaration here.
namespace weft {

/// How a headline's change is worded where there is room for one phrase only.
enum class ChangeAs { FormerValue, Amount, Share };

struct HeadlineSpec {
  const char* key = "";  ///< its field in JSON
  /// Untranslated. With one it has a row in the comparison and a line in the sweep's tooltips.
  const char* title = nullptr;
  const char* shortTitle = nullptr;  ///< for a tile or a column, where `title` is too long
  Unit unit = Unit::Number;
  Better better = Better::Lower;
  OutcomeField field;  ///< which also says what workload it belongs to
  ChangeAs change = ChangeAs::FormerValue;
  const char* tile = nullptr;  ///< the name of its tile on the scoreboard, if it has one
  bool yieldsTile = false;     ///< where both workloads need the room
  bool isSweepColumn = false;
  bool isPreviewed = false;          ///< in the form for a new design
  const char* inFixPrice = nullptr;  ///< its untranslated sentence in the price of a fix
};

class Headline {
 public:
  /// Joins headlines().
  explicit Headline(const HeadlineSpec& spec);
  Headline(const Headline&) = delete;
  Headline& operator=(const Headline&) = delete;
  ~Headline() = default;

  [[nodiscard]] const HeadlineSpec& spec() const { return spec_; }
  [[nodiscard]] OutcomePart part() const { return spec_.field.part; }
  /// Both are empty for one that is only for programs.
  [[nodiscard]] QString title() const;
  [[nodiscard]] QString shortTitle() const;

  [[nodiscard]] std::optional<double> numberIn(const Outcome& outcome) const {
    return spec_.field.read(outcome);
  }
  [[nodiscard]] Value valueIn(const Outcome& outcome) const;
  /// With this key, title and direction.
  [[nodiscard]] Metric metric(Value value, QString note = {}) const;

 private:
  HeadlineSpec spec_;
};

/// In the order of their declarations, which is the order that they are shown in.
const std::vector<const Headline*>& headlines();

namespace headline {

inline const Headline jobTime({.key = "jct_s",
                               .title = QT_TRANSLATE_NOOP("Weft", "Job completion time"),
                               .unit = Unit::Time,
                               .field = outcomeField<&TrainingOutcome::completion>(),
                               .change = ChangeAs::Share,
                               .tile = "jct",
                               .isSweepColumn = true,
                               .isPreviewed = true,
                               .inFixPrice = QT_TRANSLATE_NOOP("Weft", "Time: %1.")});
inline const Headline jobTimeLow({.key = "jct_low_s",
                                  .unit = Unit::Time,
                                  .field = outcomeField<&TrainingOutcome::low>()});
inline const Headline jobTimeHigh({.key = "jct_high_s",
                                   .unit = Unit::Time,
                                   .field = outcomeField<&TrainingOutcome::high>()});
inline const Headline jobTimeIsChecked({.key = "jct_checked",
                                        .unit = Unit::YesNo,
                                        .better = Better::Neither,
                                        .field = outcomeField<&TrainingOutcome::isChecked>()});
inline const Headline jobTimeSpread({.key = "jct_spread_s",
                                     .unit = Unit::Time,
                                     .field = outcomeField<&TrainingOutcome::spread>()});
inline const Headline step({.key = "step_s",
                            .title = QT_TRANSLATE_NOOP("Weft", "Step time"),
                            .unit = Unit::Time,
                            .field = outcomeField<&TrainingOutcome::step>()});
inline const Headline mfu({.key = "mfu",
                           .title = QT_TRANSLATE_NOOP("Weft", "MFU"),
                           .unit = Unit::Share,
                           .better = Better::Higher,
                           .field = outcomeField<&TrainingOutcome::mfu>()});
inline const Headline waiting({.key = "waiting_share",
                               .title = QT_TRANSLATE_NOOP("Weft", "Waiting on transfers"),
                               .unit = Unit::Share,
                               .field = outcomeField<&TrainingOutcome::waitingShare>(),
                               .tile = "waiting"});

inline const Headline fabricLoss({.key = "fabric_loss",
                                  .title = QT_TRANSLATE_NOOP("Weft", "Lost to the fabric"),
                                  .unit = Unit::Share,
                                  .field = outcomeField<&TrainingOutcome::fabricLoss>()});
inline const Headline ceiling({.key = "concurrency_ceiling",
                               .title = QT_TRANSLATE_NOOP("Weft", "Concurrency ceiling"),
                               .unit = Unit::Count,
                               .better = Better::Higher,
                               .field = outcomeField<&ServingOutcome::ceiling>(),
                               .tile = "ceiling",
                               .isSweepColumn = true,
                               .inFixPrice = QT_TRANSLATE_NOOP("Weft", "Ceiling: %1.")});
inline const Headline tokenRate({.key = "tokens_per_s",
                                 .title = QT_TRANSLATE_NOOP("Weft", "Tokens a second"),
                                 .unit = Unit::Count,
                                 .better = Better::Higher,
                                 .field = outcomeField<&ServingOutcome::tokensPerSecond>()});
inline const Headline ttft({.key = "ttft_at_percentile_s",
                            .title = QT_TRANSLATE_NOOP("Weft", "First token (TTFT)"),
                            .unit = Unit::Time,
                            .field = outcomeField<&ServingOutcome::ttft>(),
                            .tile = "ttft",
                            .yieldsTile = true});
inline const Headline tpot({.key = "tpot_at_percentile_s",
                            .title = QT_TRANSLATE_NOOP("Weft", "Per output token (TPOT)"),
                            .unit = Unit::Time,
                            .field = outcomeField<&ServingOutcome::tpot>()});
inline const Headline tokenCost({.key = "cost_per_million_tokens",
                                 .title = QT_TRANSLATE_NOOP("Weft", "Cost of a million tokens"),
                                 .shortTitle = QT_TRANSLATE_NOOP("Weft", "A million tokens"),
                                 .unit = Unit::UnitPrice,
                                 .field = outcomeField<&ServingOutcome::costPerMillion>(),
                                 .tile = "token-cost"});
inline const Headline tokenEnergy({.key = "energy_j_per_million_tokens",
                                   .title = QT_TRANSLATE_NOOP("Weft", "Energy of a million tokens"),
                                   .unit = Unit::Energy,
                                   .field = outcomeField<&ServingOutcome::energyPerMillion>()});
inline const Headline gpusNeeded({.key = "gpus_needed",
                                  .title = QT_TRANSLATE_NOOP("Weft", "GPUs needed"),
                                  .unit = Unit::Count,
                                  .field = outcomeField<&ServingOutcome::gpusNeeded>()});
inline const Headline meetsDemand({.key = "meets_demand",
                                   .unit = Unit::YesNo,
                                   .better = Better::Higher,
                                   .field = outcomeField<&ServingOutcome::meetsDemand>()});

inline const Headline cost({.key = "cost",
                            .title = QT_TRANSLATE_NOOP("Weft", "Fabric cost"),
                            .unit = Unit::Money,
                            .field = outcomeField<&Outcome::cost>(),
                            .change = ChangeAs::Amount,
                            .tile = "cost",
                            .isSweepColumn = true,
                            .isPreviewed = true,
                            .inFixPrice = QT_TRANSLATE_NOOP("Weft", "Cost: %1.")});
inline const Headline unpricedLines({.key = "unpriced_lines",
                                     .unit = Unit::Count,
                                     .field = outcomeField<&Outcome::unpricedLines>()});
inline const Headline power({.key = "power_w",
                             .title = QT_TRANSLATE_NOOP("Weft", "Power"),
                             .unit = Unit::Power,
                             .field = outcomeField<&Outcome::power>(),
                             .change = ChangeAs::Amount,
                             .tile = "power",
                             .isSweepColumn = true,
                             .isPreviewed = true});
inline const Headline fullestRack({.key = "fullest_rack_w",
                                   .unit = Unit::Power,
                                   .field = outcomeField<&Outcome::fullestRack>()});
inline const Headline gpus({.key = "gpus",
                            .unit = Unit::Count,
                            .better = Better::Neither,
                            .field = outcomeField<&Outcome::gpus>()});
inline const Headline racks({.key = "racks",
                             .title = QT_TRANSLATE_NOOP("Weft", "Racks"),
                             .unit = Unit::Count,
                             .field = outcomeField<&Outcome::racks>(),
                             .isPreviewed = true});
inline const Headline leadTime({.key = "lead_weeks",
                                .title = QT_TRANSLATE_NOOP("Weft", "Lead time, weeks"),
                                .unit = Unit::Count,
                                .field = outcomeField<&Outcome::leadWeeks>()});

inline const Headline jobEnergy({.key = "job_energy_j",
                                 .title = QT_TRANSLATE_NOOP("Weft", "Energy of the job"),
                                 .unit = Unit::Energy,
                                 .field = outcomeField<&TrainingOutcome::energy>(),
                                 .tile = "energy"});
inline const Headline jobCost({.key = "job_cost",
                               .title = QT_TRANSLATE_NOOP("Weft", "Cost of the job"),
                               .unit = Unit::Money,
                               .field = outcomeField<&TrainingOutcome::cost>()});

}  // namespace headline
}  // namespace weft
