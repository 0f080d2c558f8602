#include "simengine/study/job_checks.h"

#include <cmath>

#include "model/checks/simulation/training.h"
#include "model/core/integers.h"
#include "model/core/settings/traffic_settings.h"
#include "model/design/scenario.h"
#include "simengine/workloads/platform.h"

namespace weft {
namespace {

constexpr double noticeableShare = 0.01;

void checkStorage(const TrainingResult& training, Findings& findings) {
  const StorageRate& storage = training.storageWrite;
  const int cutOff = storage.serversCutOff;
  if (cutOff > 0) findings.push_back({&finding::storageCutOff, {}, {Value::count(cutOff)}});
  // An assumed rate is nothing that the design could mend.
  if (storage.limit == StorageLimit::Assumed || training.storageLoss < noticeableShare) return;
  findings.push_back(
      {&finding::slowCheckpoints,
       {},
       {training.run.checkpointWrite, storage.rate, Value::share(training.storageLoss)}});
}

void checkRun(const TrainingResult& training, Findings& findings) {
  if (const double share = training.timeIn(StepPart::Storage) / training.step;
      share >= noticeableShare)
    findings.push_back({&finding::slowLoader, {}, {Value::share(share)}});
  const WholeRun& run = training.run;
  const double overhead = 1 - run.training / run.total();
  if (overhead >= noticeableShare && std::abs(std::log2(run.interval / run.bestInterval)) > 1) {
    findings.push_back(
        {&finding::poorInterval,
         {},
         {run.bestInterval, run.interval, Value::share(overhead)},
         [](Scenario& scenario) { scenario.settings.unset(setting::checkpointInterval); }});
  }
}

void checkLayout(const TrainingResult& training, Findings& findings) {
  const Job& job = training.job;
  if (job.given) return;
  if (const Precision usable = usablePrecision(training.gpu, job.precision);
      usable != job.precision)
    findings.push_back({&finding::missingPrecision, {}, {nameOf(job.precision), nameOf(usable)}});
  if (job.model.heads % job.tensor != 0)
    findings.push_back(
        {&finding::unevenHeads, {}, {Value::count(job.tensor), Value::count(job.model.heads)}});
  if (job.expert > 1 && job.expertImbalance == 0)
    findings.push_back({&finding::balancedRouting, {}, {}});
}

void checkServers(const TrainingResult& training, const Cluster& cluster, Findings& findings) {
  const Server& server = cluster.serverOf(training.tenants.front().gpus.front());
  const Bytes state(leastStateBytesPerParameter * training.job.model.parameters());
  const double needed =
      std::ceil(state / (training.gpu.memory * (server.gpus.count * usableGpuMemory)));
  // It is news only where the job has few servers to spare.
  if (!training.job.given && needed > 1 && needed * server.gpus.count * 2 >= training.job.gpus())
    findings.push_back({&finding::shardedState,
                        {},
                        {state, Value::count(qRound64(needed)),
                         Value::count(ceilDiv(training.job.gpus(), server.gpus.count))}});
  if (server.nics.count == 0) return;
  const BitRate nic = cluster.nics[server.nics.first].rate;
  if (const BitRate path = toBitRate(pcieRate(server.interconnect, nic)); path < nic * 0.75) {
    findings.push_back({&finding::pcieBound,
                        cluster.fabric->groupOf(server.device).id,
                        {path, Value::portRate(nic)}});
  }
}

}  // namespace

Findings checkJob(const TrainingResult& training, const Cluster& cluster, int gpusUsed) {
  Findings findings;
  const Job& job = training.job;
  if (const double share = training.timeIn(StepPart::HashCollisions) / training.step;
      share >= noticeableShare) {
    findings.push_back(
        {&finding::hashCollisions, {}, {Value::share(share)}, [](Scenario& scenario) {
           scenario.settings.set(setting::balancing, nameOf(Balancing::Spray));
         }});
  }
  if (const double share = training.timeIn(StepPart::Oversubscription) / training.step;
      share >= noticeableShare)
    findings.push_back({&finding::costlyTaper, {}, {Value::share(share)}});
  if (!job.fitsIn(training.gpu)) {
    findings.push_back({&finding::outOfMemory,
                        {},
                        {layoutValue(job.degrees()), Value::binarySize(job.memoryPerGpu()),
                         Value::binarySize(training.gpu.memory),
                         Value::binarySize(training.gpu.memory * (1 - usableGpuMemory))}});
  }
  if (gpusUsed < cluster.gpuCount()) {
    findings.push_back({&finding::idleGpus,
                        {},
                        {Value::count(gpusUsed), Value::count(cluster.gpuCount()),
                         layoutValue(job.degrees()), Value::count(job.batch)}});
  }
  checkLayout(training, findings);
  checkServers(training, cluster, findings);
  checkRun(training, findings);
  checkStorage(training, findings);
  return findings;
}

}  // namespace weft
