#include "model/io/import/part_fitting.h"

#include <bit>
#include <set>

#include <QRegularExpression>

#include "model/catalog/generic_parts.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/io/import/inference.h"
#include "model/io/readers/link_speed.h"
#include "model/physical/fabric/ports.h"

namespace weft {
namespace {

/// A device's links by network and falling speed, which is the order in which they take ports.
using PortDemand = std::map<std::pair<Network, double>, int>;

BitRate rateOfDemand(const PortDemand::value_type& entry) {
  return BitRate(-entry.first.second);
}

PortUse useOfDemand(const Group& group, const PortDemand::value_type& entry) {
  return isSerialRate(rateOfDemand(entry)) ? PortUse::Console
                                           : portUseFor(group, entry.first.first);
}

Role roleOfHost(const Part* named, Network network) {
  if (named == nullptr) return network == Network::Compute ? Role::Server : Role::Storage;
  if (named->kind == PartKind::TimeServer || named->kind == PartKind::PacketBroker ||
      named->kind == PartKind::FabricManager || named->kind == PartKind::ManagementNode ||
      named->gateway)
    return Role::Appliance;
  return named->kind == PartKind::Storage ? Role::Storage : Role::Server;
}

bool hasPortsFor(const Part& part, const Group& group, const PortDemand& demand) {
  const std::vector<Device> devices{{.part = &part}};
  PortAllocator ports(devices);
  for (const auto& entry : demand) {
    for (int i = 0; i < entry.second; ++i) {
      const auto port = ports.nextFree(0, useOfDemand(group, entry), rateOfDemand(entry));
      if (!port) return false;
      ports.take(*port, rateOfDemand(entry));
    }
  }
  return true;
}

/// Weft's own files name a server that has another NIC as in "DGX H100 with ConnectX-8".
const Part* withNamedNic(Catalog& catalog, const Part* server, const QString& model) {
  if (!server->server || server->name() == model || !model.contains(" with ")) return server;
  const QString name = model.section(" with ", -1);
  const Part* nic = nullptr;
  for (const Part* listed : catalog.ofKind(PartKind::Nic)) {
    if (listed->model == name) nic = listed;
  }
  if (const auto rate = parseLinkSpeed(name.section(' ', 0, 0));
      nic == nullptr && rate && name.endsWith(" NIC"))
    nic = &genericNic(catalog, *rate);
  return nic != nullptr && nic->nic ? &withNic(catalog, *server, *nic) : server;
}

class PartFitter {
 public:
  PartFitter(const Group& group, const PlanDevice& sample, std::set<PortDemand> demands,
             Scenario& scenario, Transport transport)
      : group_(group),
        sample_(sample),
        demands_(std::move(demands)),
        scenario_(scenario),
        transport_(transport) {
    for (const PortDemand& demand : demands_) {
      int links = 0;
      for (const auto& entry : demand) {
        most_[entry.first] = std::max(most_[entry.first], entry.second);
        if (useOfDemand(group, entry) != PortUse::Data) continue;
        links += entry.second;
        fastest_ = std::max(fastest_, rateOfDemand(entry));
      }
      dataLinks_ = std::max(dataLinks_, links);
    }
    if (fastest_ == BitRate()) fastest_ = gbps(100);
  }

  [[nodiscard]] bool fits(const Part& part) const {
    const bool isRightKind = (part.kind == PartKind::Switch ||
                              part.kind == PartKind::ConsoleServer) == isSwitch(group_.role);
    // A fabric manager is listed with the front end, and linked to the network that it manages.
    const bool runsIt =
        part.kind == PartKind::FabricManager || part.transport.value_or(transport_) == transport_;
    return isRightKind && runsIt && std::ranges::all_of(demands_, [&](const PortDemand& demand) {
             return hasPortsFor(part, group_, demand);
           });
  }

  const Part& generic(const Part* named) {
    Catalog trial = scenario_.catalog;
    const bool isAppliance =
        group_.role == Role::Appliance ||
        (isSwitch(group_.role) && named != nullptr && named->kind == PartKind::ConsoleServer);
    Part part = isAppliance                    ? *named
                : group_.role == Role::Storage ? plainHost()
                : group_.role == Role::Server  ? plainServer(trial)
                                               : plainSwitch(trial);
    if (!fits(part) || fastest_ <= gbps(1) || group_.role == Role::Storage)
      replacePorts(part, trial);
    if (part.server && scenario_.catalog.find(part.server->nic) == nullptr)
      scenario_.catalog.add(trial.at(part.server->nic));
    if (scenario_.catalog.find(part.id) == nullptr) scenario_.catalog.add(part);
    return scenario_.catalog.at(part.id);
  }

