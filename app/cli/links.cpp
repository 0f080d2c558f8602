#include <numeric>

#include <QJsonArray>

#include "app/cli/traffic_output.h"
#include "simengine/study/link_values.h"

namespace weft::cli {
namespace {

Answer runLinks(const Invocation& call) {
  const auto order = static_cast<std::size_t>(chosenOption<LinkQuantity>(call, "by"));
  const int top = countOption(call, "top", 1, std::numeric_limits<int>::max());
  const Scenario scenario = call.scenario();
  const Evaluation evaluation = evaluate(scenario);
  const Fabric& fabric = evaluation.inventory->fabric;
  for (const Finding& finding : evaluation.simulation->findings) {
    if (finding.severity() == Severity::Error) printError(finding.message());
  }
  std::vector<std::vector<float>> values;
  QStringList header{Tr::tr("Link")};
  for (int i = 0; i < allNames<LinkQuantity>().size(); ++i) {
    values.push_back(linkValues(evaluation, static_cast<LinkQuantity>(i)).ofLink);
    header << figureTitle(static_cast<LinkQuantity>(i));
  }
  std::vector<int> links(fabric.links.size());
  std::iota(links.begin(), links.end(), 0);
  if (call.has("link")) links = linksNamed(call.value("link"), fabric);
  if (!values[order].empty())
    std::ranges::stable_sort(links, std::greater(), [&](int link) { return values[order][link]; });
  links.resize(std::min(top, countOf(links)));

  Table table('l' + QString(countOf(values), 'r'));
  table.add(header);
  QJsonArray rows;
  QString traces;
  for (const int link : links) {
    QJsonObject row{{"lower", fabric.deviceName(fabric.links[link].lower.device)},
                    {"upper", fabric.deviceName(fabric.links[link].upper.device)},
                    {"gbps", inGbps(fabric.links[link].rate)}};
    QStringList cells{linkTitle(fabric, link)};
    for (int i = 0; i < countOf(values); ++i) {
      const auto figure = static_cast<LinkQuantity>(i);
      row[nameOf(figure)] = values[i].empty() ? QJsonValue() : QJsonValue(values[i][link]);
      cells << (values[i].empty() ? "–"
                                  : formatFigure(figure, values[i][link],
                                                 evaluation.inventory->bom.cost.currency()));
    }
    if (call.has("link") || call.has("trace")) {
      const QStringList sentences = traceLink(scenario, evaluation, link).sentences;
      row["traffic"] = QJsonArray::fromStringList(sentences);
      traces += '\n' + cells.front() + "\n  " + sentences.join("\n  ") + '\n';
    }
    rows.append(row);
    table.add(cells);
  }
  return {{{"links", rows}}, table.text() + traces};
}

const Registration linksCommand([] {
  return Command{
      "links",
      Tr::tr("List the links that are hottest, cost most or hold the job back."),
      {"PROJECT"},
      {{"by", Tr::tr("Sort by one of %1.").arg(allNames<LinkQuantity>().join(", ")), "FIGURE",
        "utilisation"},
       {"top", Tr::tr("How many to list."), "COUNT", "20"},
       {"trace", Tr::tr("Say whose traffic crosses each.")},
       {"link", Tr::tr("Trace only those between two devices, as in leaf-1,spine-2."), "A,B"}},
      runLinks};
});

}  // namespace
}  // namespace weft::cli
