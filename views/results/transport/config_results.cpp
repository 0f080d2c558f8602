#include "views/results/transport/config_results.h"

#include <cmath>

#include <QLocale>

#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "views/results/transport/transport_names.h"

namespace weft {
namespace {

QString headroomText(const TransportConfig& config) {
  if (config.fixedHeadroom) return formatBytes(*config.fixedHeadroom);
  return Tr::tr("By cable, up to %1")
      .arg(formatBytes(Bytes(config.neededHeadroom[config.neediestLink])));
}

QString classesText(const TransportConfig& config) {
  QStringList classes{Tr::tr("Training %1").arg(config.trainingPriority)};
  if (config.storagePriority) classes << Tr::tr("storage %1").arg(*config.storagePriority);
  if (config.hasNotificationClass) classes << Tr::tr("notifications %1").arg(notificationPriority);
  return classes.join(", ");
}

/// Those that the scheme does not use have no title.
Metrics thresholdMetrics(const TransportConfig& config) {
  const auto ifMarked = [&](const QString& title) {
    return config.scheme == Scheme::Dcqcn ? title : QString();
  };
  const auto ifPaused = [&](const QString& title) { return config.usesPfc() ? title : QString(); };
  const Bytes headroom(std::ceil(config.headroomOn(config.neediestLink).value()));
  return {{"kmin_bytes", ifMarked(Tr::tr("ECN Kmin")), config.marking.kmin,
           Tr::tr("where marking begins")},
          {"kmax_bytes", ifMarked(Tr::tr("ECN Kmax")), config.marking.kmax,
           Tr::tr("beyond it, every packet is marked")},
          {"pmax", ifMarked(Tr::tr("ECN Pmax")), Value::share(config.marking.pmax),
           Tr::tr("marked at Kmax")},
          {"xoff_bytes", ifPaused(Tr::tr("PFC Xoff")), Bytes(std::floor(config.xoff.value())),
           Tr::tr("where an input pauses")},
          {"headroom_bytes", ifPaused(Tr::tr("Headroom of a port")),
           Value(headroom).shownAs(headroomText(config))}};
}

Metrics scoreMetrics(const TuningScore& score) {
  return {
      {"settled_throughput", Tr::tr("Throughput, settled"), Value::share(score.settledThroughput)},
      {"onset_throughput", Tr::tr("Throughput, first %1").arg(formatDuration(plottedOnset)),
       Value::share(score.onsetThroughput)},
      {"paused_share", Tr::tr("Paused, settled"), Value::share(score.pausedShare)},
      {"queue_delay_s", Tr::tr("Queue delay, settled"), score.queueDelay}};
}

Metrics keyedInside(const QString& object, Metrics metrics) {
  for (Metric& metric : metrics) {
    if (!metric.key.isEmpty()) metric.key.prepend(object + '.');
  }
  return metrics;
}

/// One column of the tuner's table.
Metrics tunedMetrics(const TransportConfig& config, const TuningScore& score) {
  Metrics metrics = thresholdMetrics(config);
  metrics.push_back({{},
                     Tr::tr("Headroom covers every cable"),
                     Value::yesNo(config.shortfallOn(config.neediestLink) == 0)});
  for (const Metric& metric : scoreMetrics(score)) metrics.push_back(metric);
  return metrics;
}

Metrics tunedFields(const QString& object, const TransportConfig& config,
                    const TuningScore& score) {
  Metrics fields = configMetrics(config, object);
  for (const Metric& metric : keyedInside(object, scoreMetrics(score))) fields.push_back(metric);
  for (Metric& metric : fields) metric.title.clear();
  return fields;
}

}  // namespace

Metrics configMetrics(const TransportConfig& config, const QString& object) {
  Metrics metrics = thresholdMetrics(config);
  metrics.insert(metrics.begin(),
                 Metric{"scheme", Tr::tr("Transport"), Value::term(config.scheme, schemeTitle)});
  if (config.usesPfc()) metrics.push_back({{}, Tr::tr("Priorities"), classesText(config)});
  const Value size = config.buffer.size;
  metrics.push_back(
      {"buffer_bytes", Tr::tr("Switch buffer"),
       config.isBufferEstimated ? size.shownAs(Tr::tr("%1 (estimate)").arg(size.text())) : size});
  metrics.push_back(field("buffer_is_estimate", Value::yesNo(config.isBufferEstimated)));
  if (config.usesPfc())
    metrics.push_back({{}, Tr::tr("Of that, headroom"), config.buffer.headroom});
  metrics.push_back({"round_trip_s", Tr::tr("Round trip"), config.roundTrip});
  return keyedInside(object, std::move(metrics));
}

QString tuningSentence(const Tuning& tuning) {
  QStringList counts;
  for (const int senders : tuning.senders) counts << formatCount(senders);
  return Tr::tr(
             "Tuned for incasts of %1 senders; each result is the worst of them. It is a starting "
             "point, to be validated on the hardware.")
      .arg(textLocale().createSeparatedList(counts));
}

Table tuningTable(const Tuning& tuning) {
  const Metrics before = tunedMetrics(tuning.before, tuning.scoreBefore);
  const Metrics after = tunedMetrics(tuning.after, tuning.scoreAfter);
  Table table{.columns = {Tr::tr("Tuning"), Tr::tr("Before"), Tr::tr("After")}};
  for (int i = 0; i < countOf(before); ++i)
    table.add({before[i].title, before[i].value, after[i].value});
  return table;
}

Section tuningSection(const Tuning& tuning) {
  Section section;
  section.add(tunedFields("before", tuning.before, tuning.scoreBefore));
  section.add(tunedFields("after", tuning.after, tuning.scoreAfter));
  section.add(tuningTable(tuning));
  section.add(Paragraph{tuningSentence(tuning)});
  return section;
}

}  // namespace weft
