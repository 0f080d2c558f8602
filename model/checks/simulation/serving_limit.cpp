#include "model/checks/simulation/serving_limit.h"

#include "model/core/tr.h"

namespace weft {
namespace {

QString limitDetailTitle(LimitDetail detail) {
  switch (detail) {
    case LimitDetail::None:
      break;
    case LimitDetail::Sessions:
      return Tr::tr("sessions");
    case LimitDetail::Frontend:
      return Tr::tr("front-end network");
    case LimitDetail::Fabric:
      return Tr::tr("fabric");
    case LimitDetail::Pcie:
      return "PCIe";
    case LimitDetail::ScaleUp:
      return Tr::tr("scale-up links");
  }
  return {};
}

}  // namespace

QString limitTitle(Limit limit) {
  switch (limit) {
    case Limit::Compute:
      return Tr::tr("Compute");
    case Limit::Hbm:
      return Tr::tr("HBM bandwidth");
    case Limit::KvCache:
      return Tr::tr("KV cache");
    case Limit::Interconnect:
      return Tr::tr("Interconnect");
    case Limit::LoadBalancer:
      return Tr::tr("Load balancer");
    case Limit::Firewall:
      return Tr::tr("Firewall");
    case Limit::BatchSize:
      return Tr::tr("Requests in a step");
  }
  return {};
}

Value limitValue(Limit limit, LimitDetail detail) {
  Value term = Value::term(limit, limitTitle);
  if (detail == LimitDetail::None) return term;
  return term.wordedBy(
      [=] { return QString("%1 (%2)").arg(limitTitle(limit), limitDetailTitle(detail)); });
}

QString breachTitle(Breach breach) {
  switch (breach) {
    case Breach::Ttft:
      return Tr::tr("the time to first token (TTFT)");
    case Breach::Tpot:
      return Tr::tr("the time per output token (TPOT)");
    case Breach::Sessions:
      return Tr::tr("the number of sessions");
  }
  return {};
}

}  // namespace weft
