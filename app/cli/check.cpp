#include "app/cli/project_edit.h"
#include "model/checks/waivers.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "views/results/purchasing/finding_results.h"

namespace weft::cli {
namespace {

/// Those with the code, and with the subject if one is given. There is at least one.
Findings findingsNamed(const Scenario& scenario, const QString& code, const QString& subject) {
  Findings findings = Study(scenario).evaluation().findings();
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.code() != code || (!subject.isEmpty() && finding.subject.text != subject);
  });
  if (findings.empty())
    throw InputError(Tr::tr("The design has no such finding as \"%1\".").arg(code.left(60)));
  return findings;
}

void waiveOrReopen(const Invocation& call, Scenario& scenario) {
  const bool waives = call.has("waive");
  if (waives && call.value("reason").trimmed().isEmpty())
    throw InputError(Tr::tr("A waiver needs a --reason."));
  for (const Finding& finding :
       findingsNamed(scenario, call.value(waives ? "waive" : "reopen"), call.value("subject")))
    waiveFinding(scenario, finding, waives ? call.value("reason") : QString());
}

Answer runCheck(const Invocation& call) {
  if (call.has("waive") || call.has("reopen"))
    editProject(call, [&](Scenario& stored) { waiveOrReopen(call, stored); });
  const Findings findings = call.study().evaluation().findings();
  Answer answer = Answer::of({.items = {findingListing(findings)}});
  if (findings.empty()) answer.text = Tr::tr("No findings.") + '\n';
  if (hasErrors(findings)) answer.exitCode = ExitCode::FoundErrors;
  return answer;
}

const Registration checkCommand([] {
  return Command{"check",
                 Tr::tr("List the findings; exit with 1 if one is an error that was not waived."),
                 {"PROJECT"},
                 {{QStringList{"waive", "accept"},
                   Tr::tr("Waive the findings with this code, and save the project."), "CODE"},
                  {"reason", Tr::tr("Why they are waived."), "TEXT"},
                  {"reopen", Tr::tr("Take a waiver back, and save the project."), "CODE"},
                  {"subject", Tr::tr("Act only on the finding about this group or bundle."), "ID"}},
                 runCheck};
});

}  // namespace
}  // namespace weft::cli
