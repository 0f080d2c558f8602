#pragma once

#include <array>
#include <vector>

#include "model/core/settings/workload_settings.h"
#include "simengine/network/cluster.h"

namespace weft {

/// `Assumed` stands in where the design has no storage that the job reaches, and `Stated` is
/// `storage-gbs`.
enum class StorageLimit { Assumed, Stated, Nodes, NodeLinks, Uplinks, ServerLinks };
constexpr auto enumNames(StorageLimit /*unused*/) {
  return std::array{"assumed", "stated", "nodes", "node_links", "uplinks", "server_links"};
}

/// What a job moves to or from storage when each of its GPUs has an equal part.
struct StorageRate {
  ByteRate rate;
  StorageLimit limit = StorageLimit::Assumed;
  int serversCutOff = 0;
};

/// The way between a job's servers and the design's storage nodes. On the compute network, each
/// server uses its first NIC. Its functions throw Cancelled.
class StorageAccess {
 public:
  /// The cluster and the settings outlive this.
  StorageAccess(const Cluster& cluster, const Settings& settings, const std::vector<int>& gpus,
                CancelToken cancel);

  [[nodiscard]] StorageRate read() const;
  /// `busyShares` of the directed links go to training meanwhile; empty while it waits.
  [[nodiscard]] StorageRate write(const std::vector<double>& busyShares) const;

 private:
  [[nodiscard]] StorageRate rateOf(ByteRate eachNode, const std::vector<double>& busyShares) const;
  [[nodiscard]] StorageRate overDrawnLinks(ByteRate eachNode, const std::vector<double>& busyShares,
                                           bool isOnCompute) const;
  [[nodiscard]] double leftOf(int directedLink, const std::vector<double>& busyShares) const;

  const Cluster& cluster_;
  const Settings& settings_;
  CancelToken cancel_;
  StoragePath path_;
  int gpus_;
  std::vector<int> gpusOfServer_;
  std::vector<int> nodes_;  ///< devices
};

}  // namespace weft
