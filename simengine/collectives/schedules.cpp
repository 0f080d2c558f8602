#include "simengine/collectives/schedules.h"

#include "simengine/collectives/constants.h"

namespace weft {

int TransferWriter::begin(const Transfer& transfer, std::optional<int> group) {
  const bool continues = open_ && group && group == group_ && open_->size == transfer.size &&
                         open_->stage == transfer.stage && open_->after == transfer.after;
  if (!continues) end();
  open_ = transfer;
  group_ = group;
  return problem_.transferCount();
}

void TransferWriter::end() {
  if (open_) router_.addTransfer(problem_, *std::exchange(open_, std::nullopt));
}

ScheduleWriter::ScheduleWriter(TransferWriter& writer, const Collective& collective,
                               const Communicator& communicator, Schedule schedule,
                               const CancelToken& cancel)
    : writer_(writer),
      router_(writer.router()),
      cluster_(communicator.cluster()),
      collective_(collective),
      group_(communicator),
      schedule_(schedule),
      cancel_(cancel) {}

Delay ScheduleWriter::add() {
  router_.setHostEfficiency(1);
  switch (schedule_.algorithm) {
    case Algorithm::Ring:
      return addRing();
    case Algorithm::Tree:
    case Algorithm::Nvls:
      return addTree();
    case Algorithm::Sharp:
      return addSharp();
    case Algorithm::HalvingDoubling:
      return addHalvingDoubling();
    default:
      router_.setHostEfficiency(ccl::pointToPointEfficiency);
      if (collective_.op == Op::AllToAll) return addAllToAll();
      return collective_.op == Op::Gather ? addGather() : addSendRecv();
  }
}

void ScheduleWriter::begin(Bytes size, int stage, int after) {
  cancel_.throwIfCancelled();
  const double sent = size.value() / ccl::traitsOf(schedule_.protocol).payload;
  const int index =
      writer_.begin({.size = sent, .stage = stage, .after = after}, collective_.group);
  if (transfers_.count == 0) transfers_.first = index;
  transfers_.count = index + 1 - transfers_.first;
}

void ScheduleWriter::addLocalTraffic(const std::function<double(int gpus)>& share) {
  if (group_.mostLocalRanks() == 1) return;
  for (const Communicator::Node& node : group_.nodes()) {
    const int gpus = countOf(node.gpus);
    if (gpus == 1) continue;
    const double each = share(gpus) * meshCost(cluster_.serverOf(node.gpus.front()), gpus - 1);
    for (const int gpu : node.gpus) {
      router_.addResource(cluster_.scaleUpOut(gpu), each);
      router_.addResource(cluster_.scaleUpIn(gpu), each);
    }
  }
}

}  // namespace weft
