#include "simengine/study/job_checks.h"

#include "model/core/format.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr FindingKind hashCollisions{
    "hash-collisions", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Hash collisions cost %1 of the job"),
    QT_TRANSLATE_NOOP("Weft", "There are too few large flows for ECMP to spread."),
    QT_TRANSLATE_NOOP("Weft", "Try spraying")};
constexpr FindingKind outOfMemory{
    "out-of-memory", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The job does not fit in GPU memory"),
    QT_TRANSLATE_NOOP("Weft", "With %1, a GPU needs %2 and has %3, of which a tenth is overhead.")};
constexpr FindingKind idleGpus{"idle-gpus", Severity::Note,
                               QT_TRANSLATE_NOOP("Weft", "%1 of %2 GPUs used"),
                               QT_TRANSLATE_NOOP("Weft", "The job runs as %3 with a batch of %4.")};

constexpr FindingKind shardedState{
    "sharded-state", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The model does not fit on one server"),
    QT_TRANSLATE_NOOP("Weft",
                      "Its training state of at least %1 must be sharded over %2 servers or more. "
                      "The job uses %3.")};
constexpr FindingKind slowLoader{
    "storage-bound", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Reading the dataset costs %1 of the job"),
    QT_TRANSLATE_NOOP("Weft",
                      "The storage cannot keep up, or its traffic is in the training's way.")};
constexpr FindingKind poorInterval{
    "checkpoint-interval", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Checkpoints every %1 would finish sooner"),
    QT_TRANSLATE_NOOP("Weft", "At one every %2, checkpoints and failures take %3 of the job."),
    QT_TRANSLATE_NOOP("Weft", "Use the best interval")};
constexpr FindingKind pcieBound{"pcie-bound", Severity::Warning,
                                QT_TRANSLATE_NOOP("Weft", "PCIe limits the NICs to %1"),
                                QT_TRANSLATE_NOOP("Weft", "These GPUs cannot fill a NIC of %2.")};

constexpr double noticeableShare = 0.01;

void checkRun(const TrainingResult& training, Findings& findings) {
  if (const double share = training.timeIn(StepPart::Storage) / training.step;
      share >= noticeableShare)
    findings.push_back({&slowLoader, {}, {formatPercent(share)}});
  const WholeRun& run = training.run;
  const double overhead = 1 - run.training / run.total();
  if (overhead >= noticeableShare && std::abs(std::log2(run.interval / run.bestInterval)) > 1) {
    findings.push_back(
        {&poorInterval,
         {},
         {formatDuration(run.bestInterval), formatDuration(run.interval), formatPercent(overhead)},
         [](Scenario& scenario) { scenario.settings.unset(setting::checkpointInterval); }});
  }
}

void checkServers(const TrainingResult& training, const Cluster& cluster, Findings& findings) {
  const Server& server = cluster.serverOf(training.tenants.front().gpus.front());
  const Bytes state(leastStateBytesPerParameter * training.job.model.parameters());
  const double needed =
      std::ceil(state / (training.gpu.memory * (server.gpus.count * usableGpuMemory)));
  // It is news only where the job has few servers to spare.
  if (needed > 1 && needed * server.gpus.count * 2 >= training.job.gpus())
    findings.push_back({&shardedState,
                        {},
                        {formatBytes(state), formatCount(qRound64(needed)),
                         formatCount(ceilDiv(training.job.gpus(), server.gpus.count))}});
  if (server.nics.count == 0) return;
  const BitRate nic = cluster.nics[server.nics.first].rate;
  if (const BitRate path = toBitRate(pcieRate(server.interconnect, nic)); path < nic * 0.75) {
    findings.push_back({&pcieBound,
                        cluster.fabric->groupOf(server.device).id,
                        {formatBitRate(path), formatPortRate(nic)}});
  }
}

}  // namespace

Findings checkJob(const TrainingResult& training, const Cluster& cluster, int servingGpus) {
  Findings findings;
  const Job& job = training.job;
  if (const double share = training.timeIn(StepPart::HashCollisions) / training.step;
      share >= noticeableShare) {
    findings.push_back({&hashCollisions, {}, {formatPercent(share)}, [](Scenario& scenario) {
                          scenario.settings.set(setting::balancing, nameOf(Balancing::Spray));
                        }});
  }
  if (!job.fitsIn(training.gpu)) {
    findings.push_back(
        {&outOfMemory,
         {},
         {job.layoutText(), formatBytes(job.memoryPerGpu()), formatBytes(training.gpu.memory)}});
  }
  int used = servingGpus;
  for (const Tenant& tenant : training.tenants) used += countOf(tenant.gpus);
  if (used < cluster.gpuCount()) {
    findings.push_back({&idleGpus,
                        {},
                        {formatCount(used), formatCount(cluster.gpuCount()), job.layoutText(),
                         formatCount(job.batch)}});
  }
  checkServers(training, cluster, findings);
  checkRun(training, findings);
  return findings;
}

}  // namespace weft
