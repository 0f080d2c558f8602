#include <cmath>
#include <map>
#include <span>

#include <QJsonArray>

#include "model/core/integers.h"
#include "simengine/flow/parallel.h"
#include "simengine/study/study.h"
#include "simengine/workloads/serving/deployment_planner.h"
#include "simengine/workloads/serving/load_tester.h"
#include "tests/bench/fit.h"

namespace weft::bench {
namespace {

struct ServingKnob {
  const char* name;
  double ServingConstants::*member;
  double least;
  double most;
};

#define WEFT_KNOB(member, least, most)              \
  ServingKnob {                                     \
    #member, &ServingConstants::member, least, most \
  }
constexpr std::array servingKnobs{
    WEFT_KNOB(hopperMemory, 0.7, 0.95),
    WEFT_KNOB(blackwellMemory, 0.65, 0.95),
    WEFT_KNOB(instinctMemory, 0.55, 0.95),
    WEFT_KNOB(hopperMatrix, 0.5, 0.8),
    WEFT_KNOB(blackwellMatrix, 0.45, 0.8),
    WEFT_KNOB(instinctQuality, 0.2, 1),

    WEFT_KNOB(groupedQuality, 0.3, 1),
    WEFT_KNOB(attentionQuality, 0.5, 1.4),
    WEFT_KNOB(activationBytes, 6, 40),
    WEFT_KNOB(routingBytes, 2, 30),
    WEFT_KNOB(latentBytes, 8, 100),
    WEFT_KNOB(vllmLayerMicroseconds, 15, 90),
    WEFT_KNOB(sglangLayerMicroseconds, 15, 90),
    WEFT_KNOB(tensorRtLayerMicroseconds, 15, 90),
    WEFT_KNOB(expertLayerMicroseconds, 20, 120),
    WEFT_KNOB(vllmKernelQuality, 0.6, 1),
    WEFT_KNOB(allReduceMicroseconds, 3, 15),
    WEFT_KNOB(denseLaunchMicroseconds, 100, 1000),
    WEFT_KNOB(expertLaunchMicroseconds, 500, 3000),
    WEFT_KNOB(sequenceMicroseconds, 1, 30),
    WEFT_KNOB(requestMilliseconds, 10, 150),
    WEFT_KNOB(handoverMilliseconds, 20, 300),
};
#undef WEFT_KNOB

/// The first token is far noisier than throughput, so its error counts for this much.
constexpr double firstTokenWeight = 0.25;

/// Its layout and the times of its collectives stay as first simulated.
struct MeasuredService {
  PublishedRow row;
  Settings settings;
  Demand demand;
  Deployment plan;
  std::vector<AxisTimes> axes;
  double tokensPerSecond = 0;
  double ttft = 0;  ///< zero if it was not published

