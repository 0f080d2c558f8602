#include "views/results/acceptance/test_results.h"

#include <QJsonArray>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/check_text.h"
#include "views/results/acceptance/procedure_results.h"
#include "views/results/as_json.h"
#include "views/results/failures/failure_results.h"

namespace weft {
namespace {

QStringList congestionNotes(const TestResult& result) {
  for (const TestCheck& check : result.checks) {
    const auto* loss = std::get_if<checked::NeighbourLoss>(&check.subject);
    if (loss == nullptr) continue;
    return {loss->areTenantsReal
                ? Tr::tr("The job's GPUs send in random pairs while the other jobs' run incasts.")
                : Tr::tr("Every second server is taken to belong to another tenant, which runs "
                         "incasts.")};
  }
  return {};
}

QStringList collectiveNotes(const TestResult& result) {
  constexpr double leastNamedDrop = 0.1;
  if (result.checks.empty()) return {};
  QStringList notes{
      Tr::tr("Each figure is a share of what the same servers would reach with perfect "
             "switches, where that share is least.")};
  const auto& scopes = std::get<checked::CollectiveSpeed>(result.checks.front().subject).rates;
  for (int i = 1; i < countOf(scopes); ++i) {
    QStringList drops;
    for (const TestCheck& check : result.checks) {
      const auto& speed = std::get<checked::CollectiveSpeed>(check.subject);
      const ByteRate before = speed.rates[i - 1].busBandwidth;
      const ByteRate after = speed.rates[i].busBandwidth;
      if (after < before * (1 - leastNamedDrop))
        drops << messageTitle(speed.message) + " −" + formatPercent(1 - after / before);
    }
    if (drops.isEmpty()) continue;
    notes << Tr::tr("Bus bandwidth drops from %1 to %2: %3.")
                 .arg(testScopeTitle(scopes[i - 1].scope), testScopeTitle(scopes[i].scope),
                      drops.join(", "));
  }
  return notes;
}

QStringList notesOnMethod(const Acceptance& acceptance, AcceptanceTest test) {
  switch (test) {
    case AcceptanceTest::Topology:
    case AcceptanceTest::Bandwidth:
      return {};
    case AcceptanceTest::Congestion:
      return congestionNotes(acceptance.of(test));
    case AcceptanceTest::Latency:
      if (!acceptance.design.hasFabric) return {};
      return {Tr::tr("Under load, every NIC sends at line rate to another drawn at random.")};
    case AcceptanceTest::Collectives:
      return collectiveNotes(acceptance.of(test));
    case AcceptanceTest::Recovery:
      if (acceptance.ranking.failures.empty()) return {};
      return {rankingNote(acceptance.ranking, acceptance.design.scenario.settings)};
  }
  return {};
}

/// A check has no field for what does not apply to it.
QJsonArray withoutNullFields(const QJsonArray& rows) {
  QJsonArray kept;
  for (const auto& row : rows) {
    QJsonObject object = row.toObject();
    for (const QString& key : object.keys()) {
      if (object.value(key).isNull()) object.remove(key);
    }
    kept << object;
  }
  return kept;
}

}  // namespace

QString numberedTestTitle(AcceptanceTest test) {
  return QString::number(testNumber(test)) + ". " + testTitle(test);
}

QString testVerdict(const Acceptance& acceptance, AcceptanceTest test, const Settings& settings) {
  const TestResult& result = acceptance.of(test);
  const TestCheck* worst = result.worstFailed(settings);
  if (worst == nullptr) {
    if (!result.hasNetwork)
      return Tr::tr("No two servers are connected, so there is no network to test.");
    return result.checks.empty() ? Tr::tr("The design has nothing that this test could measure.")
                                 : Tr::tr("Every figure is within its limit.");
  }
  return Tr::tr("%1: %2, against a limit of %3. %4")
      .arg(checkTitle(*worst), checkValue(*worst).text(),
           Value::in(worst->unit, worst->limit(settings)).text(),
           causeText(*worst, acceptance.design))
      .trimmed();
}

QStringList testNotes(const Acceptance& acceptance, AcceptanceTest test) {
  QStringList notes = notesOnMethod(acceptance, test);
  if (acceptance.design.seedUse == SeedUse::Sparing && test != AcceptanceTest::Topology &&
      test != AcceptanceTest::Recovery)
    notes << Tr::tr("At this size, one hash seed is run. Set hash-seeds for the median of more.");
  return notes;
}

Table checkTable(const Acceptance& acceptance, AcceptanceTest test, const Settings& settings) {
  Table table{.columns = {{Tr::tr("Figure"), "title"},
                          {Tr::tr("Predicted")},
                          {Tr::tr("Limit")},
                          {Tr::tr("Result"), "passed"},
                          {QString(), "detail"}},
              .key = "figures"};
  for (const char* key : {"code", "value", "text", "at_least", "at_most", "setting", "cause"})
    table.columns.push_back(Column::field(key));
  for (const TestCheck& check : acceptance.of(test).checks) {
    const bool passes = check.passes(settings);
    const std::optional<double> limit = check.limit(settings);
    const auto limitIf = [&](Bound bound) {
      return valueForPrograms(check.unit, check.bound == bound ? limit : std::nullopt);
    };
    const QString detail = checkDetail(check, acceptance.design);
    table.add({checkTitle(check),
               checkValue(check),
               checkLimit(check, settings),
               {Value::yesNo(passes).shownAs(limit ? passText(passes) : QString()),
                passes ? Tone::Good : Tone::Bad},
               {detail, Tone::Muted, detail},
               check.code,
               valueForPrograms(check.unit, check.value),
               checkValue(check).text(),
               limitIf(Bound::AtLeast),
               limitIf(Bound::AtMost),
               check.threshold != nullptr ? Value(check.threshold->key) : Value(),
               passes ? Value() : Value(causeText(check, acceptance.design))},
              countOf(table.rows));
  }
  return table;
}

Table allChecksTable(const Acceptance& acceptance, const Settings& settings) {
  Table all;
  for (const AcceptanceTest test : allAcceptanceTests) {
    Table own = checkTable(acceptance, test, settings).forPeople();
    own.columns.back().isShown = false;
    own = own.forPeople();
    all.columns = own.columns;
    if (!own.rows.empty()) all.addGroup({testTitle(test)});
    all.rows.insert(all.rows.end(), own.rows.begin(), own.rows.end());
  }
  return all;
}

Section acceptanceInFull(const Acceptance& acceptance, const Settings& settings) {
  Section section;
  for (const TestResult& result : acceptance.tests) {
    section.add(Heading{numberedTestTitle(result.test) + ": " + outcomeText(result, settings)});
    section.add(checkTable(acceptance, result.test, settings));
    QStringList sentences = testNotes(acceptance, result.test);
    if (!result.passes(settings)) sentences.prepend(testVerdict(acceptance, result.test, settings));
    section.add(Bullets{sentences});
  }
  const Metric score = acceptanceMetric(acceptance, settings);
  section.add(Paragraph{score.text() + ": " + score.note});
  return section;
}

QJsonObject acceptanceJson(const Acceptance& acceptance, const Settings& settings) {
  const TestedDesign& design = acceptance.design;
  QJsonObject json = scoreJson(acceptance, settings);
  QJsonArray tests = json.take("tests").toArray();
  for (int i = 0; i < countOf(acceptance.tests); ++i) {
    const TestResult& result = acceptance.tests[i];
    const Table checks = checkTable(acceptance, result.test, settings);
    const Table procedures = procedureTable(result, design, settings);
    QJsonObject test = tests[i].toObject();
    test["verdict"] = testVerdict(acceptance, result.test, settings);
    test["notes"] = QJsonArray::fromStringList(testNotes(acceptance, result.test));
    test[checks.key] = withoutNullFields(asJson(checks));
    test[procedures.key] = asJson(procedures);
    tests[i] = test;
  }
  json["tests"] = tests;
  const Table ranking = rankingTable(acceptance.ranking, design.scenario, *design.inventory);
  json[ranking.key] = asJson(ranking);
  return json;
}

}  // namespace weft
