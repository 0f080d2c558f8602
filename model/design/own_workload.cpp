#include "model/design/own_workload.h"

#include <numeric>

#include "model/core/format.h"
#include "model/core/limits.h"
#include "model/core/tr.h"

namespace weft {

int OwnWorkload::ranksOf(OwnGroup group, int dataRanks) const {
  switch (group) {
    case OwnGroup::Tensor:
      return tensor;
    case OwnGroup::Context:
      return context;
    case OwnGroup::Expert:
      return expert;
    case OwnGroup::Pipeline:
      return pipeline;
    case OwnGroup::Data:
      return dataRanks * context;
    case OwnGroup::ExpertData:
      break;
  }
  return dataRanks * context / expert;
}

QString faultOf(const OwnWorkload& workload) {
  qint64 repeats = 0;
  bool hasWork = false;
  for (const OwnRow& row : workload.rows) {
    repeats += row.repeats;
    hasWork |= row.collective || row.compute > Seconds();
  }
  if (!hasWork) return Tr::tr("It has neither a compute time nor a collective.");
  if (repeats > OwnWorkload::mostRows) {
    return Tr::tr("With their repeats, its rows pass the limit of %1.")
        .arg(formatCount(OwnWorkload::mostRows));
  }
  const double replicas =
      1.0 * workload.context *
      workload.data.value_or(workload.expert / std::gcd(workload.expert, workload.context));
  if (replicas * workload.tensor * workload.pipeline > limit::gpus)
    return Tr::tr("Its groups need more than the limit of %1 GPUs.").arg(formatCount(limit::gpus));
  if (static_cast<int>(replicas) % workload.expert != 0) {
    return Tr::tr("Its ep group of %1 does not divide its dp group of %2.")
        .arg(formatCount(workload.expert), formatCount(static_cast<int>(replicas)));
  }
  return {};
}

}  // namespace weft
