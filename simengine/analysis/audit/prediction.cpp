#include "simengine/analysis/audit/prediction.h"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>

#include "model/checks/simulation/audit.h"
#include "model/core/integers.h"
#include "simengine/analysis/traffic/benchmark.h"

namespace weft {
namespace {

Op opOfRun(const NcclRun& run) {
  if (const auto op = simulatedOp(run.operation)) return *op;
  refuse(refusal::collectiveNotSimulated, {run.operation});
}

int nicsUsedBy(int gpus, const ServerSpec& server) {
  return ceilDiv(server.nics * gpus, server.gpus);
}

/// In a rack-scale server, each tray is a host of the log.
int ranksOnServer(const NcclRun& run, const ServerSpec& server) {
  if (run.ranksPerNode == 0) return server.gpus;
  const int trays = server.rails > 0 ? std::max(1, server.nics / server.rails) : 1;
  const bool isOfTray = run.ranksPerNode <= server.gpus / trays;
  return std::min(server.gpus, run.ranksPerNode * (isOfTray ? trays : 1));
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

/// The servers that the run fills, with the GPUs and links that it uses, and all switches.
Fabric fabricUsedBy(const NcclRun& run, const Fabric& whole) {
  if (run.ranks < 2) refuse(refusal::logLacksRanks);
  Fabric used = whole;
  std::vector<int> newIndex(whole.devices.size(), -1);
  std::vector<int> nicsUsed(whole.devices.size());
  int kept = 0;
  int unplaced = run.ranks;
  for (int i = 0; i < countOf(whole.devices); ++i) {
    const Device& device = whole.devices[i];
    if (device.role == Role::Server) {
      if (unplaced == 0 || device.network != Network::Compute) continue;
      const ServerSpec& spec = *device.part->server;
      const int gpus = std::min(unplaced, ranksOnServer(run, spec));
      used.devices[i].part = withGpus(used.catalog, *device.part, gpus);
      nicsUsed[i] = nicsUsedBy(gpus, spec);
      unplaced -= gpus;
    }
    newIndex[i] = kept++;
  }
  if (unplaced > 0)
    refuse(refusal::runExceedsDesign,
           {Value::count(run.ranks), Value::count(run.ranks - unplaced)});
  renumber(used, newIndex, [&](const Link& link) {
    return link.network == Network::Compute &&
           std::ranges::all_of(std::array{link.lower, link.upper}, [&](Port port) {
             return whole.devices[port.device].role != Role::Server ||
                    whole.nicOf(port, link.rate) < nicsUsed[port.device];
           });
  });
  return used;
}

Study studyUsedBy(const NcclRun& run, const Study& whole, const CancelToken& cancel) {
  const Study healthy = whole.healthy();
  const auto used = std::make_shared<Inventory>();
  used->fabric = fabricUsedBy(run, healthy.inventory(cancel).fabric);
  used->counts = countFabric(used->fabric);
  used->facility = layOutFacility(used->fabric, healthy.settings());
  return Study(healthy.scenario(), {.inventory = used});
}

}  // namespace

std::optional<Op> simulatedOp(const QString& operation) {
  if (operation == u"scatter") return Op::Gather;
  if (operation == u"reduce") return Op::Broadcast;
  const std::optional<Op> op = enumFromName<Op>(operation);
  return op && movesTokens(*op) ? std::nullopt : op;
}

RunPredictor::RunPredictor(const Study& whole, const NcclRun& run, const CancelToken& cancel)
    : op_(opOfRun(run)), used_(studyUsedBy(run, whole, cancel)) {
  const auto firstServer = [&](const Study& study) -> const ServerSpec& {
    const auto isServer = [](const Device& device) {
      return device.role == Role::Server && device.network == Network::Compute;
    };
    return *std::ranges::find_if(study.inventory(cancel).fabric.devices, isServer)->part->server;
  };
  const ServerSpec& server = firstServer(whole);
  nics_ = nicsUsedBy(firstServer(used_).gpus, server);
  gpuModel_ = whole.inventory(cancel).fabric.catalog.at(server.gpu).model;
}

std::vector<Seconds> RunPredictor::times(const Settings& settings, const std::vector<Bytes>& sizes,
                                         const CancelToken& cancel) const {
  std::vector<Bytes> distinct = sizes;
  std::ranges::sort(distinct);
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  const CollectiveBenchmark benchmark =
      benchmarkCollective(used_.with(settings), {.op = op_, .sizes = distinct}, cancel);
  std::vector<Seconds> times;
  times.reserve(sizes.size());
  for (const Bytes size : sizes)
    times.push_back(
        benchmark.rows[std::ranges::lower_bound(distinct, size) - distinct.begin()].time.total());
  return times;
}

}  // namespace weft
