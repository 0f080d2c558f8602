#pragma once

#include "simengine/analysis/compare/outcome.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/compare/scoreboard.h"
#include "views/results/training/training_results.h"

/// Serving in the words that the window, the report and the command line all use. Every evaluation
/// here has an inventory and a serving result.
namespace weft {

/// What serving's share of the cluster uses up, by its share of the GPUs.
struct RunningCost {
  Watts power;  ///< IT load
  double perSecond = 0;
  Currency currency;
  QString basis;

  [[nodiscard]] double perMillionTokens(const LoadPoint& point) const {
    return perSecond * 1e6 / point.tokensPerSecond;
  }
  [[nodiscard]] Joules energyPerMillion(const LoadPoint& point) const {
    return power * Seconds(1e6 / point.tokensPerSecond);
  }
};

RunningCost runningCost(const Evaluation& evaluation, const Settings& settings);
/// Amounts below a cent keep their digits.
QString formatTokenPrice(double amount, Currency currency);

QString limitTitle(Limit limit);
/// With its detail, as in "Interconnect (PCIe)".
QString limitText(const ServingResult& serving);
/// A few sentences on the ceiling, what sets it, and the demand.
QString servingVerdict(const ServingResult& serving);

std::vector<JobFigure> servingFigures(const Evaluation& evaluation, const Settings& settings);
/// The replicas, their collectives and the north-south path.
std::vector<JobFigure> deploymentFigures(const ServingResult& serving);
/// Empty unless training shares the cluster.
std::vector<JobFigure> sharingFigures(const Evaluation& evaluation);

ServingOutcome servingOutcome(const Evaluation& evaluation, const Settings& settings);
/// Puts serving's cards beside training's, or in their place. The evaluation may lack any part.
void addServingCards(std::vector<ScoreCard>& cards, const Evaluation& evaluation,
                     const Settings& settings);

}  // namespace weft
