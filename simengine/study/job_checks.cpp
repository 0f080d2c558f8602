#include "simengine/study/job_checks.h"

#include "model/base/tr.h"
#include "model/settings/traffic_settings.h"
#include "model/units/format.h"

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

constexpr double noticeableShare = 0.01;

}  // namespace

Findings checkJob(const TrainingResult& training, const Inventory& inventory) {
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
  if (job.gpus() < inventory.counts.gpus) {
    findings.push_back({&idleGpus,
                        {},
                        {formatCount(job.gpus()), formatCount(inventory.counts.gpus),
                         job.layoutText(), formatCount(job.batch)}});
  }
  return findings;
}

}  // namespace weft
