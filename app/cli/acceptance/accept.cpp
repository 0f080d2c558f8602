#include <memory>

#include <QJsonArray>
#include <QJsonObject>

#include "app/cli/acceptance/failure_output.h"
#include "app/cli/command.h"
#include "model/core/tr.h"
#include "model/editing/drills.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/results/acceptance/acceptance_score.h"

namespace weft::cli {
namespace {

QJsonObject testFigureJson(const TestCheck& figure, const Settings& settings) {
  QJsonObject json{{"code", figure.code},     {"title", figure.title},
                   {"value", figure.value},   {"text", formatInUnit(figure.unit, figure.value)},
                   {"detail", figure.detail}, {"passed", figure.passes(settings)}};
  if (const auto limit = figure.limit(settings))
    json[figure.bound == Bound::AtLeast ? "at_least" : "at_most"] = *limit;
  if (figure.threshold != nullptr) json["setting"] = figure.threshold->key;
  if (!figure.passes(settings)) json["cause"] = figure.cause;
  return json;
}

void addTestDetails(QJsonObject& json, const TestResult& result, const Settings& settings) {
  QJsonArray figures;
  for (const TestCheck& figure : result.figures) figures << testFigureJson(figure, settings);
  QJsonArray procedures;
  for (const Procedure& procedure : result.procedures) {
    procedures << QJsonObject{{"title", procedure.title},
                              {"command", procedure.command},
                              {"expected", procedure.expected},
                              {"limit", procedure.limit(settings)}};
  }
  json["verdict"] = result.verdict(settings);
  json["figures"] = figures;
  json["notes"] = QJsonArray::fromStringList(result.notes);
  json["on_delivery"] = procedures;
}

QString testText(const TestResult& result, const Settings& settings) {
  Table table("lrlll");
  for (const TestCheck& figure : result.figures) {
    table.add({"  " + figure.title, formatInUnit(figure.unit, figure.value),
               figure.limitText(settings), figure.passes(settings) ? QString() : passText(false),
               figure.detail});
  }
  QStringList sentences = result.notes;
  if (!result.passes(settings) || result.figures.empty())
    sentences.prepend(result.verdict(settings));
  QString text = QString::number(static_cast<int>(result.test) + 1) + ". " +
                 testTitle(result.test) + ": " + passText(result.passes(settings)) + '\n' +
                 table.text();
  for (const QString& sentence : sentences) text += "  " + sentence + '\n';
  return text + '\n';
}

Answer runAccept(const Invocation& call) {
  const Scenario scenario = call.scenario();
  const Settings& settings = scenario.settings;
  if (hasDrill(scenario)) printError(Tr::tr("The tests leave out the failures in force."));
  int tenthsShown = -1;
  AcceptanceTest shown = AcceptanceTest::Topology;
  const Acceptance acceptance = runAcceptanceTests(
      scenario, {std::make_shared<const Inventory>(takeInventory(scenario))}, {},
      [&](double share, AcceptanceTest test) {
        const auto tenths = static_cast<int>(share * 10);
        if (tenths == tenthsShown && test == shown) return;
        tenthsShown = tenths;
        shown = test;
        printError(QString::number(qRound(share * 100)) + "% " + testTitle(test));
      });

  Answer answer{scoreJson(acceptance, settings)};
  QJsonArray tests = answer.json["tests"].toArray();
  for (int i = 0; i < countOf(acceptance.tests); ++i) {
    QJsonObject test = tests[i].toObject();
    addTestDetails(test, acceptance.tests[i], settings);
    tests[i] = test;
    answer.text += testText(acceptance.tests[i], settings);
  }
  answer.json["tests"] = tests;
  answer.json["single_failures"] = rankingJson(acceptance.ranking);
  const AcceptanceScore profile = scoreOf(acceptance, settings);
  answer.text += profile.figure + ": " + profile.note() + '\n';
  if (!profile.passesAll()) answer.exitCode = ExitCode::FoundErrors;
  return answer;
}

const Registration acceptCommand([] {
  return Command{"accept",
                 Tr::tr("Run the six acceptance tests; exit with 1 if one fails."),
                 {"PROJECT"},
                 {},
                 runAccept};
});

}  // namespace
}  // namespace weft::cli