 private:
  const Part& usualGpu() const {
    for (const Group& group : scenario_.design.groups) {
      if (const auto& server = scenario_.catalog.at(group.part).server)
        return scenario_.catalog.at(server->gpu);
    }
    return scenario_.catalog.named(PartKind::Gpu, scenario_.settings.get(setting::gpu));
  }

  /// Nothing is known of its price or power.
  static Part plainHost() {
    return {.id = "generic-host",
            .kind = PartKind::Storage,
            .model = "Host without GPUs",
            .rackUnits = 2,
            .banks = {{PortUse::Data, 1, "QSFP28", gbps(100), gbps(100), 1}}};
  }

  const Part& plainServer(Catalog& catalog) const {
    static const QRegularExpression genericName(
        R"(^([1-9]\d?) × ([^,]+), ([1-9]\d?) × ([\d.]+[GT])(?: in ([248]) planes)?)");
    const QRegularExpressionMatch named = genericName.match(sample_.model);
    for (const Part* gpu : catalog.ofKind(PartKind::Gpu)) {
      if (gpu->model != named.captured(2)) continue;
      const Part& server =
          genericServer(catalog, *gpu, named.captured(1).toInt(), named.captured(3).toInt(),
                        parseLinkSpeed(named.captured(4)).value_or(fastest_),
                        std::max(1, named.captured(5).toInt()));
      return *withNamedNic(catalog, &server, sample_.model);
    }
    constexpr int mostGpusGuessed = 8;
    const int nics = std::max(1, dataLinks_);
    const int gpus =
        scenario_.settings.find(setting::gpusPerServer).value_or(std::min(nics, mostGpusGuessed));
    return genericServer(catalog, usualGpu(), gpus, nics, fastest_);
  }

  const Part& plainSwitch(Catalog& catalog) const {
    static const QRegularExpression genericName(R"(^([1-9]\d{0,3}) × ([\d.]+[GT]) \w+ switch$)");
    constexpr int fewestPorts = 32;
    if (const auto named = genericName.match(sample_.model); named.hasMatch()) {
      return genericSwitch(catalog, transport_,
                           std::min(named.captured(1).toInt(), limit::portsPerDevice),
                           parseLinkSpeed(named.captured(2)).value_or(fastest_));
    }
    const int rounded =
        std::max(fewestPorts, static_cast<int>(std::bit_ceil(static_cast<unsigned>(dataLinks_))));
    const int asked = group_.network == Network::Compute
                          ? scenario_.settings.find(setting::switchPorts).value_or(0)
                          : 0;
    const int ports = sample_.ports > 0 ? sample_.ports : asked;
    const bool isStated = ports >= std::max(1, dataLinks_) && ports <= limit::portsPerDevice;
    return genericSwitch(catalog, transport_, isStated ? ports : rounded, fastest_);
  }

  /// A bank for each network and speed.
  void replacePorts(Part& part, Catalog& catalog) const {
    std::vector<PortBank> banks;
    QStringList summary;
    part.id += "-with";
    for (const auto& entry : most_) {
      const BitRate rate = rateOfDemand(entry);
      const PortUse use = useOfDemand(group_, entry);
      const QString cage = rate <= gbps(1)
                               ? "RJ45"
                               : genericSwitch(catalog, transport_, 1, rate).mainBank().cageType;
      // Any NIC of a server may be the one that runs this speed.
      const int cages = part.server && use == PortUse::Data ? dataLinks_ : entry.second;
      banks.push_back({use, cages, cage, rate, rate, 1});
      part.id += QString("-%1x%2g-%3").arg(cages).arg(inGbps(rate)).arg(nameOf(use));
      summary << QString("%1 × %2").arg(entry.second).arg(formatPortRate(rate));
    }
    for (const PortBank& bank : part.banks) {
      if (std::ranges::count(banks, bank.use, &PortBank::use) == 0) banks.push_back(bank);
    }
    // A part's main bank is its first.
    static constexpr std::array order{PortUse::Data, PortUse::Management, PortUse::Storage,
                                      PortUse::Frontend, PortUse::Console};
    std::ranges::stable_sort(banks, {}, [](const PortBank& bank) {
      return std::ranges::find(order, bank.use) - order.begin();
    });
    part.banks = banks;
    part.model = part.kind != PartKind::Switch
                     ? part.model.section(u',', 0, 0) + ", " + summary.join(" + ")
                     : Tr::tr("%1 switch").arg(summary.join(" + "));
  }

