#include "tests/simengine/audit/simulated_counters.h"

#include <set>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "model/io/import/design_plan.h"
#include "simengine/analysis/traffic/benchmark.h"
#include "simengine/network/cluster.h"
#include "tests/support/scenarios.h"

namespace weft::test {
namespace {

constexpr int recordedSteps = 48;
constexpr double sampleSeconds = 0.5;
constexpr double computeSeconds = 1;
constexpr double exchangeSeconds = 0.5;
constexpr double troubledCapacity = 0.25;
constexpr double recordingStart = 1.75e9;

/// Of the port that a directed link leaves by.
struct PortState {
  double depth = 0;
  double pausesReceived = 0;
  double pausesSent = 0;
  double marks = 0;
  double drops = 0;
};

const CableEnd& senderOn(const CablePlan& plan, int directed) {
  const PlanCable& cable = plan.cables[directed / 2];
  return directed == upwards(directed / 2) ? cable.lower : cable.upper;
}

/// What each port adds in a second of exchange while the trouble lasts.
std::vector<PortState> troubleRates(const CablePlan& plan, const std::vector<double>& busy,
                                    Trouble trouble, int link) {
  std::vector<PortState> rates(busy.size());
  if (trouble == Trouble::LossyLink) rates[downwards(link)].drops = 200;
  if (trouble == Trouble::LossyLink || trouble == Trouble::SlowLoader) return rates;
  const auto pause = [&](int directed) {
    rates[directed].pausesReceived = rates[reversed(directed)].pausesSent = 5000;
    rates[directed].depth = 1e6;
  };
  const int blocked = trouble == Trouble::SlowLink ? upwards(link) : downwards(link);
  rates[blocked] = {.depth = 1e6, .marks = 1e5};
  if (trouble == Trouble::SlowReceiver) pause(blocked);
  std::set<int> pausing{senderOn(plan, blocked).device};
  for (int hop = 0; hop < 2; ++hop) {
    const std::set<int> front = pausing;
    for (int directed = 0; directed < countOf(busy); ++directed) {
      const int sender = senderOn(plan, directed).device;
      if (busy[directed] == 0 || !front.contains(senderOn(plan, reversed(directed)).device) ||
          front.contains(sender))
        continue;
      if (directed == reversed(blocked)) continue;
      pause(directed);
      if (!*plan.devices[sender].isServer) pausing.insert(sender);
    }
  }
  return rates;
}

}  // namespace

SimulatedCluster::SimulatedCluster(const QString& settings) : scenario(sizedAs(settings)) {
  const Study study(scenario);
  const Inventory& inventory = study.inventory();
  plan = planOf(scenario, inventory);
  busySeconds_ = benchmarkCollective(study, {Op::AllToAll, Algorithm::Direct, {gigabytes(1)}})
                     .loads.busySeconds;
  busySeconds_.resize(2 * plan.cables.size());
  const double busiest = std::ranges::max(busySeconds_);
  for (double& seconds : busySeconds_) seconds *= exchangeSeconds / busiest;
}

Recording SimulatedCluster::record(Trouble trouble, int link, int seed, double clockSkew) const {
  Random random(seed);
  const std::vector<PortState> rates = troubleRates(plan, busySeconds_, trouble, link);
  const double troubledExchange =
      std::max(exchangeSeconds, busySeconds_[upwards(link)] / troubledCapacity);
  Recording recording{
      "timestamp,device,port,SAI_QUEUE_STAT_CURR_OCCUPANCY_BYTES,SAI_PORT_STAT_PFC_3_RX_PKTS,tx_"
      "prio3_pause,"
      "SAI_PORT_STAT_ECN_MARKED_PACKETS,rx_discards_phy\n",
      "step,timestamp,step_time_ms\n"};
  std::vector<PortState> ports(busySeconds_.size());
  double now = 0;
  double nextSample = 0;
  const auto pass = [&](double seconds, bool exchanges, bool isTroubled) {
    for (const double end = now + seconds; now < end;) {
      const double slice = std::min(end, nextSample) - now;
      now = std::min(end, nextSample);
      for (int i = 0; i < countOf(ports); ++i) {
        const PortState extra = isTroubled ? rates[i] : PortState();
        const double load = exchanges ? busySeconds_[i] / seconds * (0.5 + random.fraction()) : 0;
        const double strayPause = load * random.fraction() > 0.95 ? 1 : 0;
        PortState& port = ports[i];
        port = {2e4 * load + extra.depth,
                port.pausesReceived + extra.pausesReceived * slice + strayPause,
                port.pausesSent + extra.pausesSent * slice,
                port.marks + (1000 * load + extra.marks) * slice, port.drops + extra.drops * slice};
        const CableEnd& place = senderOn(plan, i);
        if (now < nextSample || *plan.devices[place.device].isServer) continue;
        recording.counters +=
            QString::asprintf("%.1f,%s,%s,%.0f,%.0f,%.0f,%.0f,%.0f\n", recordingStart + now,
                              qPrintable(plan.devices[place.device].name), qPrintable(place.port),
                              port.depth, port.pausesReceived, port.pausesSent, port.marks,
                              port.drops)
                .toUtf8();
      }
      if (now >= nextSample) nextSample += sampleSeconds;
    }
  };
  std::vector<int> troubled(recordedSteps);
  std::fill_n(troubled.begin(), 7, 1);
  random.shuffle(troubled);
  for (int step = 0; step < recordedSteps; ++step) {
    const double start = now;
    const bool waitsForData = troubled[step] == 1 && trouble == Trouble::SlowLoader;
    const bool isCongested = troubled[step] == 1 && !waitsForData;
    pass(computeSeconds * (1 + 0.02 * random.fraction()) + (waitsForData ? 1.5 : 0), false, false);
    pass(isCongested ? troubledExchange : exchangeSeconds, true, isCongested);
    recording.steps += QString::asprintf("%d,%.3f,%.0f\n", step, recordingStart + now + clockSkew,
                                         (now - start) * 1000)
                           .toUtf8();
  }
  return recording;
}

}  // namespace weft::test
