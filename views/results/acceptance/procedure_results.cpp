#include "views/results/acceptance/procedure_results.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/check_text.h"
#include "views/results/acceptance/test_commands.h"
#include "views/results/failures/failure_results.h"

namespace weft {
namespace {

/// As in "server-9 NIC 0 to server-1 NIC 0".
QString nicPairTitle(const TestedDesign& design, const NicPair& nics) {
  const HostNic from = hostNicOf(design, nics.from);
  const HostNic to = hostNicOf(design, nics.to);
  return Tr::tr("%1 NIC %2 to %3 NIC %4")
      .arg(from.host, QString::number(from.nic), to.host, QString::number(to.nic));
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
            Tr::tr("GPUs of each host, all joined by scale-up links"),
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
        return Text{Tr::tr("Every NIC at once, to the same NIC %1 hosts further on: the slowest")
                        .arg(formatCount(it.serversApart * design.hostsPerServer)),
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
                    latencyCommand(design, it.nics)};
      },
      [&](const CollectiveInScope& it) {
        return Text{Tr::tr("%1 on %2").arg(messageTitle(it.run.message), testScopeTitle(it.scope)),
                    collectiveCommand(design, it.run)};
      },
      [&](const PauseAfter& it) {
        return Text{Tr::tr("%1 during the run, which goes on: the largest i_max less its i_min")
                        .arg(failureKindTitle(it.failure)),
                    pauseCommand(design, it.run)};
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
