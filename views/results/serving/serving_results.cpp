#include "views/results/serving/serving_results.h"

#include <algorithm>
#include <cmath>

#include "model/checks/simulation/serving.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

QString plainAxisTitle(ServingAxis axis) {
  switch (axis) {
    case ServingAxis::Tensor:
      return axisTitle(ParallelAxis::Tensor);
    case ServingAxis::Expert:
      return axisTitle(ParallelAxis::Expert);
    case ServingAxis::Pipeline:
      return axisTitle(ParallelAxis::Pipeline);
    case ServingAxis::KvTransfer:
      return Tr::tr("KV transfer");
  }
  return {};
}

QString breachText(const ServingResult& serving) {
  const LatencyTarget& target = serving.service.target;
  switch (serving.breach()) {
    case Breach::Ttft:
      return Tr::tr("the first token takes longer than %1").arg(formatDuration(target.ttft));
    case Breach::Tpot:
      return Tr::tr("tokens come more than %1 apart").arg(formatDuration(target.tpot));
    case Breach::Sessions:
      return Tr::tr("further sessions are refused");
  }
  return {};
}

QString ceilingSentence(const ServingResult& serving) {
  // See countedCeiling().
  if (serving.plan.hasPools() && serving.pastCeiling.users > serving.ceiling &&
      serving.pastCeiling.meetsTarget() &&
      std::ranges::any_of(serving.service.cell.decode.cost.axes(), &AxisTimes::crossesFabric))
    return Tr::tr(
               "The ceiling is %1 concurrent users. More keep the target only because the fabric "
               "slows their answers, and are not counted. The limit: %2.")
        .arg(formatCount(serving.ceiling), limitText(serving));
  return serving.ceiling == 0
             ? Tr::tr("Even for one user, %1. The limit: %2.")
                   .arg(breachText(serving), limitText(serving))
             : Tr::tr("Past %1 concurrent users, %2. The limit: %3.")
                   .arg(formatCount(serving.ceiling), breachText(serving), limitText(serving));
}

QString demandSentence(const ServingResult& serving) {
  const QString demand = demandText(serving);
  if (!serving.gpusNeeded)
    return Tr::tr("No number of such replicas meets the demand of %1.").arg(demand);
  const int used = countOf(serving.plan.gpus);
  const QString needed = formatCount(*serving.gpusNeeded);
  if (serving.meetsDemand())
    return Tr::tr("The demand of %1 is met. GPUs needed: %2 of %3.")
        .arg(demand, needed, formatCount(used));
  if (*serving.gpusNeeded <= used)
    return Tr::
        tr("The demand of %1 is not met, though %2 GPUs would do with a wider path to the users.")
            .arg(demand, needed);
  return Tr::tr("The demand of %1 is not met: it needs %2 GPUs, and has %3.")
      .arg(demand, needed, formatCount(used));
}

}  // namespace

Value limitValue(const ServingResult& serving) {
  return limitValue(serving.limit, serving.limitDetail);
}

QString limitText(const ServingResult& serving) {
  return limitValue(serving).text();
}

QString layoutText(const ReplicaLayout& layout) {
  return replicaLayoutValue(layout.tensor, layout.pipeline, layout.expert).text();
}

QString poolsText(const Deployment& plan) {
  const auto textOf = [](const Pool& pool) {
    return Tr::tr("%1 GPUs in %2").arg(formatCount(pool.gpuCount()), layoutText(pool));
  };
  return plan.hasPools() ? textOf(plan.prefill) + " → " + textOf(plan.decode) : textOf(plan.decode);
}

QString servingAxisTitle(const AxisTimes& axis, bool hasPools) {
  QString title = plainAxisTitle(axis.axis);
  if (!hasPools || axis.axis == ServingAxis::KvTransfer) return title;
  return (axis.pool == PoolRole::Prefill ? Tr::tr("%1, in prefill") : Tr::tr("%1, in decode"))
      .arg(title);
}

QString demandText(const ServingResult& serving) {
  const std::optional<Arrivals>& arrivals = serving.demand.arrivals;
  return (arrivals ? arrivalsValue(arrivals->perSecond)
                   : usersValue(std::llround(serving.atDemand.users)))
      .text();
}

QString servingVerdict(const ServingResult& serving) {
  if (!serving.service.fits)
    return Tr::tr(
        "No user can be served: the weights leave no room in GPU memory for a request's KV cache.");
  QStringList sentences{ceilingSentence(serving)};
  if (serving.demand.isStated()) sentences << demandSentence(serving);
  return sentences.join(' ');
}

Stack servingStack(const LoadPoint& point) {
  const double otherwise = std::max(0.0, 1 - point.computeUse - point.linkShare);
  return {
      .parts = {{stepPartTitle(StepPart::Compute), Value::share(point.computeUse),
                 hueOf(StepPart::Compute)},
                {Tr::tr("Kernels and idling"), Value::share(otherwise), hueOf(StepPart::Kernels)},
                {limitTitle(Limit::Interconnect), Value::share(point.linkShare),
                 hueOf(StepPart::Tensor)}}};
}

}  // namespace weft
