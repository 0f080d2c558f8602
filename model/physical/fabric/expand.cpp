#include "model/physical/fabric/expand.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/design/patterns.h"
#include "model/physical/fabric/ports.h"

namespace weft {
namespace {

constexpr FindingKind tooFewPorts{
    "too-few-ports", Severity::Error, QT_TRANSLATE_NOOP("Weft", "Too few ports on %1"),
    QT_TRANSLATE_NOOP("Weft",
                      "Links between %2 and %3 that have no free port, and are neither priced nor "
                      "simulated: %4."),
    "%5"};
constexpr FindingKind noCommonSpeed{
    "no-common-speed", Severity::Error, QT_TRANSLATE_NOOP("Weft", "%1 and %2 cannot be linked"),
    QT_TRANSLATE_NOOP("Weft", "Their ports do not both run the speed of these links.")};
constexpr FindingKind mixedTransport{
    "mixed-transport", Severity::Error, QT_TRANSLATE_NOOP("Weft", "%1 and %2 cannot be linked"),
    QT_TRANSLATE_NOOP("Weft", "One runs Ethernet and the other InfiniBand.")};

void requireWithin(double count, int most, const QString& what) {
  if (count <= most) return;
  throw InputError(
      Tr::tr("The design would have %1 %2; the limit is %3.")
          .arg(formatCount(static_cast<qint64>(std::min(count, 1e18))), what, formatCount(most)));
}

bool canPlay(const Part& part, Role role) {
  if (role == Role::Server) return part.kind == PartKind::Server;
  if (role == Role::Storage) return part.kind == PartKind::Storage;
  if (role == Role::Appliance)
    return part.kind == PartKind::TimeServer || part.kind == PartKind::PacketBroker || part.gateway;
  return part.kind == PartKind::Switch || part.kind == PartKind::ConsoleServer;
}

/// For each of a bundle's links that names a NIC, in order; empty where it cannot have that NIC.
using NamedPorts = std::vector<std::optional<Port>>;

/// Named NICs are taken before any link is laid, so that no other link gets there first.
NamedPorts takeNamedNics(const Fabric& fabric, const Bundle& bundle, PortAllocator& ports) {
  NamedPorts named;
  if (bundle.pattern != Pattern::Explicit) return named;
  const auto rate = linkRate(fabric.design, fabric.catalog, bundle);
  const bool takesNics =
      rate && portUsesOf(fabric.design, fabric.catalog, bundle)[0] == PortUse::Data;
  const int first = fabric.devicesOf(bundle.lower).first;
  layLinks(fabric.design, bundle, {}, [&](DevicePair pair) {
    if (!pair.nic) return;
    named.push_back(takesNics ? ports.takeOnNic(first + pair.lower, *pair.nic, *rate)
                              : std::nullopt);
  });
  return named;
}

void layBundle(Fabric& fabric, int index, const NamedPorts& named, PortAllocator& ports,
               Findings& findings) {
  const Bundle& bundle = fabric.design.bundles[index];
  const Group& lower = *fabric.design.group(bundle.lower);
  const Group& upper = *fabric.design.group(bundle.upper);
  const std::array uses = portUsesOf(fabric.design, fabric.catalog, bundle);
  const PortUse lowerUse = uses[0];
  const PortUse upperUse = uses[1];
  const auto lowerRuns = fabric.catalog.at(lower.part).transport;
  const auto upperRuns = fabric.catalog.at(upper.part).transport;
  const bool isMixed = lowerUse == PortUse::Data && upperUse == PortUse::Data && lowerRuns &&
                       upperRuns && lowerRuns != upperRuns;
  const auto rate = linkRate(fabric.design, fabric.catalog, bundle);
  if (!rate || isMixed) {
    findings.push_back(
        {isMixed ? &mixedTransport : &noCommonSpeed, bundle.id, {lower.name, upper.name}});
    return;
  }

  const int firstLower = fabric.devicesOf(lower.id).first;
  const int firstUpper = fabric.devicesOf(upper.id).first;
  if (bundle.takesLastCages && bundle.pattern != Pattern::Explicit &&
      bundle.lower != bundle.upper) {
    const int links = linksOfLowerDevice(fabric.design, bundle);
    for (int i = 0; i < lower.count; ++i)
      ports.takeLastCages(firstLower + i, lowerUse, *rate, links);
  }
  int leftOut = 0;
  bool isLowerFull = false;
  auto nextNamed = named.begin();
  const auto freeUpperPort = [&](int ordinal) {
    return ports.nextFree(firstUpper + ordinal, upperUse, *rate);
  };
  layLinks(
      fabric.design, bundle, [&](int ordinal) { return freeUpperPort(ordinal).has_value(); },
      [&](DevicePair pair) {
        const std::optional<Port> kept = pair.nic ? *nextNamed++ : std::nullopt;
        const auto from = kept ? kept : ports.nextFree(firstLower + pair.lower, lowerUse, *rate);
        const auto to = freeUpperPort(pair.upper);
        if (!from || !to || from->device == to->device) {
          ++leftOut;
          isLowerFull |= !from;
          return;
        }
        if (!kept) ports.take(*from, *rate);
        ports.take(*to, *rate);
        fabric.links.push_back({*from, *to, *rate, index, bundle.network});
      });
  ports.takeFirstCages();
  if (leftOut > 0) {
    const Group& full = isLowerFull ? lower : upper;
    findings.push_back(
        {&tooFewPorts, bundle.id, {full.name, lower.name, upper.name, formatCount(leftOut)}});
  }
}

}  // namespace

void requireExpandable(const Design& design, const Catalog& catalog) {
  double devices = 0;
  double gpus = 0;
  double cages = 0;
  for (const Group& group : design.groups) {
    const Part& part = catalog.at(group.part);
    if (!canPlay(part, group.role)) {
      throw InputError(Tr::tr("%1 cannot be made of the part %2.").arg(group.name, part.name()));
    }
    if (part.server &&
        (!catalog.at(part.server->gpu).gpu || catalog.at(part.server->nic).kind != PartKind::Nic)) {
      throw InputError(Tr::tr("The server %1 names no GPU or no NIC.").arg(part.name()));
    }
    devices += group.places();
    for (const PortBank& bank : part.banks) cages += 1.0 * group.places() * bank.cages;
    gpus += part.server ? 1.0 * group.count * part.server->gpus : 0;
  }
  double links = 0;
  for (const Bundle& bundle : design.bundles) links += linksAskedFor(design, bundle);
  requireWithin(gpus, limit::gpus, Tr::tr("GPUs"));
  requireWithin(devices, limit::devices, Tr::tr("devices"));
  requireWithin(links, limit::links, Tr::tr("links"));
  requireWithin(cages, 16 * limit::links, Tr::tr("cages"));
}

Fabric expand(const Design& design, const Catalog& catalog, Findings& findings,
              const CancelToken& cancel) {
  requireExpandable(design, catalog);
  Fabric fabric{design, catalog};
  for (int index = 0; index < countOf(design.groups); ++index) {
    const Group& group = design.groups[index];
    const Part* part = &catalog.at(group.part);
    fabric.devicesOfGroup.push_back({countOf(fabric.devices), group.count});
    for (int ordinal = 0; ordinal < group.count; ++ordinal) {
      fabric.devices.push_back({index, ordinal, part, group.role, group.network});
    }
  }
  PortAllocator ports(fabric.devices);
  std::vector<NamedPorts> named;
  named.reserve(design.bundles.size());
  for (const Bundle& bundle : design.bundles) named.push_back(takeNamedNics(fabric, bundle, ports));
  for (int index = 0; index < countOf(design.bundles); ++index) {
    cancel.throwIfCancelled();
    const int first = countOf(fabric.links);
    layBundle(fabric, index, named[index], ports, findings);
    fabric.linksOfBundle.push_back({first, countOf(fabric.links) - first});
  }
  return fabric;
}

}  // namespace weft
