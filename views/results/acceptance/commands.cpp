#include "views/results/acceptance/commands.h"

#include <cmath>

#include <QRegularExpression>
#include <QStringList>

#include "model/core/tr.h"

namespace weft {
namespace {

QString hostOfNic(const TestRig& rig, int nic) {
  return rig.cluster.serverName(rig.cluster.nics[nic].server);
}

/// Names are the user's text, and these commands get pasted into a shell.
QString shellWord(QString word) {
  static const QRegularExpression plain("\\A[A-Za-z0-9_][A-Za-z0-9._-]*\\z");
  return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', "'\\''") + '\'';
}

QString perftestCommand(const TestRig& rig, const QString& program, const QString& options,
                        int fromNic, int toNic) {
  if (fromNic < 0) return program + " -d $NIC " + options + " $PEER";
  return program + " -d $NIC" + QString::number(rig.cluster.nics[fromNic].rail) + ' ' + options +
         ' ' + shellWord(hostOfNic(rig, toNic));
}

}  // namespace

QString collectiveCommand(const TestRig& rig, const Collective& collective) {
  const QStringList programs{"all_reduce", "all_gather", "reduce_scatter", "alltoall",
                             "sendrecv",   "broadcast",  "gather"};
  const int ranks = countOf(collective.gpus);
  qint64 size = std::llround(collective.size.value());
  int prefix = 0;
  for (; prefix < 3 && size % 1024 == 0; ++prefix) size /= 1024;
  const QString bytes = QString::number(size) + QStringList{"", "K", "M", "G"}.at(prefix);
  return QString("mpirun -np %1 -N %2 --hostfile hosts %3%4_perf -b %5 -e %5")
      .arg(
          QString::number(ranks),
          QString::number(std::min(ranks, rig.cluster.servers.front().gpus.count)),
          collective.algorithm == Algorithm::Direct ? QString("-x NCCL_PXN_DISABLE=1 ") : QString(),
          programs.at(static_cast<int>(collective.op)), bytes);
}

QString bandwidthCommand(const TestRig& rig, int fromNic, int toNic) {
  const Cluster& cluster = rig.cluster;
  const bool isAmd = cluster.servers.front().interconnect.family == GpuFamily::Instinct;
  QString gpu = "$GPU";
  if (fromNic >= 0) {
    const int nearest = cluster.gpuNearest(fromNic);
    gpu = QString::number(nearest - cluster.serverOf(nearest).gpus.first);
  }
  return perftestCommand(rig, "ib_write_bw",
                         QString("--use_%1=%2 -s 8388608 -q %3 -D 30 --report_gbits")
                             .arg(isAmd ? QString("rocm") : QString("cuda"), gpu,
                                  QString::number(rig.routings.front().queuePairs)),
                         fromNic, toNic);
}

QString latencyCommand(const TestRig& rig, int fromNic, int toNic) {
  return perftestCommand(rig, "ib_write_lat", "-s 64 -n 10000", fromNic, toNic);
}

QString pairTitle(const TestRig& rig, const SpanPair& pair) {
  return Tr::tr("%1 NIC %2 to %3 NIC %4")
      .arg(hostOfNic(rig, pair.fromNic), QString::number(rig.cluster.nics[pair.fromNic].rail),
           hostOfNic(rig, pair.toNic), QString::number(rig.cluster.nics[pair.toNic].rail));
}

}  // namespace weft
