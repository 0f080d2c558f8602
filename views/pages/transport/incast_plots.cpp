#include "views/pages/transport/incast_plots.h"

#include <QLocale>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/style/theme.h"

namespace weft {
namespace {

using Style = PlotSeries::Style;

PlotAxis sinceStart() {
  return {Tr::tr("Time since the start"),
          [](double time) { return Tr::tr("%1 ms").arg(QLocale().toString(time * 1e3, 'g', 3)); }};
}

PlotAxis bytesAxis(const QString& title, int logBase = 0) {
  return {title, [](double bytes) { return formatBytes(Bytes(bytes)); }, logBase};
}

PlotAxis rateAxis(const QString& title) {
  return {title, [](double rate) { return formatBitRate(BitRate(rate)); }};
}

template <class Figure>
PlotSeries overTime(const QString& name, const PortHistory& history, Figure PortSample::*figure,
                    QColor colour = {}) {
  PlotSeries series{name, {}, Style::Line, colour};
  for (const PortSample& sample : history.samples)
    series.points.push_back({sample.time.value(), (sample.*figure).value()});
  return series;
}

}  // namespace

PlotContent queuePlot(const TransportAnalysis& study) {
  PlotContent content{sinceStart(),
                      bytesAxis(Tr::tr("Queue")),
                      {overTime(Tr::tr("Queue"), study.onset, &PortSample::queue)}};
  const auto addLevel = [&](const QString& name, Bytes level, QColor colour) {
    content.series.push_back(
        {name, {{0, level.value()}, {plottedOnset.value(), level.value()}}, Style::Dashed, colour});
  };
  const TransportConfig& config = study.config;
  if (config.scheme == Scheme::Dcqcn) addLevel("Kmax", config.marking.kmax, theme().muted);
  addLevel(config.scheme == Scheme::UltraEthernet ? Tr::tr("Trimming") : Tr::tr("Pauses"),
           config.portWith(study.senders, config.portRate).fullAt, theme().bad);
  return content;
}

PlotContent ratePlot(const TransportAnalysis& study) {
  return {sinceStart(),
          rateAxis(Tr::tr("Rate")),
          {overTime(Tr::tr("Each sender"), study.onset, &PortSample::senderRate),
           overTime(Tr::tr("The port"), study.onset, &PortSample::portRate)}};
}

PlotContent envelopePlot(const TransportAnalysis& study) {
  PlotSeries peak{Tr::tr("Settled peak")};
  PlotSeries held{
      study.config.scheme == Scheme::UltraEthernet ? Tr::tr("Trimming") : Tr::tr("Pauses"),
      {},
      Style::Dashed,
      theme().bad};
  PlotSeries buffer{Tr::tr("Buffer"), {}, Style::Dashed, theme().muted};
  for (const IncastOutcome& outcome : study.envelope.bySenders) {
    const double senders = outcome.senders;
    peak.points.push_back({senders, outcome.settled.peakQueue.value()});
    held.points.push_back({senders, outcome.holdsBackAt.value()});
    buffer.points.push_back(
        {senders, std::max(study.config.buffer.shared(), outcome.holdsBackAt).value()});
  }
  return {{Tr::tr("Senders"), [](double senders) { return formatCount(std::llround(senders)); }, 2},
          bytesAxis(Tr::tr("Queue"), 10),
          {peak, held, buffer}};
}

PlotContent tuningPlot(const PortHistory& before, const PortHistory& after) {
  return {sinceStart(),
          rateAxis(Tr::tr("The port's rate")),
          {overTime(Tr::tr("Before"), before, &PortSample::portRate, theme().muted),
           overTime(Tr::tr("After"), after, &PortSample::portRate, theme().accent)}};
}

}  // namespace weft
