#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

enum class Score {
  CompletionTime,
  Waiting,
  Cost,
  Power,
  JobEnergy,
  Issues,
  Ceiling,
  FirstToken,
  TokenCost
};
constexpr auto enumNames(Score /*unused*/) {
  return std::array{"jct",      "waiting", "cost", "power",     "energy",
                    "findings", "ceiling", "ttft", "token-cost"};
}

/// One headline figure, in the words that the window and the command line both use.
struct ScoreCard {
  Score score;
  QString title;
  QString figure;  ///< a dash where there is none
  QString note;
  std::optional<double> value;  ///< for comparing; lower is better
  bool needsSimulation = false;
};

/// The cards of the settings' workloads, whichever parts the evaluation has.
std::vector<ScoreCard> scoreboard(const Evaluation& evaluation, const Settings& settings);

}  // namespace weft