  const Group& group_;
  const PlanDevice& sample_;
  std::set<PortDemand> demands_;
  Scenario& scenario_;
  Transport transport_;
  PortDemand most_;
  int dataLinks_ = 0;
  BitRate fastest_;
};

std::vector<PortDemand> portDemandsOf(const CablePlan& plan) {
  std::vector<PortDemand> demands(plan.devices.size());
  std::vector<int> links(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    for (const int device : {cable.lower.device, cable.upper.device}) {
      ++demands[device][{*cable.network, -cable.rate->value()}];
      if (++links[device] <= limit::portsPerDevice) continue;
      throw InputError(
          Tr::tr("%1: %2 has more than the limit of %3 links.")
              .arg(plan.origin, plan.devices[device].name, formatCount(limit::portsPerDevice)));
    }
  }
  return demands;
}

/// A network runs what its named switches run, or Ethernet if it is joined to another's switches.
std::map<Network, Transport> transportsOf(const CablePlan& plan, const Grouping& grouping,
                                          const Catalog& catalog) {
  std::map<Network, Transport> transports;
  for (const std::vector<int>& members : grouping.members) {
    const PlanDevice& device = plan.devices[members.front()];
    const Part* part = partForModel(catalog, device.model);
    if (part != nullptr && part->kind == PartKind::FabricManager) continue;
    if (part != nullptr && part->transport) transports.emplace(*device.network, *part->transport);
    if (device.model.contains(u"InfiniBand"))
      transports.emplace(*device.network, Transport::InfiniBand);
  }
  transports.emplace(Network::Compute, plan.transport);
  const Transport compute = transports[Network::Compute];
  for (const PlanCable& cable : plan.cables) {
    const PlanDevice& lower = plan.devices[cable.lower.device];
    const PlanDevice& upper = plan.devices[cable.upper.device];
    if (cable.network == Network::OutOfBand || *lower.isServer || lower.network == upper.network)
      continue;
    if (lower.network == Network::Compute) transports[*upper.network] = compute;
    if (upper.network == Network::Compute) transports[*lower.network] = compute;
  }
  return transports;
}

QString whyGeneric(const Group& group, const PlanDevice& sample, const Part* named,
                   const Part& part) {
  const QString taken = Tr::tr("%1 (%2) is taken as a generic %3.")
                            .arg(group.name, formatCount(group.count), part.name());
  if (named != nullptr)
    return Tr::tr("%1 A %2 lacks the ports for its links.").arg(taken, named->name());
  if (!sample.model.isEmpty())
    return Tr::tr("%1 The catalog has no “%2”.").arg(taken, sample.model);
  return part.server ? Tr::tr("%1 The file does not say which GPUs it has, or how many.").arg(taken)
                     : taken;
}

}  // namespace

void fitParts(Grouping& grouping, CablePlan& plan, Scenario& scenario) {
  const std::vector<PortDemand> demands = portDemandsOf(plan);
  std::map<Network, Transport> transports = transportsOf(plan, grouping, scenario.catalog);
  for (int index = 0; index < countOf(grouping.members); ++index) {
    Group& group = grouping.design.groups[index];
    const PlanDevice& sample = plan.devices[grouping.members[index].front()];
    std::set<PortDemand> distinct;
    for (const int device : grouping.members[index]) distinct.insert(demands[device]);
    const Part* named = partForModel(scenario.catalog, sample.model);
    if (named != nullptr) named = withNamedNic(scenario.catalog, named, sample.model);
    if (group.role == Role::Server) group.role = roleOfHost(named, group.network);
    PartFitter fitter(group, sample, std::move(distinct), scenario, transports[group.network]);
    const Part& part = named != nullptr && fitter.fits(*named) ? *named : fitter.generic(named);
    group.part = part.id;
    if (&part == named || part.name() == sample.model) continue;
    plan.remark(RemarkKind::Guessed, "part", sample.line, whyGeneric(group, sample, named, part));
  }
}

}  // namespace weft
