#include "simengine/workloads/training/own_job.h"

#include <algorithm>
#include <memory>
#include <numeric>

#include "model/checks/simulation/own_workload.h"
#include "model/core/integers.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/settings/workload_settings.h"
#include "simengine/network/placement.h"
#include "simengine/workloads/training/step_schedule.h"

namespace weft {
namespace {

Op opOfOwn(OwnOp op) {
  switch (op) {
    case OwnOp::AllReduce:
      return Op::AllReduce;
    case OwnOp::AllGather:
      return Op::AllGather;
    case OwnOp::ReduceScatter:
      return Op::ReduceScatter;
    case OwnOp::AllToAll:
      return Op::AllToAll;
    case OwnOp::SendRecv:
      return Op::SendRecv;
    case OwnOp::Broadcast:
      break;
  }
  return Op::Broadcast;
}

ParallelAxis axisOfOwn(OwnGroup group) {
  switch (group) {
    case OwnGroup::Tensor:
      return ParallelAxis::Tensor;
    case OwnGroup::Context:
      return ParallelAxis::Context;
    case OwnGroup::Expert:
      return ParallelAxis::Expert;
    case OwnGroup::Pipeline:
      return ParallelAxis::Pipeline;
    case OwnGroup::Data:
      return ParallelAxis::Data;
    case OwnGroup::ExpertData:
      break;
  }
  return ParallelAxis::ExpertData;
}

/// `withOverlapped` is false for what a neighbouring stage must do before this one can go on.
StepBlock blockOfRows(const OwnWorkload& workload, int dataRanks, bool withOverlapped) {
  StepBlock block;
  std::vector<int> awaited;  // the last task that the GPU waits for
  for (const OwnRow& row : workload.rows) {
    const std::optional<OwnCollective>& sent = row.collective;
    const bool sends =
        sent && workload.ranksOf(sent->group, dataRanks) > 1 && (withOverlapped || !row.overlaps);
    for (int repeat = 0; repeat < row.repeats; ++repeat) {
      if (row.compute > Seconds()) awaited = {block.add({.time = row.compute, .after = awaited})};
      if (!sends) continue;
      const int task = block.add({.kind = TaskKind::Collective,
                                  .axis = axisOfOwn(sent->group),
                                  .op = opOfOwn(sent->op),
                                  .size = sent->size,
                                  .after = awaited});
      if (!row.overlaps) awaited = {task};
    }
  }
  return block;
}

StepSchedule scheduleOfOwn(const OwnWorkload& workload, const Job& job) {
  StepSchedule schedule;
  StepBlock step = blockOfRows(workload, job.data, true);
  if (step.tasks.empty()) refuse(refusal::ownWorkloadIsEmpty, {workload.name});
  if (workload.bubbleShare > 0) {
    // The pipeline fills before the first row.
    for (StepTask& task : step.tasks) {
      if (task.after.empty()) task.after = {-1};
      ++task.after.front();
    }
    step.tasks.insert(step.tasks.begin(),
                      {.kind = TaskKind::Wait,
                       .block = schedule.add(blockOfRows(workload, job.data, false)),
                       .repeats = workload.bubbleShare});
  }
  schedule.add(std::move(step));
  // Measured times already hold the kernels' losses, so all of them count as compute.
  for (const OwnRow& row : workload.rows) schedule.atPeak += row.compute * row.repeats;

  const auto lay = [&](OwnGroup group, int stride) {
    AxisTraffic& traffic = schedule.traffic[axisOfOwn(group)];
    traffic.ranks = workload.ranksOf(group, job.data);
    traffic.stride = stride;
  };
  const bool stagesAreOutermost = job.outerAxis == OuterAxis::Pipeline;
  const int betweenReplicas = job.tensor * (stagesAreOutermost ? 1 : job.pipeline);
  lay(OwnGroup::Tensor, 1);
  lay(OwnGroup::Context, job.tensor);
  lay(OwnGroup::Data, betweenReplicas);
  lay(OwnGroup::Expert, betweenReplicas);
  lay(OwnGroup::ExpertData, betweenReplicas * job.expert);
  lay(OwnGroup::Pipeline, job.tensor * (stagesAreOutermost ? job.replicas() : 1));
  deriveTraffic(schedule);
  return schedule;
}

}  // namespace

Job ownJob(const OwnWorkload& workload, const ModelShape& model, const Settings& settings,
           const Cluster& cluster, const std::vector<int>& gpus) {
  Job job{.model = model};
  job.tensor = workload.tensor;
  job.context = workload.context;
  job.pipeline = workload.pipeline;
  job.expert = workload.expert;
  // With stages inside copies, the ranks of a dp group that has cp in it are not evenly spaced.
  if (job.context == 1) job.outerAxis = settings.get(setting::outerAxis);

  const int copy = job.tensor * job.context * job.pipeline;
  const int fewestCopies = job.expert / std::gcd(job.expert, job.context);
  const int needed = copy * workload.data.value_or(fewestCopies);
  if (needed > countOf(gpus)) {
    refuse(refusal::ownWorkloadTooWide,
           {workload.name, Value::count(needed), Value::count(countOf(gpus))});
  }
  job.domainGroup =
      job.tensor * std::lcm(job.context, job.outerAxis == OuterAxis::Pipeline ? job.expert : 1);
  int usable = countOf(placeGroups(cluster, gpus, job.domainGroup));
  if (usable < needed) {
    job.domainGroup = 1;
    usable = countOf(gpus);
  }
  job.data = workload.data.value_or(usable / needed * fewestCopies);

  job.sequence = settings.find(setting::sequence).value_or(usualSequence);
  job.batch = job.data;
  job.tokens = static_cast<double>(settings.get(setting::workloadSteps)) * job.batch * job.sequence;
  job.given = std::make_shared<const StepSchedule>(scheduleOfOwn(workload, job));
  return job;
}

}  // namespace weft
