#include "model/io/import/given_settings.h"

#include <set>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Of the compute network.
struct ImportedFacts {
  int servers = 0;
  int gpus = 0;
  int spines = 0;
  int tiers = 1;
  std::set<QString> parts;
  std::set<QString> gpuParts;
  std::set<int> gpusPerServer;
  std::set<int> switchPorts;
  std::set<Transport> transports;
  std::set<BitRate> serverRates;
  std::set<BitRate> uplinkRates;
};

ImportedFacts factsOf(const Imported& imported) {
  ImportedFacts facts;
  for (const Group& group : imported.scenario.design.groups) {
    if (group.network != Network::Compute) continue;
    const Part& part = imported.scenario.catalog.at(group.part);
    facts.parts.insert(part.id);
    if (part.server) {
      facts.servers += group.count;
      facts.gpus += group.count * part.server->gpus;
      // A rack-scale system that was asked for by name arrives as its trays.
      for (const Part* rack : imported.scenario.catalog.ofKind(PartKind::Server)) {
        if (part.server->rack && rack->model == part.server->rack->model)
          facts.parts.insert(rack->id);
      }
      facts.gpuParts.insert(part.server->gpu);
      facts.gpusPerServer.insert(part.server->gpus);
    } else if (isSwitch(group.role)) {
      facts.switchPorts.insert(part.mainBank().cages);
      if (part.transport) facts.transports.insert(*part.transport);
    }
    if (group.role == Role::Spine) facts.spines += group.count;
    facts.tiers = std::max(facts.tiers, group.role == Role::Core    ? 3
                                        : group.role == Role::Spine ? 2
                                                                    : 1);
  }
  for (const PlanCable& cable : imported.plan.cables) {
    if (cable.network != Network::Compute) continue;
    const bool isOfServer = imported.plan.roleAt(cable.lower) == Role::Server;
    (isOfServer ? facts.serverRates : facts.uplinkRates).insert(*cable.rate);
  }
  return facts;
}

/// Empty unless the design is plainly not what the setting asks for.
QString contradictionOf(const SettingSpec& spec, const ImportedFacts& facts,
                        const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const auto unless = [](bool holds, const QString& text) { return holds ? QString() : text; };
  if (&spec == &setting::gpus) {
    // A size is rounded up to whole servers.
    const int beyond = facts.gpus - settings.get(setting::gpus);
    return unless(beyond >= 0 && beyond * qint64{facts.servers} < facts.gpus,
                  Tr::tr("its GPUs are %1.").arg(formatCount(facts.gpus)));
  }
  if (&spec == &setting::servers) {
    return unless(facts.servers == settings.get(setting::servers),
                  Tr::tr("its servers are %1.").arg(formatCount(facts.servers)));
  }
  if (&spec == &setting::spines) {
    return unless(facts.spines == settings.get(setting::spines) *
                                      settings.find(setting::planes).value_or(1) ||
                      facts.spines == settings.get(setting::spines),
                  Tr::tr("its spines are %1.").arg(formatCount(facts.spines)));
  }
  if (&spec == &setting::tiers) {
    return unless(facts.tiers == settings.get(setting::tiers),
                  Tr::tr("its tiers of switches are %1.").arg(facts.tiers));
  }
  if (&spec == &setting::transport) {
    return unless(
        facts.transports.empty() || facts.transports.contains(settings.get(setting::transport)),
        Tr::tr("its switches run another transport."));
  }
  if (&spec == &setting::uplinkRate) {
    return unless(
        facts.uplinkRates.empty() || facts.uplinkRates.contains(settings.get(setting::uplinkRate)),
        Tr::tr("it gives its uplinks other speeds."));
  }
  if (&spec == &setting::server || &spec == &setting::switchModel) {
    const PartKind kind = &spec == &setting::server ? PartKind::Server : PartKind::Switch;
    const Part& part = scenario.catalog.named(kind, settings.text(spec));
    // Sizing, too, makes a generic server of one whose details are changed.
    const bool isAltered = kind == PartKind::Server &&
                           (settings.isSet(setting::nicsPerServer) ||
                            settings.find(setting::planes) > 1 || settings.isSet(setting::nic));
    return unless(
        facts.parts.contains(part.id) || isAltered,
        Tr::tr("it names other models, or has links that a %1 cannot take.").arg(part.name()));
  }
  return {};
}

