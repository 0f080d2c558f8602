#include "simengine/collectives/schedules.h"

#include <algorithm>

#include "model/core/random.h"
#include "simengine/collectives/constants.h"

namespace weft {

int TransferWriter::begin(const Transfer& transfer, std::optional<int> group) {
  const bool continues = open_ && group && group == group_ && open_->size == transfer.size &&
                         open_->stage == transfer.stage && open_->after == transfer.after;
  if (!continues) {
    end();
    open_ = transfer;
  }
  group_ = group;
  return problem_.transferCount();
}

void TransferWriter::limitRate(ByteRate rate) {
  if (open_) open_->rateLimit = std::min(open_->rateLimit, rate.value());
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
      fitted_(cluster_.library.fitted != nullptr ? *cluster_.library.fitted : ccl::shipped()),
      cancel_(cancel) {}

Delay ScheduleWriter::add() {
  router_.setHostEfficiency(1);
  switch (schedule_.algorithm) {
    case Algorithm::Ring:
      return addRing();
    case Algorithm::Hierarchical:
      return addHierarchical();
    case Algorithm::Pat:
      return addPat();
    case Algorithm::Tree:
      return addTree();
    case Algorithm::Nvls:
      return collective_.op == Op::AllReduce ? addTree() : addMulticast();
    case Algorithm::DeepEp:
      return addDeepEp();
    case Algorithm::DeepEpLowLatency:
      return addDeepEpLowLatency();
    case Algorithm::Sharp:
      return addSharp();
    case Algorithm::HalvingDoubling:
      return addHalvingDoubling();
    default:
      router_.setHostEfficiency(fitted_.pointToPointEfficiency);
      if (collective_.op == Op::AllToAll || movesTokens(collective_.op)) return addAllToAll();
      return collective_.op == Op::Gather ? addGather() : addSendRecv();
  }
}

void ScheduleWriter::begin(Bytes size, int stage, int after, double weight) {
  cancel_.throwIfCancelled();
  const double sent = size.value() / ccl::traitsOf(schedule_.protocol).payload;
  const int index = writer_.begin({.size = sent, .weight = weight, .stage = stage, .after = after},
                                  collective_.group);
  if (transfers_.count == 0) transfers_.first = index;
  transfers_.count = index + 1 - transfers_.first;
}

ScheduleWriter::Lanes ScheduleWriter::lanesFor(int channels, int rails) const {
  const RoutingOptions& options = router_.options();
  const bool areAlike = usesAllPaths(options.balancing) || options.hasIdealUplinks;
  return areAlike ? Lanes{rails, channels / rails} : Lanes{channels, 1};
}

void ScheduleWriter::limitByWindow(ChannelUse use, const Route& route, int channels) {
  writer_.limitRate(channelRate(cluster_.library, use, schedule_.protocol, route) * channels);
}

std::optional<Route> ScheduleWriter::connectLanes(GpuConnection connection, Lanes lanes,
                                                  ChannelUse use) {
  labels_.resize(lanes.count);
  for (int lane = 0; lane < lanes.count; ++lane)
    labels_[lane] = hashCombine(pairLabel(connection.from, connection.to), lane);
  const std::optional<Route> route = connectGpus(router_, connection, labels_);
  if (route) limitByWindow(use, *route, lanes.channelsEach);
  return route;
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
