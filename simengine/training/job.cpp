#include "simengine/training/job.h"

#include <algorithm>

#include "model/base/error.h"
#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/units/format.h"

namespace weft {
namespace {

/// The rest goes to the CUDA context, communication buffers and fragmentation (an assumption).
constexpr double usableMemory = 0.9;
constexpr int usualBatch = 512;

void fillWithDataParallel(Job& job, int gpus) {
  job.data = std::clamp(gpus / (job.tensor * job.pipeline), 1, ceilDiv(job.batch, job.microBatch));
}

}  // namespace

int Job::microBatches() const {
  return ceilDiv(ceilDiv(batch, microBatch), data);
}

int Job::layersPerStage() const {
  return ceilDiv(model.layers, pipeline);
}

Bytes Job::memoryPerGpu() const {
  // Megatron's figures for a sharded optimiser, sequence parallelism and selective recomputation.
  const double bytesPerParameter = 6 + 12.0 / data;
  const double activationsPerLayer =
      1.0 * sequence * microBatch * (18.0 * model.hidden + 4.0 * model.feedForward) / tensor;
  const int microBatchesInFlight = std::min(pipeline, microBatches());
  return Bytes(parametersPerGpu() * bytesPerParameter +
               activationsPerLayer * layersPerStage() * microBatchesInFlight);
}

bool Job::fitsIn(const GpuSpec& gpu) const {
  return memoryPerGpu() <= gpu.memory * usableMemory;
}

QString Job::layoutText() const {
  return Tr::tr("TP %1 × PP %2 × DP %3").arg(tensor).arg(pipeline).arg(data);
}

Job planJob(const ModelShape& model, const Settings& settings, int gpus, int gpusPerServer,
            const GpuSpec& gpu) {
  Job job{.model = withOverrides(model, settings),
          .precision = settings.get(setting::precision),
          .tokens = static_cast<double>(settings.get(setting::tokens)),
          .sequence = settings.get(setting::sequence),
          .batch = settings.find(setting::batch).value_or(std::max(usualBatch, gpus / 2)),
          .tensor = settings.find(setting::tensorParallel).value_or(1),
          .pipeline = settings.find(setting::pipelineParallel).value_or(1)};
  job.microBatch = std::min(settings.find(setting::microBatch).value_or(1), job.batch);
  if (job.tensor * job.pipeline > gpus) {
    throw InputError(Tr::tr("tp × pp is %1, and the design has %2 GPUs.")
                         .arg(formatCount(job.tensor * job.pipeline), formatCount(gpus)));
  }
  if (job.pipeline > job.model.layers) {
    throw InputError(
        Tr::tr("pp is %1, and the model has %2 layers.").arg(job.pipeline).arg(job.model.layers));
  }
  for (fillWithDataParallel(job, gpus); !job.fitsIn(gpu) && 2 * job.tensor * job.pipeline <= gpus;
       fillWithDataParallel(job, gpus)) {
    const int wider = 2 * job.tensor;
    if (!settings.isSet(setting::tensorParallel) && gpusPerServer % wider == 0 &&
        job.model.heads % wider == 0) {
      job.tensor = wider;
    } else if (!settings.isSet(setting::pipelineParallel) && 2 * job.pipeline <= job.model.layers) {
      job.pipeline *= 2;
    } else {
      break;
    }
  }
  return job;
}

}  // namespace weft
