#include "simengine/study/transport_checks.h"

#include <cmath>

#include "model/checks/simulation/transport.h"
#include "model/core/settings/fabric_settings.h"
#include "model/design/scenario.h"
#include "simengine/study/distance_checks.h"
#include "simengine/transport/deadlock.h"
#include "simengine/transport/storage_path.h"
#include "simengine/transport/transport_config.h"

namespace weft {
namespace {

/// Sizing only makes Clos fabrics, whose paths go up and then down.
bool isAsSized(const Design& design) {
  const auto isUntouched = [](const auto& item) { return !item.id.isDrawn() && item.pins.empty(); };
  return design.isSized && design.deleted.empty() &&
         std::ranges::all_of(design.groups, isUntouched) &&
         std::ranges::all_of(design.bundles, isUntouched);
}

void checkBuffers(const Cluster& cluster, const Facility& facility, const TransportConfig& config,
                  Findings& findings) {
  const Fabric& fabric = *cluster.fabric;
  const BufferPlan& buffer = config.buffer;
  const ItemId& switches = fabric.groupOf(buffer.device).id;
  if (buffer.headroom >= buffer.size && config.isBufferEstimated &&
      config.roundTrip > config.roundTripInRoom) {
    findings.push_back({&finding::shallowBuffersOnLongLinks,
                        switches,
                        {fabric.deviceName(buffer.device), buffer.headroom, buffer.size},
                        deepBufferFix(cluster, facility)});
  } else if (buffer.headroom >= buffer.size) {
    findings.push_back(
        {config.isBufferEstimated ? &finding::smallEstimatedBuffer : &finding::smallBuffer,
         switches,
         {fabric.deviceName(buffer.device), buffer.headroom, buffer.size}});
  } else if (config.scheme == Scheme::Dcqcn && config.marking.kmin >= config.xoff) {
    findings.push_back(
        {&finding::ecnAfterPfc,
         switches,
         {config.marking.kmin, config.xoff},
         [kilobytes = config.xoff.value() / 1e3](Scenario& scenario) {
           scenario.settings.set(setting::ecnKmin, QString::number(std::ceil(kilobytes / 4)));
           scenario.settings.set(setting::ecnKmax, QString::number(std::ceil(kilobytes)));
         }});
  }
  const int link = config.neediestLink;
  if (const Bytes needed(config.neededHeadroom[link]);
      config.fixedHeadroom && *config.fixedHeadroom < needed) {
    findings.push_back(
        {&finding::smallHeadroom,
         fabric.design.bundles[fabric.links[link].bundle].id,
         {config.neediestLength, cluster.linkName(upwards(link)), needed, *config.fixedHeadroom},
         [](Scenario& scenario) { scenario.settings.unset(setting::headroom); }});
  }
}

}  // namespace

Findings checkTransport(const Cluster& cluster, const Facility& facility, const Settings& settings,
                        const FaultMask& faults, const CancelToken& cancel) {
  Findings findings;
  const TransportConfig config = transportConfig(cluster, facility, settings);
  if (!config.hasSwitches()) return findings;
  if (config.usesPfc()) checkBuffers(cluster, facility, config, findings);
  checkDistance(cluster, config, findings);
  if (storagePathOf(settings) == StoragePath::Shared) {
    findings.push_back(
        {&finding::storageInTrainingQueue,
         {},
         {Value::count(config.trainingPriority)},
         [](Scenario& scenario) {
           scenario.settings.set(setting::storagePath, nameOf(StoragePath::Priority));
           if (storagePathOf(scenario.settings) == StoragePath::Shared) {
             const int taken = scenario.settings.get(setting::trainingPriority);
             scenario.settings.set(setting::storageClass, QString::number(taken == 4 ? 3 : 4));
           }
         }});
  }
  const Fabric& fabric = *cluster.fabric;
  if (config.scheme == Scheme::UltraEthernet || (isAsSized(fabric.design) && faults == FaultMask()))
    return findings;
  if (const std::vector<int> cycle = findBufferCycle(cluster, cancel); !cycle.empty()) {
    findings.push_back({&finding::deadlockPossible,
                        fabric.design.bundles[fabric.links[linkOf(cycle.front())].bundle].id,
                        {cycleName(cluster, cycle)}});
  }
  return findings;
}

}  // namespace weft
