#include <algorithm>
#include <map>

#include "model/checks/checks.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"

namespace weft {
namespace {

constexpr FindingKind domainTooLarge{
    "scale-up-too-large", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "A scale-up domain of %1 holds only %2 GPUs"),
    QT_TRANSLATE_NOOP("Weft",
                      "scale-up-gpus asks for %3, and nothing in this design joins that many. The "
                      "simulation uses %2."),
    QT_TRANSLATE_NOOP("Weft", "Use the hardware's domain")};
constexpr FindingKind ownWorkloadRead{
    "own-workload", Severity::Note, QT_TRANSLATE_NOOP("Weft", "The job is the step in %1"),
    QT_TRANSLATE_NOOP("Weft",
                      "It runs %2 times. The GPU, the precision and the parallelism settings do "
                      "not change its compute times, memory is not checked, and the model only "
                      "sizes checkpoints. %3")};

constexpr FindingKind ownWorkloadMissing{
    "own-workload-missing", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The project has no copy of %1"),
    QT_TRANSLATE_NOOP("Weft", "The job follows the model until workload-file is set again.")};

const char* wordingOf(OwnCaveat caveat) {
  switch (caveat) {
    case OwnCaveat::NoCompute:
      return QT_TRANSLATE_NOOP(
          "Weft", "It has no compute times, so the fabric's share of the step is overstated.");
    case OwnCaveat::ShapesIgnored:
      return QT_TRANSLATE_NOOP("Weft", "Computations given only as shapes take no time.");
    case OwnCaveat::SetUpIgnored:
      return QT_TRANSLATE_NOOP("Weft", "Its set-up is left out.");
    case OwnCaveat::LaterStepsIgnored:
      return QT_TRANSLATE_NOOP("Weft", "Only its first step is read.");
    case OwnCaveat::OpsIgnored:
    case OwnCaveat::ColumnsIgnored:
      return QT_TRANSLATE_NOOP("Weft", "Left out: %1.");
    case OwnCaveat::ReduceAsBroadcast:
      return QT_TRANSLATE_NOOP("Weft", "A reduce is timed as a broadcast.");
    case OwnCaveat::TimesIgnored:
      return QT_TRANSLATE_NOOP("Weft", "Its measured times of collectives are not used.");
    case OwnCaveat::NoBubble:
      return QT_TRANSLATE_NOOP("Weft", "No time is added for filling the pipeline.");
    case OwnCaveat::RecomputationIgnored:
      return QT_TRANSLATE_NOOP("Weft", "No time is added for its activation checkpoints.");
    case OwnCaveat::StagesAssumed:
      return QT_TRANSLATE_NOOP("Weft", "It does not say how many stages it has: two are assumed.");
    case OwnCaveat::TensorAssumed:
      break;
  }
  return QT_TRANSLATE_NOOP("Weft",
                           "Ranks that its groups leave over are taken as tensor parallel.");
}

bool mixesOpsInAGroup(const OwnWorkload& workload) {
  // These three are the same ring.
  const auto pattern = [](OwnOp op) {
    return op == OwnOp::AllGather || op == OwnOp::ReduceScatter ? OwnOp::AllReduce : op;
  };
  std::map<OwnGroup, OwnOp> first;
  return std::ranges::any_of(workload.rows, [&](const OwnRow& row) {
    const auto& sent = row.collective;
    return sent &&
           first.try_emplace(sent->group, pattern(sent->op)).first->second != pattern(sent->op);
  });
}

Value caveatsOf(const OwnWorkload& workload) {
  std::vector<Value> sentences;
  for (const OwnCaveat caveat : workload.caveats) {
    if (caveat != OwnCaveat::ColumnsIgnored || !workload.caveats.contains(OwnCaveat::OpsIgnored))
      sentences.push_back(Value::phrase(wordingOf(caveat), {workload.ignored.join(", ")}));
  }
  if (mixesOpsInAGroup(workload)) {
    sentences.push_back(Value::phrase(QT_TRANSLATE_NOOP(
        "Weft", "A group's other collectives are timed from its largest, by their bytes.")));
  }
  return Value::list(sentences, " ");
}

void checkScaleUpDomain(const Scenario& scenario, Findings& findings) {
  const std::optional<int> asked = scenario.settings.find(setting::scaleUpGpus);
  if (!asked) return;
  for (const Group& group : scenario.design.groups) {
    const Part* server = scenario.catalog.find(group.part);
    if (server == nullptr || !server->server) continue;
    const Part& gpu = scenario.catalog.at(server->server->gpu);
    const int given = scaleUpDomainGpus(*gpu.gpu, server->server->gpus, asked);
    if (given >= *asked) continue;
    findings.push_back({&domainTooLarge,
                        group.id,
                        {gpu.model, Value::count(given), Value::count(*asked)},
                        bySetting({{setting::scaleUpGpus.key, ""}})});
    return;
  }
}

}  // namespace

void checkJob(const Scenario& scenario, const Inventory& /*inventory*/, Findings& findings) {
  checkScaleUpDomain(scenario, findings);
  if (const auto name = scenario.settings.find(setting::workloadFile);
      name && !scenario.ownWorkload)
    findings.push_back({&ownWorkloadMissing, {}, {*name}});
  if (const auto& own = scenario.ownWorkload; own && trains(scenario.settings)) {
    findings.push_back({&ownWorkloadRead,
                        {},
                        {own->name, Value::count(scenario.settings.get(setting::workloadSteps)),
                         caveatsOf(*own)}});
  }
}

}  // namespace weft
