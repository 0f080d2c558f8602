#include "simengine/analysis/audit/prediction.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// A scatter is a gather backwards, and a reduce a broadcast.
Op simulatedOp(const QString& operation) {
  if (operation == u"scatter") return Op::Gather;
  if (operation == u"reduce") return Op::Broadcast;
  if (const auto op = enumFromName<Op>(operation)) return *op;
  throw InputError(Tr::tr("Weft does not simulate %1.").arg(operation));
}

const Part* withGpus(Catalog& catalog, const Part& server, int gpus) {
  if (gpus == server.server->gpus) return &server;
  Part part = server;
  part.id += "/" + QString::number(gpus);
  part.server->gpus = gpus;
  if (catalog.find(part.id) == nullptr) catalog.add(part);
  return &catalog.at(part.id);
}

/// Keeps the devices that have a new index, and the links for which `keeps` holds.
void renumber(Fabric& fabric, const std::vector<int>& newIndex,
              const std::function<bool(const Link&)>& keeps) {
  std::erase_if(fabric.links, [&](const Link& link) {
    return newIndex[link.lower.device] < 0 || newIndex[link.upper.device] < 0 || !keeps(link);
  });
  std::vector<Device> kept;
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    if (newIndex[i] >= 0) kept.push_back(fabric.devices[i]);
  }
  fabric.devices = std::move(kept);
  std::ranges::fill(fabric.devicesOfGroup, IndexRange());
  std::ranges::fill(fabric.linksOfBundle, IndexRange());
  const auto extend = [](IndexRange& range, int index) {
    if (range.count++ == 0) range.first = index;
  };
  for (int i = 0; i < countOf(fabric.devices); ++i)
    extend(fabric.devicesOfGroup[fabric.devices[i].group], i);
  for (int i = 0; i < countOf(fabric.links); ++i) {
    Link& link = fabric.links[i];
    link.lower.device = newIndex[link.lower.device];
    link.upper.device = newIndex[link.upper.device];
    extend(fabric.linksOfBundle[link.bundle], i);
  }
}

}  // namespace

RunPredictor::RunPredictor(const Fabric& whole, const NcclRun& run)
    : fabric_(whole), op_(simulatedOp(run.operation)) {
  if (run.ranks < 2)
    throw InputError(Tr::tr("The log does not show two or more ranks. Give their number."));
  std::vector<int> newIndex(whole.devices.size(), -1);
  std::vector<int> nicsUsed(whole.devices.size());
  int kept = 0;
  int unplaced = run.ranks;
  for (int i = 0; i < countOf(whole.devices); ++i) {
    const Device& device = whole.devices[i];
    if (device.role == Role::Server) {
      if (unplaced == 0 || device.network != Network::Compute) continue;
      const ServerSpec& spec = *device.part->server;
      const int gpus =
          std::min({unplaced, spec.gpus, run.ranksPerNode > 0 ? run.ranksPerNode : spec.gpus});
      fabric_.devices[i].part = withGpus(fabric_.catalog, *device.part, gpus);
      nicsUsed[i] = ceilDiv(spec.nics * gpus, spec.gpus);
      unplaced -= gpus;
      if (servers_++ == 0)
        std::tie(nics_, gpuModel_) = std::pair(nicsUsed[i], whole.catalog.at(spec.gpu).model);
    }
    newIndex[i] = kept++;
  }
  if (unplaced > 0) {
    throw InputError(Tr::tr("The run has %1 ranks, and the design has room for only %2 of them.")
                         .arg(formatCount(run.ranks), formatCount(run.ranks - unplaced)));
  }
  renumber(fabric_, newIndex, [&](const Link& link) {
    return link.network == Network::Compute &&
           std::ranges::all_of(std::array{link.lower, link.upper}, [&](Port port) {
             return whole.devices[port.device].role != Role::Server ||
                    whole.nicOf(port, link.rate) < nicsUsed[port.device];
           });
  });
}

std::vector<Seconds> RunPredictor::times(const Settings& settings, const std::vector<Bytes>& sizes,
                                         const CancelToken& cancel) const {
  std::vector<Bytes> distinct = sizes;
  std::ranges::sort(distinct);
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  const CollectiveBenchmark benchmark =
      benchmarkCollective(fabric_, settings, op_, Algorithm::Auto, distinct, cancel);
  std::vector<Seconds> times;
  times.reserve(sizes.size());
  for (const Bytes size : sizes)
    times.push_back(
        benchmark.rows[std::ranges::lower_bound(distinct, size) - distinct.begin()].time.total());
  return times;
}

}  // namespace weft
