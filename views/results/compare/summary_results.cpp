#include "views/results/compare/summary_results.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/compare/outcome_json.h"
#include "views/results/compare/scoreboard.h"

namespace weft {
namespace {

Metric tierMetric(const QString& key, const QString& title, int devices, int linksUp = 0) {
  return {.key = key,
          .title = devices > 0 ? title : QString(),
          .value = Value::count(devices),
          .note = linksUp > 0 ? Tr::tr("links up: %1").arg(formatCount(linksUp)) : QString()};
}

Metrics summaryFields(const Evaluation& evaluation, const Outcome& outcome) {
  Metrics fields = outcomeFields(outcome);
  // Here a design without hardware costs nothing: it is empty, and was not refused.
  fields.push_back(field(headline::cost.spec().key, outcome.cost));
  if (!evaluation.simulation) {
    std::erase_if(fields, [](const Metric& metric) {
      return std::ranges::any_of(headlines(), [&](const Headline* headline) {
        return headline->part() == OutcomePart::Training && metric.key == headline->spec().key;
      });
    });
    return fields;
  }
  const TrainingResult* training = evaluation.training();
  fields.push_back(
      field("gpus_used", training != nullptr ? Value::count(training->job.gpus()) : Value()));
  if (const ServingResult* serving = evaluation.serving())
    fields.push_back(field("ttft_s", serving->atDemand.ttft.median));
  return fields;
}

}  // namespace

Metrics sizeMetrics(const Inventory& inventory) {
  const Counts& counts = inventory.counts;
  return {{.key = "gpus", .title = Tr::tr("GPUs"), .value = Value::count(counts.gpus)},
          tierMetric("servers", Tr::tr("Servers"), counts.servers, counts.serverLinks),
          tierMetric("leaves", Tr::tr("Leaves"), counts.leaves, counts.leafSpineLinks),
          tierMetric("spines", Tr::tr("Spines"), counts.spines, counts.spineCoreLinks),
          tierMetric("cores", Tr::tr("Cores"), counts.cores),
          tierMetric("rooms", Tr::tr("Rooms"), inventory.facility.rooms),
          field("hosts", Value::count(counts.hosts)),
          field("server_links", Value::count(counts.serverLinks)),
          field("leaf_spine_links", Value::count(counts.leafSpineLinks)),
          field("spine_core_links", Value::count(counts.spineCoreLinks))};
}

Section summaryOf(const Evaluation& evaluation, const Settings& settings,
                  const std::optional<Metric>& acceptance) {
  const Outcome outcome = outcomeOf(evaluation, settings);
  Metrics scores;
  for (const Headline* headline : tiledHeadlines(settings)) {
    if (!evaluation.simulation && headline->part() != OutcomePart::Hardware) continue;
    scores.push_back(tileMetric(*headline, outcome, evaluation, settings));
    scores.back().key.clear();  // summaryFields() says which fields there are
  }
  if (outcome.training) {
    scores.push_back(headline::fabricLoss.metric(headline::fabricLoss.valueIn(outcome)));
    scores.back().key.clear();
  }
  if (evaluation.simulation) scores.push_back(checksMetric(evaluation));
  if (acceptance) scores.push_back(*acceptance);
  Section section;
  section.add(Paragraph{settings.get(setting::name)});
  section.add(std::move(scores));
  section.add(sizeMetrics(*evaluation.inventory));
  section.add(summaryFields(evaluation, outcome));
  return section;
}

}  // namespace weft
