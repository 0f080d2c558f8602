#include "simengine/analysis/audit/shortfall.h"

#include "model/core/format.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

bool isAbout(double value, double target) {
  return std::abs(value / target - 1) < 0.15;
}

QStringList causesByExperiment(const Shortfall& shortfall, const CancelToken& cancel) {
  const auto explains = [&](const std::vector<std::pair<const SettingSpec*, QString>>& changes) {
    Settings trial = shortfall.settings;
    for (const auto& [spec, value] : changes) trial.set(*spec, value);
    const double share =
        shortfall.predictor.times(trial, {shortfall.row.size}, cancel)[0] / shortfall.row.time;
    return isAbout(share, 1) && std::abs(share - 1) < (1 - shortfall.share) / 2;
  };
  QStringList causes;
  if (explains({{&setting::balancing, "ecmp"}, {&setting::queuePairs, "1"}})) {
    causes << Tr::tr(
        "Hash collisions: plain ECMP with one queue pair gives about the measured time. Check that "
        "adaptive "
        "routing is on, or raise NCCL_IB_QPS_PER_CONNECTION.");
  }
  if (explains({{&setting::mtu, "1024"}})) {
    causes << Tr::tr(
        "A small MTU: 1,024 bytes give about the measured time. Check active_mtu with "
        "ibv_devinfo.");
  }
  return causes;
}

}  // namespace

QStringList causesOfShortfall(const Shortfall& shortfall, const CancelToken& cancel) {
  QStringList causes;
  if (shortfall.isOtherGpu)
    causes << Tr::tr("The design has other GPUs than the run, and perhaps faster NICs.");
  if (shortfall.predictor.servers() == 1) {
    return causes << Tr::tr(
               "The run stays inside one server, so it is not the network. Check NVLink with "
               "nvidia-smi nvlink -s.");
  }
  if (shortfall.log.socketLine > 0) {
    causes << Tr::tr(
                  "NCCL sends over TCP sockets, not RDMA (line %1). Check NCCL_IB_HCA, and that "
                  "the container sees the NICs.")
                  .arg(shortfall.log.socketLine);
  } else if (shortfall.log.noGpuDirectLine > 0) {
    causes << Tr::tr(
                  "Data goes through host memory, without GPUDirect RDMA (line %1). Check "
                  "nvidia-peermem and PCIe ACS.")
                  .arg(shortfall.log.noGpuDirectLine);
  }
  causes << causesByExperiment(shortfall, cancel);
  const int nics = shortfall.predictor.nicsPerServer();
  if (isAbout(shortfall.share, 0.5)) {
    causes << Tr::tr(
        "Half the bandwidth: one link or PCIe slot at half its speed holds back every rank. Import "
        "ibnetdiscover "
        "to find a slow link, and check LnkSta with lspci -vv.");
  }
  if (nics > 2 && isAbout(shortfall.share, 1.0 / nics)) {
    causes << Tr::tr(
                  "The bandwidth of one NIC, where each server has %1: check NCCL_IB_HCA and the "
                  "topology file.")
                  .arg(nics);
  }
  const double inPlace = shortfall.row.inPlaceTime / shortfall.row.time;
  if (inPlace > 0 && !isAbout(inPlace, 1)) {
    causes << Tr::tr(
                  "The in-place and out-of-place times differ by %1, so something varies: other "
                  "jobs, or a flapping link.")
                  .arg(formatPercent(std::abs(inPlace - 1)));
  }
  if (shortfall.row.size < Bytes(0x1p28)) {
    causes << Tr::tr("The largest message is only %1, where latency still counts. Run up to 8 GiB.")
                  .arg(formatBytes(shortfall.row.size));
  }
  return causes << Tr::tr(
             "One slow server, link or miswired rail sets the pace for all. Halve the node list "
             "until the shortfall goes, and compare the wiring with the design.");
}

}  // namespace weft