bool showsInImport(const SettingSpec& spec, const ImportedFacts& facts, const Scenario& scenario) {
  using namespace setting;
  const Settings& settings = scenario.settings;
  if (&spec == &nicRate) return facts.serverRates.contains(settings.get(nicRate));
  if (&spec == &uplinkRate) return !facts.uplinkRates.empty();
  if (&spec == &gpusPerServer) return facts.gpusPerServer.contains(settings.get(gpusPerServer));
  if (&spec == &switchPorts) return facts.switchPorts.contains(settings.get(switchPorts));
  if (&spec == &gpu)
    return facts.gpuParts.contains(scenario.catalog.named(PartKind::Gpu, settings.get(gpu)).id);
  if (&spec == &server)
    return facts.parts.contains(scenario.catalog.named(PartKind::Server, settings.get(server)).id);
  // The racks are laid out and fed anew for any design, and any can grow.
  if (spec.topic == SettingTopic::Site) return &spec != &growth && &spec != &halls;
  const std::array<const SettingSpec*, 7> held{&gpus,      &servers,     &spines, &tiers,
                                               &transport, &switchModel, &pdus};
  return std::ranges::count(held, &spec) > 0;
}

}  // namespace

void nameModelsBySettings(CablePlan& plan, const Scenario& context) {
  const auto named = [&](const Setting<QString>& spec, PartKind kind) {
    const auto name = context.settings.find(spec);
    return name ? &context.catalog.named(kind, *name) : nullptr;
  };
  const Part* server = named(setting::server, PartKind::Server);
  const Part* switchPart = named(setting::switchModel, PartKind::Switch);
  if (switchPart != nullptr && plan.transport == Transport::InfiniBand &&
      switchPart->transport == Transport::Roce)
    switchPart = nullptr;
  std::vector<int> links(plan.devices.size());
  int mostLinks = 0;
  for (const PlanCable& cable : plan.cables) {
    if (cable.network == Network::Compute && plan.roleAt(cable.lower) == Role::Server)
      mostLinks = std::max(mostLinks, ++links[cable.lower.device]);
  }
  // The hosts of a rack-scale system are its trays, and each would be billed as a rack.
  if (server != nullptr && server->isWholeRack && mostLinks * 2 < server->server->nics)
    server = nullptr;
  QMap<QString, int> given;
  for (int i = 0; i < countOf(plan.devices); ++i) {
    PlanDevice& device = plan.devices[i];
    const Part* part = *device.isServer ? server : switchPart;
    // A host with far fewer links is another kind of host.
    if (part == nullptr || !device.model.isEmpty() || device.network != Network::Compute ||
        (*device.isServer && links[i] * 2 < mostLinks))
      continue;
    device.model = part->name();
    ++given[device.model];
  }
  for (const auto& [model, count] : given.asKeyValueRange()) {
    plan.remark(RemarkKind::Guessed, "model-from-setting", 0,
                Tr::tr("Devices without a model that are taken as the %1 of the settings: %2.")
                    .arg(model, formatCount(count)));
  }
}

void holdToAssignments(Imported& imported, const std::vector<Assignment>& assignments) {
  const ImportedFacts facts = factsOf(imported);
  for (const auto& [key, value] : assignments) {
    const SettingSpec& spec = settingByKey(key);
    if (!spec.resizes || !imported.scenario.settings.isSet(spec)) continue;
    const QString typed = key + '=' + value;
    if (const QString cause = contradictionOf(spec, facts, imported.scenario); !cause.isEmpty()) {
      throw InputError(Tr::tr("The setting %1 does not apply to the import of %2: %3")
                           .arg(typed, imported.plan.origin, cause));
    }
    if (showsInImport(spec, facts, imported.scenario)) continue;
    imported.plan.remark(RemarkKind::Skipped, "setting-not-applied", 0,
                         Tr::tr("The setting %1 does not apply to this import: the file decides "
                                "which devices and links there are.")
                             .arg(typed));
  }
}

}  // namespace weft
