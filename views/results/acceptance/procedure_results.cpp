#include "views/results/acceptance/procedure_results.h"

#include <algorithm>
#include <cmath>

#include <QRegularExpression>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/check_text.h"
#include "views/results/failures/failure_results.h"

namespace weft {
namespace {

/// Names are the user's text, and these commands get pasted into a shell.
QString shellWord(QString word) {
  static const QRegularExpression plain("\\A[A-Za-z0-9_][A-Za-z0-9._-]*\\z");
  return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', "'\\''") + '\'';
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

/// nccl-tests or rccl-tests, with one rank for each GPU.
QString collectiveCommand(const TestedDesign& design, const delivery::CollectiveRun& run) {
  return QString("mpirun -np %1 -N %2 --hostfile hosts %3%4 -b %5 -e %5")
      .arg(QString::number(run.ranks), QString::number(std::min(run.ranks, design.gpusPerServer)),
           run.algorithm == Algorithm::Direct ? QString("-x NCCL_PXN_DISABLE=1 ") : QString(),
           ncclTestOf(run.message.op), ncclSize(run.message.size));
}

/// On the sender. Without a pair, it stands for every pair of some pattern.
QString perftestCommand(const TestedDesign& design, const QString& program, const QString& options,
                        const std::optional<NicPair>& nics) {
  if (!nics) return program + " -d $NIC " + options + " $PEER";
  return program + " -d $NIC" + QString::number(nics->from.rail) + ' ' + options + ' ' +
         shellWord(design.inventory->fabric.deviceName(nics->to.server));
}

QString bandwidthCommand(const TestedDesign& design, const std::optional<NicPair>& nics = {}) {
  return perftestCommand(design, "ib_write_bw",
                         QString("--use_%1=%2 -s 8388608 -q %3 -D 30 --report_gbits")
                             .arg(QString(design.family == GpuFamily::Instinct ? "rocm" : "cuda"),
                                  nics ? QString::number(nics->from.gpu) : QString("$GPU"),
                                  QString::number(design.queuePairs)),
                         nics);
}

/// As in "server-9 NIC 0 to server-1 NIC 0".
QString nicPairTitle(const TestedDesign& design, const NicPair& nics) {
  const Fabric& fabric = design.inventory->fabric;
  return Tr::tr("%1 NIC %2 to %3 NIC %4")
      .arg(fabric.deviceName(nics.from.server), QString::number(nics.from.rail),
           fabric.deviceName(nics.to.server), QString::number(nics.to.rail));
}

QString signOfBound(Bound bound) {
  if (bound == Bound::None) return "= ";
  return bound == Bound::AtLeast ? "≥ " : "≤ ";
}

}  // namespace

ProcedureText procedureText(const Procedure& procedure, const TestedDesign& design) {
  using namespace delivery;
  using Text = ProcedureText;
  const Overloaded textOf{
      [&](GpusOfServer) {
        return Text{
            Tr::tr("GPUs of each server, all joined by scale-up links"),
            design.family == GpuFamily::Instinct ? "rocm-smi --showtopo" : "nvidia-smi topo -m"};
      },
      [&](LinksUp) {
        return Text{
            Tr::tr("Compute links that are up at full speed, each as in the cable schedule"),
            design.transport == Transport::InfiniBand ? "iblinkinfo" : "lldpctl -f keyvalue"};
      },
      [&](const PairInServer& it) {
        return Text{spanTitle(Span::Server), collectiveCommand(design, it.run)};
      },
      [&](const PairBandwidth& it) {
        return Text{spanTitle(it.span) + ": " + nicPairTitle(design, it.nics),
                    bandwidthCommand(design, it.nics)};
      },
      [&](const AllPairs& it) {
        return Text{Tr::tr("Every NIC at once, to the same NIC %1 servers further on: the slowest")
                        .arg(formatCount(it.serversApart)),
                    bandwidthCommand(design)};
      },
      [&](const AllToAll& it) {
        return Text{Tr::tr("Every GPU to every other"), collectiveCommand(design, it.run)};
      },
      [&](RandomPairs) {
        return Text{Tr::tr("Every NIC at once, to another drawn at random: the slowest 1%"),
                    bandwidthCommand(design)};
      },
      [&](const Incasts& it) {
        return Text{Tr::tr("Groups of %1 NICs that send to one, all at once: the slowest 1%")
                        .arg(it.senders),
                    bandwidthCommand(design)};
      },
      [&](BesideIncasts) {
        return Text{Tr::tr("Random pairs of one tenant while another runs those incasts: the mean "
                           "rate, as a share of that alone"),
                    bandwidthCommand(design)};
      },
      [&](const PairLatency& it) {
        const QString state = it.isUnderLoad ? Tr::tr("%1, under load") : Tr::tr("%1, idle");
        return Text{state.arg(spanTitle(it.span)) + ": " + nicPairTitle(design, it.nics),
                    perftestCommand(design, "ib_write_lat", "-s 64 -n 10000", it.nics)};
      },
      [&](const CollectiveInScope& it) {
        return Text{Tr::tr("%1 on %2").arg(messageTitle(it.run.message), testScopeTitle(it.scope)),
                    collectiveCommand(design, it.run)};
      },
      [&](const PauseAfter& it) {
        return Text{Tr::tr("%1 during the run, which goes on: its longest pause")
                        .arg(failureKindTitle(it.failure)),
                    collectiveCommand(design, it.run) + " -N 0"};
      },
      [](const RestartAfter& it) {
        return Text{Tr::tr("%1 during training: the time until it runs again from its checkpoint")
                        .arg(failureKindTitle(it.failure)),
                    "sacct -D -j $JOB -o start,end,state"};
      },
      [](SilentAddresses) {
        return Text{Tr::tr("With the fabric switched off: management addresses that do not answer"),
                    "fping -u -f addresses"};
      }};
  return std::visit(textOf, procedure.measurement);
}

Table procedureTable(const TestResult& result, const TestedDesign& design,
                     const Settings& settings) {
  Table table{
      .columns = {Column(), Tr::tr("Measurement and command"), Tr::tr("Expected"), Tr::tr("Limit"),
                  Tr::tr("Measured"), Column::field("title"), Column::field("command"),
                  Column::field("expected"), Column::field("limit")},
      .key = "on_delivery"};
  for (const Procedure& procedure : result.procedures) {
    const auto [title, command] = procedureText(procedure, design);
    const Value limit = Value::in(procedure.unit, procedure.limit(settings));
    table.add({QString("%1.%2").arg(testNumber(result.test)).arg(countOf(table.rows) + 1),
               QString(title + '\n' + command), Value::in(procedure.unit, procedure.expected),
               limit.shownAs(signOfBound(procedure.bound) + limit.text()), Cell(), title, command,
               valueForPrograms(procedure.unit, procedure.expected),
               valueForPrograms(procedure.unit, limit.number())});
  }
  return table;
}

}  // namespace weft
