#include "app/cli/command.h"
#include "model/core/tr.h"
#include "model/editing/drills.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/test_results.h"

namespace weft::cli {
namespace {

Answer runAccept(const Invocation& call) {
  const Study study = call.study();
  const Settings& settings = study.settings();
  if (hasDrill(study.scenario())) printError(Tr::tr("The tests leave out the failures in force."));
  int tenthsShown = -1;
  AcceptanceTest shown = AcceptanceTest::Topology;
  const auto acceptance = acceptanceOf(study, {}, [&](double share, AcceptanceTest test) {
    const auto tenths = static_cast<int>(share * 10);
    if (tenths == tenthsShown && test == shown) return;
    tenthsShown = tenths;
    shown = test;
    printError(QString::number(qRound(share * 100)) + "% " + testTitle(test));
  });
  if (!scoreOf(*acceptance, settings).failed.empty())
    printError(Tr::tr("\"weft-cli fix PROJECT --tests\" prices what would pass the failed tests."));
  return {acceptanceJson(*acceptance, settings), asText(acceptanceInFull(*acceptance, settings)),
          scoreOf(*acceptance, settings).passesAll() ? ExitCode::Answered : ExitCode::FoundErrors};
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
