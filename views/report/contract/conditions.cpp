#include "views/report/contract/conditions.h"

#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/tr.h"
#include "simengine/transport/transport_config.h"

namespace weft::report {

QStringList howToRun(const TestedDesign& design, const Settings& settings) {
  QStringList terms{
      Tr::tr("Run each test on an otherwise idle cluster, unless it names a load. Where paths are "
             "hashed, take the median of %1 runs.")
          .arg(settings.get(setting::hashSeeds)),
      Tr::tr("The files hosts, hosts-placed and addresses come with these criteria. A host of a "
             "rack-scale system is a tray."),
      Tr::tr("The programs that end in _perf are those of nccl-tests, or of rccl-tests for AMD "
             "GPUs. Read the column busbw of the last line. A pause needs a version that has the "
             "option -I, which times each iteration."),
      Tr::tr(
          "No such run may report a wrong value. In one over several sizes, busbw may not dip by "
          "over %1 as messages grow.")
          .arg(formatPercent(settings.get(setting::deepestDip))),
      Tr::tr("ib_write_bw and ib_write_lat are those of perftest. Start the same command on the "
             "receiver first, with its own NIC and GPU and without the host. Read the average "
             "bandwidth or latency."),
      Tr::tr(
          "$NIC0, $NIC1 and so on are a host's RDMA devices in the order of the rails. Where many "
          "pairs run at once, $NIC, $GPU and $PEER differ for each, and each needs a port (-p)."),
      Tr::tr("Under load, all other NICs run the random pairs of the congestion test.")};
  if (design.linksPerNic > 1) {
    terms << Tr::tr(
                 "Each NIC has %1 links. Where they are separate RDMA devices, run ib_write_bw on "
                 "all of them at once, and add the rates.")
                 .arg(design.linksPerNic);
  }
  if (design.family == GpuFamily::Other) {
    terms << Tr::tr(
        "The commands are those for NVIDIA's GPUs. For these, use their maker's "
        "programs with the same ranks and sizes.");
  }
  return terms;
}

QStringList assumedSetUp(const TestedDesign& design, const Settings& settings) {
  const LibraryOptions& library = design.library;
  QStringList terms{Tr::tr("The collective library is %1, with its defaults but for the variables "
                           "in each command.")
                        .arg(choiceTitle(nameOf(library.library)))};
  if (library.isHierarchical) {
    terms << Tr::tr(
        "Collectives that span rooms are split into one in each room and an exchange "
        "between rooms. The library needs a plug-in or schedule that does so.");
  }
  if (!design.hasFabric) return terms;
  terms << Tr::tr(
      "The library uses only the compute NICs. Where hosts have other RDMA devices, as for "
      "storage, list the compute ones in NCCL_IB_HCA.");
  terms << Tr::tr(
               "Load balancing on the switches: %1. Every port carries RDMA packets of %2 bytes.")
               .arg(choiceTitle(nameOf(design.routing.balancing)),
                    QString::number(settings.get(setting::mtu)));
  if (design.transport == Transport::Roce) {
    const int priority = settings.get(setting::trainingPriority);
    terms << Tr::tr(
                 "Switches and NICs trust DSCP, and put %1 into priority %2. Its congestion "
                 "control is %3, with the thresholds of the design report.")
                 .arg(QString::number(dscpOf(priority)), QString::number(priority),
                      choiceTitle(nameOf(settings.get(setting::congestion))));
  } else if (library.usesSharp) {
    terms << Tr::tr("The SHARP aggregation manager runs, and the library has its SHARP plug-in.");
  }
  return terms;
}

}  // namespace weft::report
