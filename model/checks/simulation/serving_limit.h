#pragma once

#include <array>

#include "model/core/value.h"

/// What ends serving's concurrency. Findings name these, so their titles lie below the engine.
namespace weft {

/// What can set the concurrency ceiling. `BatchSize` is a setting of the engine, not a resource.
enum class Limit { Compute, Hbm, KvCache, Interconnect, LoadBalancer, Firewall, BatchSize };
constexpr auto enumNames(Limit /*unused*/) {
  return std::array{"compute",       "hbm",      "kv-cache",  "interconnect",
                    "load-balancer", "firewall", "batch-size"};
}

/// Which interconnect, or what of a gateway.
enum class LimitDetail { None, Sessions, Frontend, Fabric, Pcie, ScaleUp };

/// What goes over its bound first, past the ceiling.
enum class Breach { Ttft, Tpot, Sessions };
constexpr auto enumNames(Breach /*unused*/) {
  return std::array{"ttft", "tpot", "sessions"};
}

QString limitTitle(Limit limit);
/// The limit's stored name for programs. People see the detail too, as in "Interconnect (PCIe)".
Value limitValue(Limit limit, LimitDetail detail);
/// As in "the time to first token (TTFT)".
QString breachTitle(Breach breach);

}  // namespace weft
