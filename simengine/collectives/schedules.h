#pragma once

#include "simengine/collectives/collective.h"
#include "simengine/collectives/communicator.h"
#include "simengine/collectives/constants.h"
#include "simengine/network/router.h"
#include "simengine/transport/connection.h"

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
  /// Of the transfer that is being laid.
  void limitRate(ByteRate rate);
  void end();

 private:
  Router& router_;
  FlowProblem& problem_;
  std::optional<Transfer> open_;
  std::optional<int> group_;
};

struct GpuConnection {
  int from = 0;
  int to = 0;
  std::uint64_t label = 0;
  bool mayRelay = false;  ///< through the neighbour whose NIC is on the receiver's rail (PXN)
  int localPeers = 1;     ///< that the sender talks to at once
  int spine = -1;         ///< see Router::connectThrough()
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
  /// The connections that are laid for the library's channels. Where no hash tells channels apart,
  /// one stands for several.
  struct Lanes {
    int count = 1;
    int channelsEach = 1;
  };

  Delay addRing(int stage = -1);
  Delay addHierarchical();
  Delay addPat();
  Delay addMulticast();
  Delay addTree();
  Delay addSharp();
  Delay addHalvingDoubling();
  Delay addSendRecv();
  Delay addGather();
  Delay addAllToAll();
  Delay addDeepEp();
  Delay addDeepEpLowLatency();

  /// The bytes are payload; the protocol's flags are added here.
  void begin(Bytes size, int stage = -1, int after = -1, double weight = 1);
  [[nodiscard]] Lanes lanesFor(int channels, int rails = 1) const;
  /// Holds the transfer to what so many channels keep in flight over the route.
  void limitByWindow(ChannelUse use, const Route& route, int channels = 1);
  /// Lays each lane from one GPU to another. Returns the longest route, if they use the fabric.
  std::optional<Route> connectLanes(GpuConnection connection, Lanes lanes, ChannelUse use);
  /// Each GPU has `connections(node)` connections to each GPU of every other node. With `relays`
  /// they keep to the receiver's rail. Returns the longest route.
  Route connectNodes(bool relays, const std::function<double(int node)>& connections);
  /// Each GPU of each node with several sends and receives `share(its node's GPUs)` of a transfer.
  void addLocalTraffic(const std::function<double(int gpus)>& share);
  void addSwitchReduction(double efficiency);

  TransferWriter& writer_;
  Router& router_;
  const Cluster& cluster_;
  const Collective& collective_;
  const Communicator& group_;
  Schedule schedule_;
  const ccl::Fitted& fitted_;
  const CancelToken& cancel_;
  IndexRange transfers_;
  std::vector<std::uint64_t> labels_;  ///< of the lanes that are being laid together
};

/// The delay of messages that a GPU posts together to so many peers. `slowest` is empty if all stay
/// in a scale-up domain.
Delay postingDelay(const ccl::Fitted& fitted, const std::optional<Route>& slowest, int peers);

/// Keeps the longer of the two.
void noteRoute(std::optional<Route>& slowest, const std::optional<Route>& route);

constexpr std::uint64_t pairLabel(int from, int to) {
  return static_cast<std::uint64_t>(from) << 32 | static_cast<std::uint32_t>(to);
}

/// The sender's and the receiver's NIC. Throws Unreachable if either has none.
std::pair<int, int> nicsFor(const Cluster& cluster, const GpuConnection& connection);
/// Lays the path from one GPU to another. Empty if it stays in a scale-up domain.
std::optional<Route> connectGpus(Router& router, const GpuConnection& connection);
/// The same for each of these labels, in place of the connection's own. It is not pinned.
std::optional<Route> connectGpus(Router& router, const GpuConnection& connection,
                                 std::span<const std::uint64_t> labels);

}  // namespace weft
