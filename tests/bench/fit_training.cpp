#include <cmath>
#include <cstdio>
#include <map>

#include <QJsonArray>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "simengine/study/study.h"
#include "simengine/workloads/training/kernels.h"
#include "simengine/workloads/training/step_model.h"
#include "tests/bench/fit.h"

namespace weft::bench {
namespace {

struct TrainingKnob {
  const char* name;
  double TrainingConstants::*member;
  double least;
  double most;
};

#define WEFT_KNOB(member, least, most)               \
  TrainingKnob {                                     \
    #member, &TrainingConstants::member, least, most \
  }
constexpr std::array trainingKnobs{
    WEFT_KNOB(ampereMatrix, 0.6, 0.95),
    WEFT_KNOB(hopperMatrix, 0.5, 0.85),
    WEFT_KNOB(blackwellMatrix, 0.45, 0.8),
    WEFT_KNOB(instinctMatrix, 0.4, 0.8),
    WEFT_KNOB(ultraGain, 1, 1.3),
    WEFT_KNOB(hopperAttention, 0.45, 0.75),
    WEFT_KNOB(blackwellAttention, 0.3, 0.7),
    WEFT_KNOB(fp8Quality, 0.75, 1),
    WEFT_KNOB(fp4Quality, 0.5, 1),
    WEFT_KNOB(coreMatrixQuality, 0.8, 1),
    WEFT_KNOB(fsdpAttentionQuality, 0.25, 1),
    WEFT_KNOB(unfusedBytes, 15, 60),
    WEFT_KNOB(fusedBytes, 10, 40),
    WEFT_KNOB(fsdpBytes, 20, 120),
    WEFT_KNOB(routingBytes, 10, 80),
    WEFT_KNOB(kernelMicroseconds, 10, 90),
    WEFT_KNOB(expertMicroseconds, 1, 30),
    WEFT_KNOB(launchMilliseconds, 3, 16),
    WEFT_KNOB(overlapCost, 0.15, 0.6),
};
#undef WEFT_KNOB

/// Its layout, the times of its collectives and its share of stragglers stay as first simulated.
struct MeasuredJob {
  PublishedRow row;
  QString table;
  double measured = 0;
  Job job;
  GpuSpec gpu;
  ByAxis<CollectiveTime> times;
  double withStragglers = 1;

  [[nodiscard]] double stepWith(const TrainingConstants& constants) const {
    return composeStep(scheduleOf(job, kernelTimes(job, gpu, constants)), times).total().value() *
           withStragglers;
  }
  [[nodiscard]] bool hasExperts() const { return job.model.expertLayers() > 0; }
};

MeasuredJob simulatePublished(PublishedRow row, const QString& table) {
  const Study study(sizedScenario(row.settings));
  const std::optional<TrainingResult>& result = study.simulation().training;
  if (!result) throw InputError(row.cells["id"] + " cannot run.");
  MeasuredJob run{.row = row,
                  .table = table,
                  .measured = row.cells["=step_s"].toDouble(),
                  .job = result->job,
                  .gpu = result->gpu};
  for (const AxisResult& axis : result->axes) run.times[axis.axis] = axis.time;
  run.withStragglers = result->step.value() / run.stepWith(TrainingConstants::shipped());
  if (!run.job.fitsIn(run.gpu))
    std::printf("%s ran, but is said not to fit in memory\n", qPrintable(row.cells["id"]));
  return run;
}

void printByClass(const std::vector<MeasuredJob>& runs, const std::vector<double>& errors,
                  const QString& how) {
  std::map<QString, std::vector<double>> classes;
  std::map<QString, double> byId;
  for (int i = 0; i < countOf(runs); ++i) {
    const QString kind = runs[i].hasExperts() ? "experts" : "dense";
    for (const QString& name :
         {QString("all"), kind, QString(kind + " on " + nameOf(runs[i].gpu.family)),
          QString("table " + runs[i].table)})
      classes[name].push_back(errors[i]);
    byId[runs[i].row.cells.at("id")] = errors[i];
  }
  for (int i = 0; i < countOf(runs); ++i) {
    const auto against = runs[i].row.cells.find("against");
    if (against != runs[i].row.cells.end() && byId.contains(against->second))
      classes["what-ifs in " + runs[i].table].push_back(
          (1 + errors[i]) / (1 + byId[against->second]) - 1);
  }
  for (const auto& [name, inClass] : classes) summariseErrors(how + ", " + name, inClass);
}

QJsonObject fitTraining(const QString& folder) {
  std::vector<MeasuredJob> runs;
  FitProblem problem;
  for (const QString table : {"training", "dense", "moe"}) {
    for (const PublishedRow& row : readPublished(folder + '/' + table + ".csv")) {
      runs.push_back(simulatePublished(row, table));
      problem.sourceOfRow << row.source;
    }
  }
  for (const TrainingKnob& knob : trainingKnobs)
    problem.constants.push_back(
        {knob.name, TrainingConstants::shipped().*knob.member, knob.least, knob.most});
  problem.logErrors = [&](const std::vector<double>& values) {
    TrainingConstants constants;
    for (std::size_t i = 0; i < values.size(); ++i)
      constants.*trainingKnobs.at(i).member = values[i];
    std::vector<double> errors;
    errors.reserve(runs.size());
    for (const MeasuredJob& run : runs)
      errors.push_back(std::log(run.stepWith(constants) / run.measured));
    return errors;
  };
  const FitResult fit = fitLeavingOut(problem);
  printByClass(runs, fit.inSample, "fitted");
  printByClass(runs, fit.heldOut, "left out");

  QJsonArray rows;
  for (int i = 0; i < countOf(runs); ++i) {
    MeasuredJob& run = runs[i];
    const auto predicted = [&](double error) {
      return QString::number(run.measured * (1 + error), 'g', 4).toDouble();
    };
    rows.append(QJsonObject{{"id", run.row.cells["id"]},
                            {"table", run.table},
                            {"source", run.row.source},
                            {"family", nameOf(run.gpu.family)},
                            {"experts", run.hasExperts()},
                            {"rack_scale", run.gpu.rackScaleGpus > 0},
                            {"measured_s", run.measured},
                            {"held_out_s", predicted(fit.heldOut[i])},
                            {"fitted_s", predicted(fit.inSample[i])},
                            {"against", run.row.cells["against"]}});
  }
  return {{"runs", rows}};
}

const FitSubject trainingFit("training", fitTraining);

}  // namespace
}  // namespace weft::bench
