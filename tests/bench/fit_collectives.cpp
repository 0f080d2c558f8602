#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "model/editing/apply_settings.h"
#include "simengine/analysis/traffic/benchmark.h"
#include "simengine/collectives/constants.h"
#include "simengine/network/gpu_family.h"
#include "tests/bench/fit.h"

namespace weft::bench {
namespace {

/// The library's constants, and those of gpu_family.cpp that are in a cluster's capacities.
struct CollectiveConstants {
  ccl::Fitted library = ccl::shipped();
  ByteRate pcie4 = pcieRate({.pcieGeneration = 4}, gbps(400));
  ByteRate pcie5 = pcieRate({.pcieGeneration = 5}, gbps(400));
  double instinctEfficiency = interconnectOf({.family = GpuFamily::Instinct}).scaleUpEfficiency;
};

/// Calls `visit(name, constant, unit, least, most)` for each, with the bounds in that unit.
template <class Visit>
void forEachConstant(CollectiveConstants& all, Visit visit) {
  constexpr Seconds us = microseconds(1);
  constexpr ByteRate gbs = gigabytesPerSecond(1);
  ccl::Fitted& fitted = all.library;
  visit("llStep, us", fitted.llStep, us, 1, 15);
  visit("ll128Step, us", fitted.ll128Step, us, 2, 30);
  visit("simpleStep, us", fitted.simpleStep, us, 8, 60);
  visit("ll128Sharpness", fitted.ll128Sharpness, 1.0, 1, 4);
  visit("simpleSharpness", fitted.simpleSharpness, 1.0, 1, 4);
  visit("proxyStart, us", fitted.proxyStart, us, 2, 40);
  visit("fillPerTreeLevel, us", fitted.fillPerTreeLevel, us, 20, 300);
  visit("perPeer, us", fitted.perPeer, us, 1, 15);
  visit("pointToPointEfficiency", fitted.pointToPointEfficiency, 1.0, 0.7, 1);
  visit("sharpEfficiency", fitted.sharpEfficiency, 1.0, 0.5, 1);
  visit("nvlsTreeEfficiency", fitted.nvlsTreeEfficiency, 1.0, 0.7, 1);
  visit("hopperChannelRate, GB/s", fitted.hopperChannelRate, gbs, 15, 25);
  visit("rackRingGain", fitted.rackRingGain, 1.0, 1, 1.32);
  visit("rackNvlsGain", fitted.rackNvlsGain, 1.0, 0.9, 1.25);
  visit("deepEpStart, us", fitted.deepEpStart, us, 5, 60);
  visit("gpuRdmaEfficiency", fitted.gpuRdmaEfficiency, 1.0, 0.6, 1);
  visit("forwardRate, GB/s", fitted.forwardRate, gbs, 100, 450);
  visit("PCIe 4, GB/s", all.pcie4, gbs, 20, 28);
  visit("PCIe 5, GB/s", all.pcie5, gbs, 42, 56);
  visit("Instinct's ring efficiency", all.instinctEfficiency, 1.0, 0.55, 0.95);
}

/// One published run of nccl-tests or DeepEP.
class CollectiveRun {
 public:
  explicit CollectiveRun(const PublishedRow& row)
      : study_(sizedScenario(row.settings)),
        measured_(gigabytesPerSecond(row.cells.at("=busbw_gbs").toDouble())) {
    collective_ =
        collectiveOf(study_, {enumFromName<Op>(row.cells.at("op")).value(),
                              enumFromName<Algorithm>(row.cells.at("algorithm")).value()});
    collective_.size = Bytes(row.cells.at("bytes").toDouble());
  }

  [[nodiscard]] Bytes size() const { return collective_.size; }

  [[nodiscard]] double logError(const std::vector<double>& values) const {
    CollectiveConstants trial;
    auto value = values.begin();
    forEachConstant(trial, [&](const char*, auto& constant, auto unit, double, double) {
      constant = unit * *value++;
    });
    const Cluster cluster = clusterWith(trial);
    Router router(cluster);
    const Seconds time =
        simulatePhase(router, RoutingOptions::from(study_.settings(), cluster), {&collective_, 1})
            .slowest();
    return std::log(collective_.size / time * busFactor(collective_.op, countOf(collective_.gpus)) /
                    measured_);
  }

