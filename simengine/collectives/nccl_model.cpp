#include "simengine/collectives/nccl_model.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "simengine/collectives/constants.h"

namespace weft {
namespace {

/// GB/s for each channel that the topology search finds.
struct ChannelCap {
  double twoNodes = 0;
  double moreNodes = 0;
};

struct FamilyTable {
  double llInOneNode = 0;  ///< GB/s, of all channels
  double nvlsShare = 0;
  ChannelCap ringLl128;
  ChannelCap treeLl128;
  ChannelCap tree;
  ChannelCap nvlsTree;
};

FamilyTable tableOf(const Communicator& group) {
  const GpuFamily family = group.interconnect().family;
  if (family == GpuFamily::Ampere)
    return {
        .llInOneNode = 87.7, .ringLl128 = {20, 20}, .treeLl128 = {20, 20}, .tree = {23.6, 17.8}};
  if (family == GpuFamily::Blackwell) {
    return {.llInOneNode = 282,
            .nvlsShare = 0.74,
            .ringLl128 = {40, 40},
            .treeLl128 = {31.67, 20},
            .tree = {42.8, 24},
            .nvlsTree = {96, 80}};
  }
  return {.llInOneNode = 141,
          .nvlsShare = 0.85,
          .ringLl128 = {36.7, 36.7},
          .treeLl128 = {36.7, 29},
          .tree = {41.4, 36},
          .nvlsTree = {57.7, 45.5}};
}

ByteRate rateAtCap(ChannelCap cap, const Communicator& group, double channels) {
  return gigabytesPerSecond(group.nodeCount() == 2 ? cap.twoNodes : cap.moreNodes) * channels;
}

/// Half of the channels that run, or more where the search has split a fast NIC's channel in two.
double searchedChannels(const Communicator& group) {
  constexpr ByteRate fastestChannel = gigabytesPerSecond(50);
  return std::clamp(std::ceil(group.networkRate() / fastestChannel),
                    std::ceil(group.channels() / 2.0), ccl::mostChannels / 2.0);
}

ByteRate mostLlRate(const Communicator& group) {
  constexpr ChannelCap betweenNodes{.twoNodes = 39, .moreNodes = 20.4};
  return group.nodeCount() == 1 ? gigabytesPerSecond(tableOf(group).llInOneNode)
                                : rateAtCap(betweenNodes, group, 1);
}

/// What a tree achieves of its rate, for each power of two from 64 bytes to 256 MiB.
double treeCorrection(Protocol protocol, Bytes size) {
  using BySize = std::array<double, 23>;
  static constexpr BySize ofLl{1,  1,  1,  1,  .9, .8, .7, .7, .7, .7, .6, .5,
                               .4, .4, .5, .6, .7, .8, .9, 1,  1,  1,  1};
  static constexpr BySize ofLl128{1,  1,  1,  1,  1,  .9, .8, .8, .8, .7, .6, .6,
                                  .6, .6, .6, .6, .8, .9, .9, .9, .9, 1,  1};
  static constexpr BySize ofSimple{.9, .9, .9, .9, .9, .9, .9, .8, .7, .6, .6, .5,
                                   .5, .5, .5, .6, .7, .8, .7, .7, .8, .9, .9};
  constexpr double smallest = 64;
  const int power = std::ilogb(std::max(1.0, size.value() / smallest));
  if (power >= countOf(ofLl)) return 1;
  return (protocol == Protocol::Ll      ? ofLl
          : protocol == Protocol::Ll128 ? ofLl128
                                        : ofSimple)[power];
}

int wholeLevels(const Communicator& group) {
  return std::ilogb(group.nodeCount());
}

/// A ring skips one local hop in each node, or a tree's NIC sends only half where there are two.
ByteRate nodeRate(const Communicator& group, double overScaleUp, double overNetwork) {
  if (group.nodeCount() == 1) return group.scaleUpRate();
  const ByteRate network = group.networkRate() * overNetwork;
  return group.mostLocalRanks() == 1 ? network
                                     : std::min(network, group.scaleUpRate() * overScaleUp);
}

Seconds estimateRing(const Collective& collective, const Communicator& group, Protocol protocol) {
  constexpr Seconds leastProxyHop = microseconds(1);
  constexpr double simplePlateau = 1.4;
  constexpr double ll128Share = 0.92;
  const ccl::ProtocolTraits traits = ccl::traitsOf(protocol);
  const int nodes = group.nodeCount();
  const int gpus = group.mostLocalRanks();
  const int passes = collective.op == Op::AllReduce ? 2 : 1;
  const Seconds local =
      nodes == 1 ? traits.ringLocalHop : std::max(traits.ringLocalHop, leastProxyHop);
  const Seconds network = gpus == 1 ? traits.treeNetworkHop : traits.ringNetworkHop;
  Seconds latency =
      traits.launch + passes * (local * (group.ranks() - nodes) + network * (nodes - 1));
  if (protocol == Protocol::Simple && passes == 2 && nodes > 1) latency = latency * simplePlateau;

  ByteRate rate = nodeRate(group, gpus / std::max(1.0, gpus - 1.0), 1);
  if (protocol == Protocol::Ll) rate = std::min(rate * traits.payload, mostLlRate(group));
  if (protocol == Protocol::Ll128) rate = rate * ll128Share;
  if (protocol == Protocol::Ll128 && nodes > 1)
    rate = std::min(rate, rateAtCap(tableOf(group).ringLl128, group, searchedChannels(group)));
  return latency + collective.size * busFactor(collective.op, group.ranks()) / rate;
}

Seconds estimateTree(const Collective& collective, const Communicator& group, Protocol protocol) {
  constexpr double llShare = 1 / 3.8;
  constexpr double ll128ShareInOneNode = 7.0 / 9;
  const ccl::ProtocolTraits traits = ccl::traitsOf(protocol);
  const bool isOneNode = group.nodeCount() == 1;
  ByteRate rate = nodeRate(group, 1, group.nodeCount() == 2 ? 2 : 1) * ccl::treeShare;
  if (!isOneNode) rate = std::min(rate, mostTreeRate(group, Protocol::Simple));
  if (protocol == Protocol::Ll) rate = std::min(rate * llShare, mostLlRate(group));
  if (protocol == Protocol::Ll128) {
    rate = isOneNode ? rate * ll128ShareInOneNode
                     : std::min(rate * traits.payload, mostTreeRate(group, protocol));
  }
  return traits.launch +
         2 * (traits.treeLocalHop * (group.mostLocalRanks() - 1) +
              traits.treeNetworkHop * wholeLevels(group)) +
         collective.size * 2 / (rate * treeCorrection(protocol, collective.size));
}

Seconds estimateNvls(const Collective& collective, const Communicator& group) {
  constexpr Seconds networkHop = microseconds(20.9);
  constexpr int mostHeads = 32;
  const FamilyTable table = tableOf(group);
  const int nodes = group.nodeCount();
  const int gpus = group.mostLocalRanks();
  const int heads = std::clamp(gpus, 2, mostHeads);
  ByteRate rate = group.scaleUpRate() * (table.nvlsShare * (heads - 1) / heads);
  if (collective.op != Op::AllReduce)
    return ccl::nvlsLatency + collective.size / (rate * (1 - 1.0 / gpus));
  rate = rate * 2;
  if (nodes > 1) {
    rate = std::min({rate, group.networkRate() * (nodes == 2 ? 2 : 1),
                     rateAtCap(table.nvlsTree, group, std::min(heads, group.rails()))});
    // NCCL corrects NVLS trees on Blackwell, unless the host is a Grace.
    if (group.interconnect().family == GpuFamily::Blackwell &&
        group.interconnect().rackScaleGpus == 0)
      rate = rate * treeCorrection(Protocol::Simple, collective.size);
  }
  return ccl::nvlsLatency + networkHop * (2 * wholeLevels(group)) +
         collective.size * busFactor(collective.op, group.ranks()) / rate;
}

/// As NCCL's CollNet Direct, with one pass over the NICs.
Seconds estimateSharp(const Collective& collective, const Communicator& group) {
  constexpr Seconds networkHop = microseconds(31);
  constexpr double share = 0.9;
  return ccl::nvlsLatency + networkHop + collective.size / (nodeRate(group, 1, 1) * share);
}

}  // namespace

ByteRate mostTreeRate(const Communicator& group, Protocol protocol) {
  const FamilyTable table = tableOf(group);
  return rateAtCap(protocol == Protocol::Ll128 ? table.treeLl128 : table.tree, group,
                   searchedChannels(group));
}

Seconds ncclEstimate(const Collective& collective, const Communicator& group, Schedule schedule) {
  switch (schedule.algorithm) {
    case Algorithm::Tree:
      return estimateTree(collective, group, schedule.protocol);
    case Algorithm::Nvls:
      return estimateNvls(collective, group);
    case Algorithm::Sharp:
      return estimateSharp(collective, group);
    case Algorithm::Pat:
      return ccl::patLaunch + ccl::patPerLevel * wholeLevels(group) +
             ccl::patPerRank * group.ranks() +
             collective.size / (group.networkRate() * ccl::patShare);
    default:
      return estimateRing(collective, group, schedule.protocol);
  }
}

}  // namespace weft
