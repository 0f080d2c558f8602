#include "views/results/traffic/traffic_names.h"

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {

QString opTitle(Op op) {
  switch (op) {
    case Op::AllReduce:
      return Tr::tr("All-reduce");
    case Op::AllGather:
      return Tr::tr("All-gather");
    case Op::ReduceScatter:
      return Tr::tr("Reduce-scatter");
    case Op::AllToAll:
      return Tr::tr("All-to-all");
    case Op::SendRecv:
      return Tr::tr("Send/receive");
    case Op::Broadcast:
      return Tr::tr("Broadcast");
    case Op::Gather:
      return Tr::tr("Gather");
    case Op::Dispatch:
      return Tr::tr("Expert dispatch");
    case Op::Combine:
      return Tr::tr("Expert combine");
  }
  return {};
}

QString algorithmTitle(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::Auto:
      return Tr::tr("Automatic");
    case Algorithm::Ring:
      return Tr::tr("Ring");
    case Algorithm::Tree:
      return Tr::tr("Tree");
    case Algorithm::HalvingDoubling:
      return Tr::tr("Halving-doubling");
    case Algorithm::Nvls:
      return "NVLS";
    case Algorithm::Sharp:
      return "SHARP";
    case Algorithm::Direct:
      return Tr::tr("Direct");
    case Algorithm::Pxn:
      return "PXN";
    case Algorithm::Pat:
      return "PAT";
    case Algorithm::Hierarchical:
      return Tr::tr("Hierarchical");
    case Algorithm::DeepEp:
      return "DeepEP";
    case Algorithm::DeepEpLowLatency:
      return Tr::tr("DeepEP, low latency");
  }
  return {};
}

QString trafficPatternTitle(TrafficPattern pattern) {
  switch (pattern) {
    case TrafficPattern::Permutation:
      return Tr::tr("Permutation");
    case TrafficPattern::Incast:
      return Tr::tr("Incast");
    case TrafficPattern::Bisection:
      return Tr::tr("Bisection");
  }
  return {};
}

QString resourceName(const ResourceId& id) {
  const QString place = QString::number(id.place);
  switch (id.kind) {
    case ResourceId::Kind::Link:
      return id.name;
    case ResourceId::Kind::ScaleUpOut:
      return Tr::tr("scale-up link from GPU %1 of %2").arg(place, id.name);
    case ResourceId::Kind::ScaleUpIn:
      return Tr::tr("scale-up link to GPU %1 of %2").arg(place, id.name);
    case ResourceId::Kind::PcieOut:
      return Tr::tr("PCIe to NIC %1 of %2").arg(place, id.name);
    case ResourceId::Kind::PcieIn:
      return Tr::tr("PCIe from NIC %1 of %2").arg(place, id.name);
  }
  return {};
}

QString resourceName(const Cluster& cluster, int resource) {
  return resourceName(cluster.idOf(resource));
}

QString failuresNote(const Scenario& scenario) {
  const int failures = countOf(scenario.drill.failures);
  if (failures == 0) return {};
  return Tr::tr("Failures in force: %1. These results are for what they leave.")
      .arg(formatCount(failures));
}

Metric failuresMetric(const Scenario& scenario) {
  return field("failures_in_force", Value::count(countOf(scenario.drill.failures)));
}

void addFailuresNote(Section& section, const Scenario& scenario) {
  section.add(Metrics{failuresMetric(scenario)});
  if (const QString note = failuresNote(scenario); !note.isEmpty()) section.add(Paragraph{note});
}

}  // namespace weft
