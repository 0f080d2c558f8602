#pragma once

#include "simengine/collectives/collective.h"
#include "simengine/collectives/communicator.h"

namespace weft {

/// Turns what is laid on a router into a problem's transfers.
class TransferWriter {
 public:
  TransferWriter(Router& router, FlowProblem& problem) : router_(router), problem_(problem) {}

  [[nodiscard]] Router& router() const { return router_; }
  int addStage() { return problem_.addStage(); }
  /// What is laid from now on belongs to this transfer, which may be the one before: see
  /// Collective::group. Returns its index.
  int begin(const Transfer& transfer, std::optional<int> group);
  void end();

 private:
  Router& router_;
  FlowProblem& problem_;
  std::optional<Transfer> open_;
  std::optional<int> group_;
};

/// Lays one collective by one schedule. Each `add` function returns the delay that comes on top of
/// the transfers' time.
class ScheduleWriter {
 public:
  ScheduleWriter(TransferWriter& writer, const Collective& collective,
                 const Communicator& communicator, Schedule schedule, const CancelToken& cancel);

  Delay add();
  /// The transfers that it has written to.
  [[nodiscard]] IndexRange transfers() const { return transfers_; }

 private:
  Delay addRing();
  Delay addTree();
  Delay addSharp();
  Delay addHalvingDoubling();
  Delay addSendRecv();
  Delay addGather();
  Delay addAllToAll();
  Route addAllToAllByLeaf();

  /// The bytes are payload; the protocol's flags are added here.
  void begin(Bytes size, int stage = -1, int after = -1);
  /// Each GPU of each node with several sends and receives `share(its node's GPUs)` of a transfer.
  void addLocalTraffic(const std::function<double(int gpus)>& share);
  void addSwitchReduction(double efficiency);

  TransferWriter& writer_;
  Router& router_;
  const Cluster& cluster_;
  const Collective& collective_;
  const Communicator& group_;
  Schedule schedule_;
  const CancelToken& cancel_;
  IndexRange transfers_;
};

struct GpuConnection {
  int from = 0;
  int to = 0;
  std::uint64_t label = 0;
  bool mayRelay = false;  ///< through the neighbour whose NIC is on the receiver's rail (PXN)
  int localPeers = 1;     ///< that the sender talks to at once
  int spine = -1;         ///< see Router::connectThrough()
};

/// The sender's and the receiver's NIC. Throws Unreachable if either has none.
std::pair<int, int> nicsFor(const Cluster& cluster, const GpuConnection& connection);
/// Lays the path from one GPU to another. Empty if it stays in a scale-up domain.
std::optional<Route> connectGpus(Router& router, const GpuConnection& connection);

}  // namespace weft
