#include "views/results/transport/transport_charts.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

Axis sinceStart() {
  return {Tr::tr("Time since the start"), Unit::Time};
}

template <class Sampled>
Series overTime(const QString& name, const PortHistory& history, Sampled PortSample::*sampled,
                std::optional<Hue> hue = {}) {
  Series series{.name = name, .style = Series::Style::Line, .hue = hue};
  for (const PortSample& sample : history.samples)
    series.points.push_back({sample.time.value(), (sample.*sampled).value()});
  return series;
}

Series thresholdSeries(const QString& name, Hue hue) {
  return {.name = name, .style = Series::Style::Dashed, .hue = hue};
}

/// For the queue at which senders are held back.
Series fullQueueSeries(const TransportConfig& config) {
  return thresholdSeries(
      config.scheme == Scheme::UltraEthernet ? Tr::tr("Trimming") : Tr::tr("Pauses"), Hue::Bad);
}

}  // namespace

Chart incastQueueChart(const TransportAnalysis& analysis) {
  XyPlot plot{sinceStart(),
              {Tr::tr("Queue"), Unit::Size},
              {overTime(Tr::tr("Queue"), analysis.onset, &PortSample::queue)}};
  const auto addLevel = [&](Series series, Bytes level) {
    series.points = {{0, level.value()}, {plottedOnset.value(), level.value()}};
    plot.series.push_back(std::move(series));
  };
  const TransportConfig& config = analysis.config;
  if (config.scheme == Scheme::Dcqcn)
    addLevel(thresholdSeries("Kmax", Hue::Muted), config.marking.kmax);
  addLevel(fullQueueSeries(config), config.portWith(analysis.senders, config.portRate).fullAt);
  return {"incast", Tr::tr("The queue over time"), plot,
          Tr::tr("The queue at a port when %1 senders start at once. The table below "
                 "has the same incast once it has settled.")
              .arg(formatCount(analysis.senders))};
}

Chart incastRatesChart(const TransportAnalysis& analysis) {
  return {"incast-rates", Tr::tr("The rates over time"),
          XyPlot{sinceStart(),
                 {Tr::tr("Rate"), Unit::BitsPerSecond},
                 {overTime(Tr::tr("Each sender"), analysis.onset, &PortSample::senderRate),
                  overTime(Tr::tr("The port"), analysis.onset, &PortSample::portRate)}}};
}

Chart envelopeChart(const TransportAnalysis& analysis) {
  Series peak{Tr::tr("Settled peak")};
  Series held = fullQueueSeries(analysis.config);
  Series buffer = thresholdSeries(Tr::tr("Buffer"), Hue::Muted);
  for (const IncastOutcome& outcome : analysis.envelope.bySenders) {
    const double senders = outcome.senders;
    peak.points.push_back({senders, outcome.settled.peakQueue.value()});
    held.points.push_back({senders, outcome.holdsBackAt.value()});
    buffer.points.push_back(
        {senders, std::max(analysis.config.buffer.shared(), outcome.holdsBackAt).value()});
  }
  return {"envelope", Tr::tr("The queue by senders"),
          XyPlot{{.title = Tr::tr("Senders"), .unit = Unit::Count, .logBase = 2},
                 {.title = Tr::tr("Queue"), .unit = Unit::Size, .logBase = 10},
                 {peak, held, buffer}}};
}

Chart tuningChart(const Tuning& tuning, int senders) {
  const auto portRate = [&](const QString& name, const TransportConfig& config, Hue hue) {
    return overTime(name, config.onset(senders, plottedOnset), &PortSample::portRate, hue);
  };
  return {"tuning", Tr::tr("The incast before and after tuning"),
          XyPlot{sinceStart(),
                 {Tr::tr("The port's rate"), Unit::BitsPerSecond},
                 {portRate(Tr::tr("Before"), tuning.before, Hue::Muted),
                  portRate(Tr::tr("After"), tuning.after, Hue::Accent)}}};
}

}  // namespace weft
