#include <numeric>

#include <QJsonArray>

#include "app/cli/traffic_output.h"
#include "model/core/error.h"
#include "views/results/traffic/link_results.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/training/link_trace_results.h"
#include "views/results/training/moment_results.h"

namespace weft::cli {
namespace {

void addTraces(Answer& answer, const Study& study, const Table& table) {
  QJsonArray rows = asJson(table);
  for (int i = 0; i < countOf(table.rows); ++i) {
    const int link = table.rows[i].id;
    const QStringList sentences = traceSentences(traceLink(study, link));
    QJsonObject row = rows[i].toObject();
    row["traffic"] = QJsonArray::fromStringList(sentences);
    rows[i] = row;
    answer.text +=
        '\n' + linkTitle(study.inventory().fabric, link) + "\n  " + sentences.join("\n  ") + '\n';
  }
  answer.json[table.key] = rows;
}

Answer linksAtMoment(const Invocation& call, const Evaluation& evaluation, int top) {
  const double share = countOption(call, "at", 0, 100) / 100.0;
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) throw InputError(Tr::tr("No training job runs, so there is no step."));
  if (call.has("link") || call.has("trace"))
    throw InputError(Tr::tr("--at cannot be combined with --link or --trace."));
  const std::vector<StepMoment> moments = momentsOf(*training);
  const StepMoment& moment = momentAt(moments, share);
  Section section;
  section.add(Heading{momentTitle(moment)});
  section.add(momentTable(evaluation.inventory->fabric, *training, moment, top));
  return Answer::of(section);
}

Answer runLinks(const Invocation& call) {
  const auto order = chosenOption<LinkQuantity>(call, "by");
  const int top = countOption(call, "top", 1, std::numeric_limits<int>::max());
  const Study study = call.study();
  const Evaluation evaluation = study.evaluation();
  const Fabric& fabric = evaluation.inventory->fabric;
  for (const Finding& found : evaluation.simulation->findings) {
    if (found.severity() == Severity::Error) printError(found.message());
  }
  if (call.has("at")) return linksAtMoment(call, evaluation, top);
  std::vector<int> links(fabric.links.size());
  std::iota(links.begin(), links.end(), 0);
  if (call.has("link")) links = linksNamed(call.value("link"), fabric);
  const Table table = linkTable(evaluation, std::move(links), order, top);

  Section section;
  addFailuresNote(section, study.scenario());
  section.add(table);
  Answer answer = Answer::of(section);
  if (call.has("link") || call.has("trace")) addTraces(answer, study, table);
  return answer;
}

const Registration linksCommand([] {
  return Command{
      "links",
      Tr::tr("List the links that are hottest, cost most or hold the job back."),
      {"PROJECT"},
      {{"by", Tr::tr("Sort by one of %1.").arg(allNames<LinkQuantity>().join(", ")), "FIGURE",
        "utilisation"},
       {"top", Tr::tr("How many to list."), "COUNT", "20"},
       {"at", Tr::tr("List the fullest links when this much of a step has passed."), "PERCENT"},
       {"trace", Tr::tr("Say whose traffic crosses each.")},
       {"link", Tr::tr("Trace only those between two devices, as in leaf-1,spine-2."), "A,B"}},
      runLinks};
});

}  // namespace
}  // namespace weft::cli
