#include "model/core/settings/applicability.h"

#include <algorithm>

#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/addressing_settings.h"
#include "model/core/settings/collective_settings.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

struct Applicability {
  Prerequisite prerequisite;
  const char* sentence;
  std::vector<const SettingSpec*> settings;
};

const std::vector<Applicability>& applicabilities() {
  using namespace setting;
  using enum Prerequisite;
  static const std::vector<Applicability> all{
      {Ethernet,
       QT_TRANSLATE_NOOP("Weft", "It applies only to an Ethernet fabric."),
       {&ecnKmin, &ecnKmax, &ecnPmax, &xoff, &headroom, &notificationClass}},
      {InfiniBand, QT_TRANSLATE_NOOP("Weft", "It applies only to an InfiniBand fabric."), {&sharp}},
      {AnyInfiniBand,
       QT_TRANSLATE_NOOP("Weft", "It applies only with InfiniBand switches."),
       {&fabricManagers}},
      {Rails, QT_TRANSLATE_NOOP("Weft", "It applies only to wiring by rails."), {&railsPerLeaf}},
      {Cores,
       QT_TRANSLATE_NOOP("Weft", "It applies only to three tiers."),
       {&coreSwitch, &coreOversubscription, &spinesByRail}},
      {Storage,
       QT_TRANSLATE_NOOP("Weft", "It applies only with a storage network."),
       {&storageFabric, &gpusPerStorageNode, &storageNodes, &storageOversubscription,
        &storageNodeWrite, &storageNodeRead}},
      {StorageSwitches,
       QT_TRANSLATE_NOOP("Weft", "It applies only where storage has switches of its own."),
       {&storageSwitch, &storageServersPerLeaf}},
      {StorageOnCompute,
       QT_TRANSLATE_NOOP("Weft", "It applies only where storage shares the compute network."),
       {&storageClass}},
      {Frontend,
       QT_TRANSLATE_NOOP("Weft", "It applies only with a front end."),
       {&frontendFabric, &frontendSwitch, &frontendOversubscription, &outsideRate, &borderLeaves,
        &managementNodes}},
      {OutOfBand,
       QT_TRANSLATE_NOOP("Weft", "It applies only with an out-of-band network."),
       {&outOfBandUplinks, &oobSubnet}},
      {SeveralRooms,
       QT_TRANSLATE_NOOP("Weft", "It applies only to several rooms."),
       {&coreRoom, &roomDistance, &outerAxis, &hierarchicalCollectives, &mostRoomLatency}},
      {Growth,
       QT_TRANSLATE_NOOP("Weft", "It applies only to a design that grows."),
       {&growth, &growthPhases}},
      {ThreePhases,
       QT_TRANSLATE_NOOP("Weft", "It applies only to three-phase feeds."),
       {&feedVoltageKind}},
      {Experts,
       QT_TRANSLATE_NOOP("Weft", "It applies only to a model with experts."),
       {&expertParallel, &expertTensorParallel, &expertOverlap, &expertImbalance, &dispatcher,
        &servingExpert, &servingExpertTensor, &prefillExpert}},
      {NumberedLinks,
       QT_TRANSLATE_NOOP("Weft", "It applies only to numbered switch links."),
       {&linkPool}},
      {Taps, QT_TRANSLATE_NOOP("Weft", "It applies only with tapped links."), {&tapSplit}},
      {Firewalls, QT_TRANSLATE_NOOP("Weft", "It applies only with firewalls."), {&firewallModel}},
      {LoadBalancers,
       QT_TRANSLATE_NOOP("Weft", "It applies only with load balancers."),
       {&loadBalancerModel}},
      {Bursts,
       QT_TRANSLATE_NOOP("Weft", "It applies only with a burst factor above 1."),
       {&burstLength, &burstPeriod}},
      {Drafts, QT_TRANSLATE_NOOP("Weft", "It applies only with draft tokens."), {&draftAcceptance}},
      {OwnWorkload,
       QT_TRANSLATE_NOOP("Weft", "It applies only to a workload of your own."),
       {&workloadSteps}},
  };
  return all;
}

}  // namespace

std::optional<Prerequisite> prerequisiteOf(const SettingSpec& spec) {
  for (const Applicability& one : applicabilities()) {
    if (std::ranges::count(one.settings, &spec) > 0) return one.prerequisite;
  }
  return std::nullopt;
}

QString describe(Prerequisite prerequisite) {
  return Tr::tr(
      std::ranges::find(applicabilities(), prerequisite, &Applicability::prerequisite)->sentence);
}

bool isConfidential(const SettingSpec& spec) {
  return &spec == &setting::discount || &spec == &setting::margin;
}

}  // namespace weft
