#include "simengine/workloads/training/training_result.h"

#include <algorithm>
#include <array>

namespace weft {
namespace {

constexpr std::array fabricCauses{StepPart::Oversubscription, StepPart::HashCollisions,
                                  StepPart::PausesAndLoss,    StepPart::Failures,
                                  StepPart::Distance,         StepPart::OtherJobs};

}  // namespace

bool isTransfer(StepPart part) {
  switch (part) {
    case StepPart::Compute:
    case StepPart::Kernels:
    case StepPart::Recomputation:
    case StepPart::Bubble:
    case StepPart::Stragglers:
      return false;
    case StepPart::Tensor:
    case StepPart::Context:
    case StepPart::Expert:
    case StepPart::Pipeline:
    case StepPart::Data:
    case StepPart::Oversubscription:
    case StepPart::HashCollisions:
    case StepPart::PausesAndLoss:
    case StepPart::Failures:
    case StepPart::Distance:
    case StepPart::OtherJobs:
    case StepPart::Storage:
      break;
  }
  return true;
}

Seconds TrainingResult::timeIn(StepPart part) const {
  return std::ranges::find(breakdown, part, &StepShare::part)->time;
}

double TrainingResult::waitingShare() const {
  Seconds waiting;
  for (const auto& [part, time] : breakdown) {
    if (isTransfer(part)) waiting += time;
  }
  return waiting / step;
}

double TrainingResult::idleShare() const {
  return waitingShare() + (timeIn(StepPart::Bubble) + timeIn(StepPart::Stragglers)) / step;
}

double TrainingResult::fabricShare() const {
  Seconds sum;
  for (const StepPart part : fabricCauses) sum += timeIn(part);
  return sum / step;
}

StepShare TrainingResult::largestLoss() const {
  return std::ranges::max(breakdown, {}, [](const StepShare& share) {
    return share.part == StepPart::Compute ? Seconds() : share.time;
  });
}

}  // namespace weft
