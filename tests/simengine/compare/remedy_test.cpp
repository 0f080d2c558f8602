#include "simengine/analysis/compare/remedy.h"

#include "model/editing/apply_settings.h"
#include "model/io/store/examples.h"
#include "simengine/analysis/acceptance/suite.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/compare/remedy_results.h"

namespace weft::test {

class RemedyTest : public QObject {
  Q_OBJECT

  static AcceptanceScore tested(const Scenario& scenario) {
    return scoreOf(*acceptanceOf(Study(scenario)), scenario.settings);
  }

 private slots:
  void everyExamplesBaselineIsSound_data() {
    QTest::addColumn<QString>("name");
    for (const QString& name : exampleNames()) QTest::newRow(qPrintable(name)) << name;
  }
  void everyExamplesBaselineIsSound() {
    QFETCH(QString, name);
    const Project project = exampleProject(name);
    const Study study(project.scenario(project.baseline));
    QCOMPARE(scoreOf(*acceptanceOf(study), study.settings()).passed, 6);
    for (const Finding& finding : study.evaluation().findings())
      QVERIFY2(finding.severity() == Severity::Note, qPrintable(finding.message()));
  }

  void theDefaultDesignPasses() {
    for (const int gpus : {32, 256, 1024})
      QCOMPARE(tested(sizedAs(QString("gpus=%1").arg(gpus))).passed, 6);
  }

  void everyFailedTestHasAFixThatPassesIt_data() {
    QTest::addColumn<QString>("settings");
    for (const char* settings :
         {"gpus=256 balancing=ecmp",
          "gpus=256 oversubscription=3 balancing=ecmp placement=scattered",
          "gpus=128 switch-ports=32 oversubscription=2", "gpus=256 spines=1 oversubscription=4",
          "gpus=128 wiring=rail-only", "gpus=128 transport=ib balancing=static"})
      QTest::newRow(settings) << QString(settings);
  }
  void everyFailedTestHasAFixThatPassesIt() {
    QFETCH(QString, settings);
    const Study study(sizedAs(settings + " model=llama-3.1-8b"));
    const AcceptanceScore before = scoreOf(*acceptanceOf(study), study.settings());
    QVERIFY(!before.failed.empty());
    for (const AcceptanceTest test : before.failed) {
      const auto remedy = remedyFor(study, test);
      QVERIFY2(remedy, qPrintable(nameOf(test)));
      Scenario fixed = study.scenario();
      remedy->applyTo(fixed);
      const AcceptanceScore after = tested(fixed);
      QCOMPARE(std::ranges::count(after.failed, test), 0);
      QVERIFY(after.passed > before.passed);
      QCOMPARE(remedy->testsPassed, after.passed);
      QCOMPARE(remedy->price.after.cost, Study(fixed).inventory().bom.cost);
    }
  }

  void aDrawingThatManagesOnlyItsServersIsCompleted() {
    Scenario scenario = exampleProject("whiteboard").scenario(0);
    std::erase_if(scenario.design.bundles, [&](const Bundle& bundle) {
      return bundle.network == Network::OutOfBand &&
             scenario.design.group(bundle.lower)->role == Role::Spine;
    });
    QCOMPARE(tested(scenario).passed, 5);
    const Remedy remedy = remedyFor(Study(scenario), AcceptanceTest::Recovery).value();
    QCOMPARE(remedyLabel(remedy), "Complete out-of-band");
    remedy.applyTo(scenario);
    QCOMPARE(tested(scenario).passed, 6);
  }

  void aFixWithoutPricesIsNotFree() {
    const Study study(sizedAs("gpus=128 switch-ports=32 oversubscription=2 currency=EUR"));
    const Outcome after = outcomeOf(Study(sizedAs("gpus=128 switch-ports=32 currency=EUR")));
    WEFT_CONTAINS(fixPriceText({outcomeOf(study), after}), "Cost: not all priced");
  }

  void aFixThatThePartsCannotDoSaysSo() {
    const auto priceText = [](const QString& settings) {
      const Study study(sizedAs("gpus=256 model=llama-3.1-8b accept-slowest=92% " + settings));
      return remedyPriceText(remedyFor(study, AcceptanceTest::Congestion).value());
    };
    WEFT_CONTAINS(priceText("switch-ports=64"), "not known to balance that way");
    QVERIFY(!priceText("balancing=ecmp").contains("not known"));
  }

  void whatNoSettingMendsHasNoFix() {
    const Study study(sizedAs("gpus=64 accept-latency-us=1"));
    QVERIFY(acceptanceOf(study)->of(AcceptanceTest::Latency).fails(study.settings()));
    QVERIFY(!remedyFor(study, AcceptanceTest::Latency));
    QVERIFY(!remedyFor(study, AcceptanceTest::Topology));
  }
};

WEFT_TEST(RemedyTest)

}  // namespace weft::test

#include "remedy_test.moc"
