#include "model/physical/fabric/expand.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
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
    QT_TRANSLATE_NOOP("Weft", "One runs Ethernet and the other InfiniBand."),
    QT_TRANSLATE_NOOP("Weft", "Use the %3 for both")};

bool namesAPort(const DevicePair& pair) {
  return pair.nic || pair.lowerPort || pair.upperPort;
}

/// The lower and the upper port of each of a bundle's links that names one, in order; empty where
/// it names none, or cannot have it.
using NamedPorts = std::vector<std::array<std::optional<Port>, 2>>;

/// Named ports are taken before any link is laid, so that no other link gets there first.
NamedPorts takeNamedPorts(const Fabric& fabric, const Bundle& bundle, PortAllocator& ports) {
  NamedPorts named;
  const auto rate = linkRate(fabric.design, fabric.catalog, bundle);
  if (bundle.pattern != Pattern::Explicit || !rate) return named;
  const std::array uses = portUsesOf(fabric.design, fabric.catalog, bundle);
  const int lower = fabric.devicesOf(bundle.lower).first;
  const int upper = fabric.devicesOf(bundle.upper).first;
  layLinks(fabric.design, bundle, {}, [&](DevicePair pair) {
    if (!namesAPort(pair)) return;
    auto& [from, to] = named.emplace_back();
    if (pair.lowerPort) {
      from = ports.takeAt(lower + pair.lower, *pair.lowerPort, uses[0], *rate);
    } else if (pair.nic && uses[0] == PortUse::Data) {
      from = ports.takeOnNic(lower + pair.lower, *pair.nic, *rate);
    }
    if (pair.upperPort) to = ports.takeAt(upper + pair.upper, *pair.upperPort, uses[1], *rate);
  });
  return named;
}

/// Hosts of later phases keep their ports on leaves that others share, so that no port changes.
void keepPortsForGrowth(const Fabric& fabric, const Bundle& bundle, BitRate rate,
                        PortAllocator& ports) {
  const Group& lower = *fabric.design.group(bundle.lower);
  const bool isSideNetwork =
      bundle.network == Network::Storage || bundle.network == Network::Frontend;
  if (!isSideNetwork || bundle.pattern != Pattern::Rail || lower.planned <= lower.count) return;
  Design grown = fabric.design;
  for (Group& group : grown.groups) group.count = group.places();
  const IndexRange uppers = fabric.devicesOf(bundle.upper);
  layLinks(grown, bundle, {}, [&](DevicePair pair) {
    if (pair.lower < lower.count || pair.upper >= uppers.count) return;
    if (const auto port = ports.nextFree(uppers.first + pair.upper, PortUse::Data, rate))
      ports.take(*port, rate);
  });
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
        const auto kept = namesAPort(pair) ? *nextNamed++ : NamedPorts::value_type();
        const auto from =
            kept[0] ? kept[0] : ports.nextFree(firstLower + pair.lower, lowerUse, *rate);
        const auto to = kept[1] ? kept[1] : freeUpperPort(pair.upper);
        if (!from || !to || from->device == to->device) {
          ++leftOut;
          isLowerFull |= !from;
          return;
        }
        if (!kept[0]) ports.take(*from, *rate);
        if (!kept[1]) ports.take(*to, *rate);
        fabric.links.push_back({*from, *to, *rate, index, bundle.network});
      });
  ports.takeFirstCages();
  keepPortsForGrowth(fabric, bundle, *rate, ports);
  if (leftOut > 0) {
    const Group& full = isLowerFull ? lower : upper;
    findings.push_back(
        {&tooFewPorts, bundle.id, {full.name, lower.name, upper.name, Value::count(leftOut)}});
  }
}

}  // namespace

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
  double links = 0;
  for (const Bundle& bundle : design.bundles) links += linksAskedFor(design, bundle);
  fabric.links.reserve(static_cast<std::size_t>(links));
  PortAllocator ports(fabric.devices);
  std::vector<NamedPorts> named;
  named.reserve(design.bundles.size());
  for (const Bundle& bundle : design.bundles)
    named.push_back(takeNamedPorts(fabric, bundle, ports));
  for (int index = 0; index < countOf(design.bundles); ++index) {
    cancel.throwIfCancelled();
    const int first = countOf(fabric.links);
    layBundle(fabric, index, named[index], ports, findings);
    fabric.linksOfBundle.push_back({first, countOf(fabric.links) - first});
  }
  return fabric;
}

}  // namespace weft
