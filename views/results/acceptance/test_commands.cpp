#include "views/results/acceptance/test_commands.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/congestion_settings.h"
#include "model/io/writers/names.h"
#include "model/physical/fabric/hosts.h"
#include "simengine/collectives/constants.h"
#include "simengine/transport/transport_config.h"

namespace weft {
namespace {

/// As the file of hosts has it, which is also safe to paste into a shell.
QString nameInHostFile(const Fabric& fabric, int device) {
  QStringList names;
  for (int i = 0; i < countOf(fabric.devices); ++i) names << fabric.deviceName(i);
  std::vector<Rename> renames;
  return distinctNames(names, dottedHostName, renames).at(device);
}

QString ncclTestOf(Op op) {
  switch (op) {
    case Op::AllReduce:
      return "all_reduce_perf";
    case Op::AllGather:
      return "all_gather_perf";
    case Op::ReduceScatter:
      return "reduce_scatter_perf";
    case Op::AllToAll:
      return "alltoall_perf";
    case Op::SendRecv:
      return "sendrecv_perf";
    case Op::Broadcast:
      return "broadcast_perf";
    case Op::Gather:
      return "gather_perf";
    case Op::Dispatch:
    case Op::Combine:
      return "alltoall_perf";
  }
  return {};
}

/// As in "8G".
QString ncclSize(Bytes bytes) {
  qint64 size = std::llround(bytes.value());
  QString suffix;
  for (const char* larger : {"K", "M", "G"}) {
    if (size % 1024 != 0) break;
    size /= 1024;
    suffix = larger;
  }
  return QString::number(size) + suffix;
}

QString variable(const char* name, qint64 value) {
  return QString(name) + '=' + QString::number(value);
}

/// The IP header's byte that puts RoCE into the training queue: its DSCP, and "ECN capable".
std::optional<int> trafficClass(const TestedDesign& design) {
  constexpr int ecnCapable = 2;
  if (design.transport != Transport::Roce) return std::nullopt;
  return 4 * dscpOf(design.scenario.settings.get(setting::trainingPriority)) + ecnCapable;
}

QString ncclProtocol(Protocol protocol) {
  return protocol == Protocol::Simple ? "Simple" : nameOf(protocol).toUpper();
}

QStringList networkVariables(const TestedDesign& design, const delivery::CollectiveRun& run) {
  QStringList variables;
  if (const auto byte = trafficClass(design)) variables << variable("NCCL_IB_TC", *byte);
  if (design.routing.queuePairs > 1)
    variables << variable("NCCL_IB_QPS_PER_CONNECTION", design.routing.queuePairs);
  if (design.routing.balancing == Balancing::Adaptive) variables << "NCCL_IB_ADAPTIVE_ROUTING=1";
  if (design.library.usesSharp && design.transport == Transport::InfiniBand)
    variables << "NCCL_COLLNET_ENABLE=1";
  if (const std::optional<int> each = design.library.channels) {
    const int all = std::min(*each * design.nicsPerDomain, ccl::mostChannels);
    variables << variable("NCCL_MIN_NCHANNELS", all) << variable("NCCL_MAX_NCHANNELS", all)
              << variable("NCCL_NCHANNELS_PER_NET_PEER", *each);
  }
  if (run.algorithm == Algorithm::Direct) variables << "NCCL_PXN_DISABLE=1";
  return variables;
}

QStringList ncclVariables(const TestedDesign& design, const delivery::CollectiveRun& run) {
  constexpr Bytes usualSendChunk(1 << 17);
  const LibraryOptions& library = design.library;
  QStringList variables;
  if (run.ranks > design.gpusPerDomain) variables = networkVariables(design, run);
  if (design.isRackScaleGpu && run.ranks > design.gpusPerHost)
    variables << variable("NCCL_MNNVL_ENABLE", design.gpusPerDomain > design.gpusPerHost ? 1 : 0);
  if (!library.usesNvls) variables << "NCCL_NVLS_ENABLE=0";
  if (library.protocol) variables << "NCCL_PROTO=" + ncclProtocol(*library.protocol);
  if (const double scale = library.buffer / LibraryOptions().buffer; scale != 1) {
    variables << variable("NCCL_BUFFSIZE", std::llround(library.buffer.value()))
              << variable("NCCL_P2P_NET_CHUNKSIZE", std::llround(usualSendChunk.value() * scale));
  }
  return variables;
}

QString mpiCommand(const TestedDesign& design, const delivery::CollectiveRun& run,
                   const QStringList& variables, Bytes smallest) {
  QString command = QString("mpirun -np %1 -N %2 --hostfile %3")
                        .arg(run.ranks)
                        .arg(std::min(run.ranks, design.gpusPerHost))
                        .arg(run.isPlaced ? "hosts-placed" : "hosts");
  for (const QString& one : variables) command += " -x " + one;
  command += ' ' + ncclTestOf(run.message.op) + " -b " + ncclSize(smallest) + " -e " +
             ncclSize(run.message.size);
  return smallest < run.message.size ? command + " -f 2" : command;
}

QString perftestCommand(const TestedDesign& design, const QString& program, QString options,
                        const std::optional<NicPair>& nics) {
  constexpr std::array sizesOfVerbs{256, 512, 1024, 2048, 4096};
  const int mtu = design.scenario.settings.get(setting::mtu);
  if (std::ranges::count(sizesOfVerbs, mtu) > 0) options += " -m " + QString::number(mtu);
  if (const auto byte = trafficClass(design)) options += " --tclass=" + QString::number(*byte);
  if (!nics) return program + " -d $NIC " + options + " $PEER";
  return program + " -d $NIC" + QString::number(hostNicOf(design, nics->from).nic) + ' ' + options +
         ' ' + hostNicOf(design, nics->to).host;
}

}  // namespace

HostNic hostNicOf(const TestedDesign& design, const NicPlace& place) {
  const Fabric& fabric = design.inventory->fabric;
  const Part& part = *fabric.devices[place.server].part;
  const int hosts = hostsIn(part);
  const QString name = nameInHostFile(fabric, place.server);
  if (hosts == 1) return {name, place.rail, place.gpu};
  const int nics = part.server->nics / hosts;
  return {nameOfHost(name, place.rail / nics), place.rail % nics,
          place.gpu % (part.server->gpus / hosts)};
}

QString collectiveCommand(const TestedDesign& design, const delivery::CollectiveRun& run) {
  constexpr Bytes whereDipsCount(0x1p27);
  Bytes smallest = run.message.size;
  while (smallest / 2 >= whereDipsCount && std::fmod(smallest.value(), 2048) == 0)
    smallest = smallest / 2;
  return mpiCommand(design, run, ncclVariables(design, run), smallest);
}

QString pauseCommand(const TestedDesign& design, const delivery::CollectiveRun& run) {
  constexpr Seconds unitOfTimeout = microseconds(4.096);
  constexpr int mostRetries = 7;
  const Settings& settings = design.scenario.settings;
  const QStringList patience{
      variable("NCCL_IB_TIMEOUT",
               std::llround(std::log2(settings.get(setting::transportTimeout) / unitOfTimeout))),
      variable("NCCL_IB_RETRY_CNT",
               std::min(settings.get(setting::transportRetries), mostRetries))};
  // One iteration before each line is not timed, so a line needs many.
  return mpiCommand(design, run, ncclVariables(design, run) + patience, run.message.size) +
         " -n 500 -c 0 -I 1 -N 0";
}

QString bandwidthCommand(const TestedDesign& design, const std::optional<NicPair>& nics) {
  const QString gpu = nics ? QString::number(hostNicOf(design, nics->from).gpu) : QString("$GPU");
  return perftestCommand(design, "ib_write_bw",
                         QString("--use_%1=%2 -s 8388608 -q %3 -D 30 --report_gbits")
                             .arg(QString(design.family == GpuFamily::Instinct ? "rocm" : "cuda"),
                                  gpu, QString::number(design.routing.queuePairs)),
                         nics);
}

QString latencyCommand(const TestedDesign& design, const NicPair& nics) {
  return perftestCommand(design, "ib_write_lat", "-s 64 -n 10000", nics);
}

}  // namespace weft
