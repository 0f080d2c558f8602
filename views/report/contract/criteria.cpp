#include "views/report/contract/criteria.h"

#include <QStringList>

#include "model/checks/simulation/acceptance.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/own_error.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/report/contract/conditions.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/procedure_results.h"
#include "views/results/acceptance/test_results.h"

namespace weft::report {
namespace {

Section termsSection(const Source& source, const Acceptance& acceptance) {
  const Settings& settings = source.settings();
  Section section{"terms", Tr::tr("Terms")};
  section.add(Paragraph{
      Tr::tr(
          "These criteria apply to %1. The cluster is accepted when every measurement below is "
          "within its limit. Each expected value was predicted by simulating the design. Its limit "
          "allows a tolerance of %2, or more where the prediction is less certain than that. "
          "Counts "
          "have no tolerance.")
          .arg(clusterHeadline(source.inventory()),
               formatPercent(settings.get(setting::acceptTolerance)))});
  section.add(Paragraph{
      Tr::tr("The limits allow for the error of the prediction: %1 for one pair of NICs, %2 for "
             "many pairs and for "
             "collectives from 1 GB (%3 on rack-scale systems), and %4 for smaller ones and for a "
             "pair in a host. Latencies and recovery times were not "
             "compared with measurements, and may be %5 longer. Where paths are hashed, this is "
             "counted from the worst of the simulated runs.")
          .arg(wholeShare(own_error::onePair), wholeShare(own_error::largeTransfers),
               wholeShare(own_error::acrossTrays), wholeShare(own_error::smallCollectives),
               wholeShare(1 / (1 - own_error::unchecked) - 1))});
  if (const AcceptanceScore score = scoreOf(acceptance, settings); !score.passesAll()) {
    section.add(
        Callout{Tr::tr("The design itself does not pass every test"),
                Tr::tr("Against the project's thresholds, %1. A cluster that meets the values "
                       "below shares these weaknesses.")
                    .arg(failedText(score))});
  }
  section.add(Bullets{howToRun(acceptance.design, settings)});
  section.add(Heading{Tr::tr("What the predictions assume")});
  section.add(Bullets{assumedSetUp(acceptance.design, settings)});
  return section;
}

Section criteriaSection(const Acceptance& acceptance, const TestResult& result,
                        const Settings& settings) {
  Section section{nameOf(result.test), numberedTestTitle(result.test)};
  const QString verdict = testVerdict(acceptance, result.test, settings);
  if (result.procedures.empty()) {
    section.add(Paragraph{verdict});
    return section;
  }
  section.add(procedureTable(result, acceptance.design, settings));
  if (result.fails(settings)) {
    section.add(Paragraph{Tr::tr("The design fails this test. %1").arg(verdict), true});
  } else if (!result.canRun()) {
    section.add(Paragraph{verdict, true});
  }
  return section;
}

Section signaturesSection() {
  Section section{"signatures", Tr::tr("Signatures")};
  Table table{.columns = {QString(), Tr::tr("Name"), Tr::tr("Date"), Tr::tr("Signature")}};
  for (const QString& party : {Tr::tr("For the buyer"), Tr::tr("For the supplier")})
    table.add({party, QString(), QString(), QString()});
  section.add(std::move(table));
  return section;
}

}  // namespace

Report acceptanceCriteria(const Source& source) {
  if (source.inventory().counts.gpus == 0) throw NotApplicable(Tr::tr(refusal::noServersToTest));
  const auto acceptance = acceptanceOf(source.study(), source.cancel());
  Report report{coverOf(source, Tr::tr("Acceptance criteria")),
                source.settings().get(setting::paper),
                {Chapter::of(termsSection(source, *acceptance))}};
  for (const TestResult& result : acceptance->tests)
    report.chapters.push_back(Chapter::of(criteriaSection(*acceptance, result, source.settings())));
  report.chapters.push_back(Chapter::of(signaturesSection()));
  return report;
}

}  // namespace weft::report
