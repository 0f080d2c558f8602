#include "simengine/transport/transport_checks.h"

#include "model/project/scenario.h"
#include "model/settings/fabric_settings.h"
#include "model/units/format.h"
#include "simengine/training/training.h"
#include "simengine/transport/deadlock.h"
#include "simengine/transport/profile.h"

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

void checkBuffers(const Cluster& cluster, const TransportProfile& profile, Findings& findings) {
  const Fabric& fabric = *cluster.fabric;
  const BufferPlan& buffer = profile.buffer;
  const ItemId& switches = fabric.groupOf(buffer.device).id;
  if (buffer.headroom >= buffer.size) {
    findings.push_back({profile.isBufferEstimated ? &smallEstimatedBuffer : &smallBuffer,
                        switches,
                        {fabric.deviceName(buffer.device), formatBytes(buffer.headroom),
                         formatBytes(buffer.size)}});
  } else if (profile.scheme == Scheme::Dcqcn && profile.marking.kmin >= profile.xoff) {
    findings.push_back(
        {&ecnAfterPfc,
         switches,
         {formatBytes(profile.marking.kmin), formatBytes(profile.xoff)},
         [kilobytes = profile.xoff.value() / 1e3](Scenario& scenario) {
           scenario.settings.set(setting::ecnKmin, QString::number(std::ceil(kilobytes / 4)));
           scenario.settings.set(setting::ecnKmax, QString::number(std::ceil(kilobytes)));
         }});
  }
  const int link = profile.neediestLink;
  if (const Bytes needed(profile.neededHeadroom[link]);
      profile.fixedHeadroom && *profile.fixedHeadroom < needed) {
    findings.push_back({&smallHeadroom,
                        fabric.design.bundles[fabric.links[link].bundle].id,
                        {formatLength(profile.neediestLength), cluster.resourceName(upwards(link)),
                         formatBytes(needed), formatBytes(*profile.fixedHeadroom)},
                        [](Scenario& scenario) { scenario.settings.unset(setting::headroom); }});
  }
}

}  // namespace

Findings checkTransport(const Cluster& cluster, const Facility& facility, const Settings& settings,
                        const FaultMask& faults, const CancelToken& cancel) {
  Findings findings;
  const TransportProfile profile = transportProfile(cluster, facility, settings);
  if (!profile.hasSwitches()) return findings;
  if (profile.usesPfc()) checkBuffers(cluster, profile, findings);
  if (storagePathOf(settings) == StoragePath::Shared) {
    findings.push_back(
        {&storageInTrainingQueue,
         {},
         {QString::number(profile.trainingPriority)},
         [](Scenario& scenario) {
           scenario.settings.set(setting::storagePath, nameOf(StoragePath::Priority));
           if (storagePathOf(scenario.settings) == StoragePath::Shared) {
             const int taken = scenario.settings.get(setting::trainingPriority);
             scenario.settings.set(setting::storageClass, QString::number(taken == 4 ? 3 : 4));
           }
         }});
  }
  const Fabric& fabric = *cluster.fabric;
  if (profile.scheme == Scheme::UltraEthernet ||
      (isAsSized(fabric.design) && faults == FaultMask()))
    return findings;
  if (const std::vector<int> cycle = findBufferCycle(cluster, cancel); !cycle.empty()) {
    findings.push_back({&deadlockPossible,
                        fabric.design.bundles[fabric.links[linkOf(cycle.front())].bundle].id,
                        {cycleText(cluster, cycle)}});
  }
  return findings;
}

}  // namespace weft