  [[nodiscard]] LoadPoint with(const ServingConstants& constants) const {
    LoadTester tester(Service::of(plan, axes, demand.mix, {}, settings, constants));
    return ttft > 0 ? tester.benchmarked(*demand.users) : tester.at(*demand.users);
  }
};

MeasuredService laidOut(PublishedRow row) {
  const Study study(sizedScenario(row.settings));
  const Cluster& cluster = study.cluster();
  const Demand demand = demandOf(study.scenario());
  const Deployment plan =
      planDeployment(cluster, study.scenario().model, demand.mix, study.settings());
  Router router(cluster);
  return {.row = row,
          .settings = study.settings(),
          .demand = demand,
          .plan = plan,
          .axes = timeServingAxes(router, RoutingOptions::from(study.settings(), cluster), plan, {},
                                  {}),
          .tokensPerSecond = row.cells["=tokens_per_s"].toDouble(),
          .ttft = row.cells["=ttft_mean_s"].toDouble()};
}

/// Each run's error of throughput, and then each one's weighted error of the first token.
std::vector<double> servingErrors(const std::vector<MeasuredService>& runs,
                                  const std::vector<double>& values) {
  ServingConstants constants;
  for (std::size_t i = 0; i < values.size(); ++i) constants.*servingKnobs.at(i).member = values[i];
  std::vector<double> errors(2 * runs.size());
  forEachInParallel(countOf(runs), [&](int i) {
    const LoadPoint point = runs[i].with(constants);
    errors[i] = std::log(point.tokensPerSecond / runs[i].tokensPerSecond);
    if (runs[i].ttft > 0)
      errors[runs.size() + i] =
          firstTokenWeight * std::log(point.benchmarkTtft.value() / runs[i].ttft);
  });
  return errors;
}

/// A run of the engine is too slow and too rough for the solver's small steps. It gets the plane
/// through wide steps from the shipped values, in logarithms.
std::function<std::vector<double>(const std::vector<double>&)> planeOf(const FitProblem& problem) {
  constexpr double wideStep = 0.2;
  std::vector<double> origin;
  origin.reserve(problem.constants.size());
  for (const FittedConstant& constant : problem.constants) origin.push_back(constant.shipped);
  const std::vector<double> atOrigin = problem.exactLogErrors(origin);
  std::vector<std::vector<double>> slopes;
  for (std::size_t i = 0; i < origin.size(); ++i) {
    const FittedConstant& constant = problem.constants[i];
    const bool isHigh = origin[i] > std::sqrt(constant.least * constant.most);
    const double step = std::log(constant.most / constant.least) * (isHigh ? -wideStep : wideStep);
    std::vector<double> moved = origin;
    moved[i] *= std::exp(step);
    std::vector<double>& slope = slopes.emplace_back(problem.exactLogErrors(moved));
    for (std::size_t row = 0; row < slope.size(); ++row)
      slope[row] = (slope[row] - atOrigin[row]) / step;
  }
  return [=](const std::vector<double>& values) {
    std::vector<double> errors = atOrigin;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double step = std::log(values[i] / origin[i]);
      for (std::size_t row = 0; row < errors.size(); ++row) errors[row] += slopes[i][row] * step;
    }
    return errors;
  };
}

/// Prints one figure's errors by family, and lists its runs. Both figures are times.
QJsonArray reportFigure(const std::vector<MeasuredService>& runs, const FitResult& fit,
                        bool isFirstToken) {
  std::map<QString, std::vector<double>> classes;
  QJsonArray rows;
  for (int i = 0; i < countOf(runs); ++i) {
    const MeasuredService& run = runs[i];
    if (isFirstToken && run.ttft == 0) continue;
    const auto ratio = [&](const std::vector<double>& errors) {
      return isFirstToken ? std::pow(1 + errors[countOf(runs) + i], 1 / firstTokenWeight)
                          : 1 + errors[i];
    };
    const auto family = run.row.cells.find("family");
    for (const QString& name :
         {QString("all"), family == run.row.cells.end() ? "inference" : family->second}) {
      classes["fitted, " + name].push_back(ratio(fit.inSample) - 1);
      classes["left out, " + name].push_back(ratio(fit.heldOut) - 1);
    }
    const double measured = isFirstToken ? run.ttft : 1 / run.tokensPerSecond;
    const auto time = [&](double times) {
      return QString::number(isFirstToken ? measured * times : measured / times, 'g', 4).toDouble();
    };
    rows.append(QJsonObject{{"id", run.row.cells.at("id")},
                            {"source", run.row.source},
                            {"family", nameOf(run.plan.gpu.family)},
                            {"experts", run.plan.model.expertLayers() > 0},
                            {"measured_s", time(1)},
                            {"held_out_s", time(ratio(fit.heldOut))},
                            {"fitted_s", time(ratio(fit.inSample))}});
  }
  for (const auto& [name, errors] : classes)
    summariseErrors((isFirstToken ? "first token, " : "tokens, ") + name, errors);
  return rows;
}

QJsonObject fitServing(const QString& folder) {
  std::vector<MeasuredService> runs;
  QStringList sources;
  for (const char* table : {"/inference.csv", "/serving.csv"}) {
    for (const PublishedRow& row : readPublished(folder + table)) {
      runs.push_back(laidOut(row));
      sources << row.source;
    }
  }
  FitProblem problem{.sourceOfRow = sources + sources};
  for (const ServingKnob& knob : servingKnobs)
    problem.constants.push_back(
        {knob.name, ServingConstants::shipped().*knob.member, knob.least, knob.most});
  problem.exactLogErrors = [&](const std::vector<double>& values) {
    return servingErrors(runs, values);
  };
  problem.logErrors = [plane = planeOf(problem),
                       count = runs.size()](const std::vector<double>& values) {
    std::vector<double> errors = plane(values);
    // Some runs waited many times too long for their first token. As shares, their errors are
    // bounded, and do not draw the fixed delays up.
    for (double& error : std::span(errors).subspan(count))
      error = firstTokenWeight * std::expm1(error / firstTokenWeight);
    return errors;
  };
  const FitResult fit = fitLeavingOut(problem);
  return {{"serving_tokens", reportFigure(runs, fit, false)},
          {"serving_first_token", reportFigure(runs, fit, true)}};
}

const FitSubject servingFit("serving", fitServing);

}  // namespace
}  // namespace weft::bench