 private:
  /// It refers to `trial`.
  [[nodiscard]] Cluster clusterWith(const CollectiveConstants& trial) const {
    const CollectiveConstants usual;
    Cluster cluster = study_.cluster();
    cluster.library.fitted = &trial.library;
    const auto scale = [&](int first, int end, double factor) {
      for (int resource = first; resource < end; ++resource) cluster.capacities[resource] *= factor;
    };
    if (cluster.servers.front().interconnect.family == GpuFamily::Instinct)
      scale(cluster.scaleUpOut(0), cluster.pcieOut(0),
            trial.instinctEfficiency / usual.instinctEfficiency);
    const bool isFourth =
        cluster.nics.empty() || cluster.capacities[cluster.pcieOut(0)] <= usual.pcie4.value();
    scale(cluster.pcieOut(0), cluster.pcieOut(countOf(cluster.nics)),
          isFourth ? trial.pcie4 / usual.pcie4 : trial.pcie5 / usual.pcie5);
    return cluster;
  }

  Study study_;
  Collective collective_;
  ByteRate measured_;
};

/// A run depends on few of the constants, so most trials repeat an earlier one.
class RememberedRun {
 public:
  RememberedRun(const CollectiveRun& run, const std::vector<FittedConstant>& constants)
      : run_(run), matters_(constants.size()) {
    for (const auto start :
         {&FittedConstant::least, &FittedConstant::shipped, &FittedConstant::most}) {
      std::vector<double> values(constants.size());
      std::ranges::transform(constants, values.begin(), start);
      const double before = run.logError(values);
      for (std::size_t i = 0; i < values.size(); ++i) {
        for (const double bound : {constants[i].least, constants[i].most}) {
          std::vector<double> moved = values;
          moved[i] = bound;
          matters_[i] = matters_[i] || std::abs(run.logError(moved) - before) > 1e-9;
        }
      }
    }
  }

  double logError(const std::vector<double>& values) {
    std::vector<double> key;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (matters_[i]) key.push_back(values[i]);
    }
    const auto [known, isNew] = errors_.try_emplace(key);
    if (isNew) known->second = run_.logError(values);
    return known->second;
  }

 private:
  CollectiveRun run_;
  std::vector<bool> matters_;
  std::map<std::vector<double>, double> errors_;
};

QJsonObject fitCollectives(const QString& folder) {
  FitProblem problem;
  CollectiveConstants usual;
  forEachConstant(usual,
                  [&](const char* name, auto constant, auto unit, double least, double most) {
                    problem.constants.push_back({name, constant / unit, least, most});
                  });
  std::vector<RememberedRun> remembered;
  QStringList kindOfRow;
  for (const QString table : {"collectives", "racks", "dispatch"}) {
    for (const PublishedRow& row : readPublished(folder + '/' + table + ".csv")) {
      const CollectiveRun run(row);
      const QString size = run.size() < gigabytes(1) ? "small" : "large";
      kindOfRow << (table == "collectives" ? size : table);
      // One owner's repositories are one source.
      problem.sourceOfRow << QString(row.source).remove("https://").section('/', 0, 1);
      remembered.emplace_back(run, problem.constants);
    }
  }
  problem.logErrors = [&](const std::vector<double>& values) {
    std::vector<double> errors;
    errors.reserve(remembered.size());
    for (RememberedRun& run : remembered) errors.push_back(run.logError(values));
    return errors;
  };
  const FitResult fit = fitLeavingOut(problem);

  std::map<QString, std::vector<double>> heldOut;
  for (int row = 0; row < countOf(kindOfRow); ++row)
    heldOut[kindOfRow[row]].push_back(fit.heldOut[row]);
  QJsonObject summary;
  for (const auto& [kind, errors] : heldOut)
    summary[kind] = summariseErrors(kind + ", left out", errors);
  return {{"collectives", summary}};
}

const FitSubject collectivesSubject("collectives", fitCollectives);

}  // namespace
}  // namespace weft::bench
