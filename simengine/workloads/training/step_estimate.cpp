#include "simengine/workloads/training/step_estimate.h"

#include <algorithm>
#include <numeric>

#include "simengine/collectives/constants.h"
#include "simengine/collectives/experts.h"
#include "simengine/workloads/training/step_model.h"

namespace weft {
namespace {

/// Of a communicator's ranks, how many share a scale-up domain, where that is fewest.
int localRanks(const Job& job, const AxisTraffic& traffic, const Platform& platform) {
  if (job.gpus() <= platform.domainsBySize.begin()->first) return traffic.ranks;
  const int span = traffic.ranks * traffic.stride;
  const int domain = platform.domainGpus / job.domainGroup * job.domainGroup;
  if (span > domain) return std::clamp(domain / traffic.stride, 1, traffic.ranks);
  // Unless they tile the domain, some lie across its edge.
  return domain % span == 0 ? traffic.ranks : std::max(1, std::gcd(domain, span) / traffic.stride);
}

Seconds tokenTransfer(const Job& job, const AxisTraffic& traffic, int local,
                      const Platform& platform) {
  const ExpertRouting routing = job.expertRouting();
  double leaving = 1 - 1.0 * local / traffic.ranks;
  double inside = 1 - 1.0 / local;
  const ccl::Fitted& fitted = ccl::shipped();
  ByteRate outsideRate = platform.networkRate;
  ByteRate insideRate = platform.scaleUpRate * fitted.pointToPointEfficiency;
  if (routing.dispatcher != Dispatcher::AllToAll)
    outsideRate = outsideRate * fitted.gpuRdmaEfficiency;
  if (routing.dispatcher == Dispatcher::DeepEp) {
    const auto copies = [&](int runs, int ranksInRun) {
      return runs * chanceOfVisit(routing, 0, ranksInRun, traffic.ranks) / routing.chosen;
    };
    leaving = copies((traffic.ranks - 1) / local, local);
    inside = copies(traffic.ranks - 1, 1);
    if (local < traffic.ranks) insideRate = std::min(insideRate, fitted.forwardRate);
  }
  return std::max(traffic.size * leaving / outsideRate, traffic.size * inside / insideRate);
}

CollectiveTime estimateCollective(const Job& job, const AxisTraffic& traffic,
                                  const Platform& platform) {
  if (traffic.ranks < 2) return {};
  const int local = localRanks(job, traffic, platform);
  const ccl::ProtocolTraits protocol = ccl::traitsOf(Protocol::Ll128);
  const Bytes sent = traffic.size * busFactor(traffic.op, traffic.ranks);
  const int steps = (traffic.op == Op::AllReduce ? 2 : 1) * (traffic.ranks - 1);
  CollectiveTime time{.transfer = sent / platform.scaleUpRate, .delay = {protocol.launch}};
  if (movesTokens(traffic.op)) {
    time.transfer = tokenTransfer(job, traffic, local, platform);
  } else if (traffic.op == Op::SendRecv) {
    if (local < traffic.ranks)
      time.transfer =
          traffic.size * (job.pipeline > 2 || job.chunks > 1 ? 2 : 1) / platform.networkRate;
  } else if (local == traffic.ranks) {
    time.delay.fixed += protocol.ringLocalHop * steps;
  } else {
    time.transfer = std::max(time.transfer, sent / (platform.networkRate * local));
    time.delay = {protocol.launch, ccl::shipped().ringStep(Protocol::Ll128) * steps,
                  ccl::shipped().ringSharpness(Protocol::Ll128)};
  }
  return time.scaled(1);
}

}  // namespace

Seconds estimateStep(const Job& job, const Platform& platform) {
  const StepSchedule schedule = scheduleOf(job, platform.gpu);
  ByAxis<CollectiveTime> times;
  for (const ParallelAxis axis : allAxes)
    times[axis] = estimateCollective(job, schedule.traffic[axis], platform);
  return composeStep(schedule, times).total();
}

int railPeriod(const Platform& platform) {
  constexpr int mostRails = 8;
  return platform.domainGpus < mostRails ? platform.domainGpus
                                         : std::gcd(platform.domainGpus, mostRails);
}

bool crossesRails(const Job& job, const Platform& platform) {
  if (platform.joinsRails || job.gpus() <= platform.domainGpus) return false;
  const int period = railPeriod(platform);
  return std::ranges::any_of(groupsOf(job).values, [&](const AxisTraffic& group) {
    if (group.ranks < 2 || group.stride % period == 0) return false;
    const int span = group.ranks * group.stride;
    return period % group.stride != 0 || (period % span != 0 && span % period != 0);
  });
}

}  // namespace weft
