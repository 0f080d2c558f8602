#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

enum class Score { CompletionTime, Waiting, Cost, Power, JobEnergy, Issues };
constexpr auto enumNames(Score /*unused*/) {
  return std::array{"jct", "waiting", "cost", "power", "energy", "findings"};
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

/// One card for each Score, in order, whichever parts the evaluation has.
std::vector<ScoreCard> scoreboard(const Evaluation& evaluation, const Settings& settings);

}  // namespace weft
