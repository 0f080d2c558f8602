#include "simengine/study/transport_checks.h"

#include "model/core/format.h"
#include "model/core/settings/fabric_settings.h"
#include "model/design/scenario.h"
#include "simengine/transport/deadlock.h"
#include "simengine/transport/transport_config.h"
#include "simengine/workloads/training/training.h"

namespace weft {
namespace {

constexpr FindingKind ecnAfterPfc{
    "ecn-after-pfc", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "ECN would fire after PFC"),
    QT_TRANSLATE_NOOP("Weft",
                      "Marking begins at %1, but an input pauses at %2, so pauses spread before "
                      "senders slow down."),
    QT_TRANSLATE_NOOP("Weft", "Mark earlier")};
constexpr FindingKind smallHeadroom{
    "headroom-too-small", Severity::Error,
    QT_TRANSLATE_NOOP("Weft", "The headroom is too small for a link of %1"),
    QT_TRANSLATE_NOOP("Weft", "%2 needs %3 and has %4, so a pause drops packets."),
    QT_TRANSLATE_NOOP("Weft", "Size it by cable")};
constexpr FindingKind smallBuffer{
    "buffer-too-small", Severity::Error,
    QT_TRANSLATE_NOOP("Weft", "The buffer cannot hold the headroom"),
    QT_TRANSLATE_NOOP("Weft", "The ports of %1 need %2 of headroom, and it has %3.")};
constexpr FindingKind smallEstimatedBuffer{
    smallBuffer.code, Severity::Warning, smallBuffer.title,
    QT_TRANSLATE_NOOP("Weft",
                      "The ports of %1 need %2 of headroom, and it has an estimated %3. Enter the "
                      "data sheet's buffer on the Transport page.")};
constexpr FindingKind deadlockPossible{
    "deadlock-possible", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "Deadlock is possible"),
    QT_TRANSLATE_NOOP("Weft", "Buffers can wait for each other in a circle: %1.")};
constexpr FindingKind storageInTrainingQueue{
    "storage-shares-queue", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Storage shares the training queue"),
    QT_TRANSLATE_NOOP("Weft",
                      "A checkpoint's bursts mark and pause the collectives in priority %1."),
    QT_TRANSLATE_NOOP("Weft", "Give storage a class")};

/// Sizing only makes Clos fabrics, whose paths go up and then down.
bool isAsSized(const Design& design) {
  const auto isUntouched = [](const auto& item) { return !item.id.isDrawn() && item.pins.empty(); };
  return design.isSized && design.deleted.empty() &&
         std::ranges::all_of(design.groups, isUntouched) &&
         std::ranges::all_of(design.bundles, isUntouched);
}

void checkBuffers(const Cluster& cluster, const TransportConfig& config, Findings& findings) {
  const Fabric& fabric = *cluster.fabric;
  const BufferPlan& buffer = config.buffer;
  const ItemId& switches = fabric.groupOf(buffer.device).id;
  if (buffer.headroom >= buffer.size) {
    findings.push_back({config.isBufferEstimated ? &smallEstimatedBuffer : &smallBuffer,
                        switches,
                        {fabric.deviceName(buffer.device), formatBytes(buffer.headroom),
                         formatBytes(buffer.size)}});
  } else if (config.scheme == Scheme::Dcqcn && config.marking.kmin >= config.xoff) {
    findings.push_back(
        {&ecnAfterPfc,
         switches,
         {formatBytes(config.marking.kmin), formatBytes(config.xoff)},
         [kilobytes = config.xoff.value() / 1e3](Scenario& scenario) {
           scenario.settings.set(setting::ecnKmin, QString::number(std::ceil(kilobytes / 4)));
           scenario.settings.set(setting::ecnKmax, QString::number(std::ceil(kilobytes)));
         }});
  }
  const int link = config.neediestLink;
  if (const Bytes needed(config.neededHeadroom[link]);
      config.fixedHeadroom && *config.fixedHeadroom < needed) {
    findings.push_back({&smallHeadroom,
                        fabric.design.bundles[fabric.links[link].bundle].id,
                        {formatLength(config.neediestLength), cluster.resourceName(upwards(link)),
                         formatBytes(needed), formatBytes(*config.fixedHeadroom)},
                        [](Scenario& scenario) { scenario.settings.unset(setting::headroom); }});
  }
}

}  // namespace

Findings checkTransport(const Cluster& cluster, const Facility& facility, const Settings& settings,
                        const FaultMask& faults, const CancelToken& cancel) {
  Findings findings;
  const TransportConfig config = transportConfig(cluster, facility, settings);
  if (!config.hasSwitches()) return findings;
  if (config.usesPfc()) checkBuffers(cluster, config, findings);
  if (storagePathOf(settings) == StoragePath::Shared) {
    findings.push_back(
        {&storageInTrainingQueue,
         {},
         {QString::number(config.trainingPriority)},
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
    findings.push_back({&deadlockPossible,
                        fabric.design.bundles[fabric.links[linkOf(cycle.front())].bundle].id,
                        {cycleText(cluster, cycle)}});
  }
  return findings;
}

}  // namespace weft
