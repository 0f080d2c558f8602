#pragma once

#include <array>
#include <variant>

#include "simengine/collectives/collective.h"
#include "simengine/network/placement.h"
#include "simengine/workloads/training/job.h"

/// What the six tests send, and between whom.
namespace weft {

/// How far apart two GPUs are.
enum class Span { Server, Domain, Leaf, Spine, Core, Rooms };
constexpr auto enumNames(Span /*unused*/) {
  return std::array{"server", "domain", "leaf", "spine", "core", "rooms"};
}
inline constexpr std::array spansNearestFirst{Span::Server, Span::Domain, Span::Leaf,
                                              Span::Spine,  Span::Core,   Span::Rooms};

/// What all GPUs send at once in the congestion test.
enum class Crowd { RandomPairs, Incast, Tenants };
constexpr auto enumNames(Crowd /*unused*/) {
  return std::array{"permutation", "incast", "tenants"};
}

/// The GPUs of a collective: some servers, or the largest of the cluster's parts of one kind.
enum class ServerSet { One, Four, All };
using TestScope = std::variant<ServerSet, Scope>;

struct TestMessage {
  Op op = Op::AllReduce;
  Bytes size;
};

/// One end of a measurement between two NICs.
struct NicPlace {
  int server = 0;  ///< a device
  int rail = 0;
  int gpu = 0;  ///< the nearest, counted in its server
};

struct NicPair {
  NicPlace from;
  NicPlace to;
};

}  // namespace weft
