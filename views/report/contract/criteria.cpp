#include "views/report/contract/criteria.h"

#include <QStringList>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/acceptance/acceptance_score.h"

namespace weft::report {
namespace {

Section termsChapter(const Source& source, const Acceptance& acceptance) {
  const Settings& settings = source.settings();
  Section chapter{"terms", Tr::tr("Terms")};
  section.add(Paragraph{
      Tr::tr(
          "These criteria apply to %1. The cluster is accepted when every measurement below is "
          "within its limit. Each expected value was predicted by simulating the design, and its "
          "limit allows a tolerance of %2. Counts have no tolerance.")
          .arg(clusterHeadline(source.inventory()),
               formatPercent(settings.get(setting::acceptTolerance)))});
  if (const AcceptanceScore profile = scoreOf(acceptance, settings); !profile.passesAll()) {
    section.add(
        Callout{Tr::tr("The design itself does not pass every test"),
                Tr::tr("Against the project's thresholds, %1. A cluster that meets the values "
                       "below shares these weaknesses.")
                    .arg(profile.failures)});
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

Section criteriaChapter(const TestResult& result, const Settings& settings) {
  const QString number = QString::number(static_cast<int>(result.test) + 1);
  Section chapter{nameOf(result.test), number + ". " + testTitle(result.test)};
  if (result.procedures.empty()) {
    section.add(Paragraph{result.verdict(settings)});
    return section;
  }
  Table table{"llrrl",
              {QString(), Tr::tr("Measurement and command"), Tr::tr("Expected"), Tr::tr("Limit"),
               Tr::tr("Measured")}};
  for (int i = 0; i < countOf(result.procedures); ++i) {
    const Procedure& procedure = result.procedures[i];
    const QString sign = procedure.bound == Bound::None      ? "= "
                         : procedure.bound == Bound::AtLeast ? "≥ "
                                                             : "≤ ";
    table.add({number + '.' + QString::number(i + 1), procedure.title + '\n' + procedure.command,
               formatInUnit(procedure.unit, procedure.expected),
               sign + formatInUnit(procedure.unit, procedure.limit(settings)), QString()});
  }
  section.add(std::move(table));
  if (!result.passes(settings))
    section.add(
        Paragraph{Tr::tr("The design fails this test. %1").arg(result.verdict(settings)), true});
  return section;
}

Section signaturesChapter() {
  Section chapter{"signatures", Tr::tr("Signatures")};
  Table table{"llll", {QString(), Tr::tr("Name"), Tr::tr("Date"), Tr::tr("Signature")}};
  for (const QString& party : {Tr::tr("For the buyer"), Tr::tr("For the supplier")})
    table.add({party, QString(), QString(), QString()});
  section.add(std::move(table));
  return section;
}

}  // namespace

Report acceptanceCriteria(const Source& source) {
  if (source.inventory().counts.gpus == 0)
    throw NotApplicable(Tr::tr("There are no servers to test yet."));
  const auto acceptance = acceptanceOf(source.scenario(), source.evaluation(), source.cancel());
  Report report{coverOf(source, Tr::tr("Acceptance criteria")),
                source.settings().get(setting::paper),
                {termsChapter(source, *acceptance)}};
  for (const TestResult& result : acceptance->tests)
    report.sections.push_back(criteriaChapter(result, source.settings()));
  report.sections.push_back(signaturesChapter());
  return report;
}

}  // namespace weft::report
