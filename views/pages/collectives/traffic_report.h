#pragma once

#include "model/physical/bom/inventory.h"
#include "simengine/analysis/traffic/benchmark.h"
#include "simengine/collectives/traffic.h"
#include "views/widgets/chart_view.h"

namespace weft {

/// A collective, a pattern, or the matrix in a file.
struct TrafficRequest {
  std::optional<Op> op = Op::AllReduce;
  Algorithm algorithm = Algorithm::Auto;
  TrafficPattern pattern = TrafficPattern::Permutation;
  QString file;
  Bytes size{1 << 30};
  int degree = 16;
  std::optional<int> watchedLink;

  bool operator==(const TrafficRequest&) const = default;
};

struct RankPoint {
  int ranks = 0;
  CollectiveRow row;
  ByteRate lineRate;
};

/// All that the Collectives page shows.
struct TrafficReport {
  QString summary;
  std::vector<CollectiveRow> bySize;
  std::vector<RankPoint> byRanks;
  ByteRate lineRate;
  TrafficDetail detail;
  std::vector<float> utilisation;  ///< by link
};

/// Throws InputError and Cancelled.
TrafficReport reportTraffic(const Inventory& inventory, const Settings& settings,
                            const TrafficRequest& request, const CancelToken& cancel);

/// In powers of 1,024, as nccl-tests counts.
QString formatBinarySize(double bytes);

PlotContent bandwidthBySize(const TrafficReport& report);
PlotContent bandwidthByGpus(const TrafficReport& report);
PlotContent flowTimesPlot(const TrafficDetail& detail);
PlotContent loadOverTimePlot(const TrafficDetail& detail);

}  // namespace weft
