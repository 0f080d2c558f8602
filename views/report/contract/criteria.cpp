#include "views/report/contract/criteria.h"

#include <QStringList>

#include "model/checks/simulation/acceptance.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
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
          "within its limit. Each expected value was predicted by simulating the design, and its "
          "limit allows a tolerance of %2. Counts have no tolerance.")
          .arg(clusterHeadline(source.inventory()),
               formatPercent(settings.get(setting::acceptTolerance)))});
  if (const AcceptanceScore score = scoreOf(acceptance, settings); !score.passesAll()) {
    section.add(
        Callout{Tr::tr("The design itself does not pass every test"),
                Tr::tr("Against the project's thresholds, %1. A cluster that meets the values "
                       "below shares these weaknesses.")
                    .arg(failedText(score))});
  }
  section.add(Bullets{{
      Tr::tr("Run each test on an otherwise idle cluster, unless it names a load. Where paths are "
             "hashed, take the median of %1 runs.")
          .arg(settings.get(setting::hashSeeds)),
      Tr::tr(
          "The programs that end in _perf are those of nccl-tests, or of rccl-tests for AMD GPUs. "
          "Read the column busbw. The file hosts lists the servers in order."),
      Tr::tr(
          "No such run may report a wrong value, or dip by over %1 as messages grow from 128 MiB.")
          .arg(formatPercent(settings.get(setting::deepestDip))),
      Tr::tr("ib_write_bw and ib_write_lat are those of perftest. Start the same command on the "
             "receiver first, with its own NIC and GPU and without the host. Read the average "
             "bandwidth or latency."),
      Tr::tr(
          "$NIC0, $NIC1 and so on are a server's RDMA devices in the order of the rails. Where "
          "many "
          "pairs run at once, $NIC, $GPU and $PEER differ for each, and each needs a port (-p)."),
  }});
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
  if (!result.passes(settings))
    section.add(Paragraph{Tr::tr("The design fails this test. %1").arg(verdict), true});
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
