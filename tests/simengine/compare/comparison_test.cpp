#include "model/editing/variants.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/differences.h"

namespace weft::test {

class ComparisonTest : public QObject {
  Q_OBJECT

  static constexpr auto design = "gpus=128 switch-ports=16 placement=scattered networks=compute ";

  static Outcome outcomeWith(const QString& more) {
    return outcomeOf(Study(sizedAs(design + more)));
  }

 private slots:
  void twoChangesShareTheDifferenceAsShapleyWould() {
    Project project = Project::of(sizedAs(design));
    addVariant(project, 0, "both", settingsOf("oversubscription=4 balancing=spray"));
    const Comparison comparison = compareVariants(project);
    const Outcome neither = outcomeWith("");
    const Outcome tapered = outcomeWith("oversubscription=4");
    const Outcome sprayed = outcomeWith("balancing=spray");
    const Outcome both = outcomeWith("oversubscription=4 balancing=spray");

    QCOMPARE(comparison.settings.size(), 2U);
    const std::vector<Cause>& causes = comparison.variants[1].causes;
    QCOMPARE(causes.size(), 2U);
    WEFT_NEAR(
        causes[0].time.value(),
        ((tapered.completion() - neither.completion()) + (both.completion() - sprayed.completion()))
                .value() /
            2,
        1e-9);
    WEFT_NEAR((causes[0].time + causes[1].time).value(),
              (both.completion() - neither.completion()).value(), 1e-9);
    QCOMPARE(causes[0].cost, both.cost - neither.cost);
    QCOMPARE(causes[1].cost, Money());

    Money lines;
    for (const BomDifference& line : comparison.variants[1].bom) lines += line.costChange;
    QCOMPARE(lines, both.cost - neither.cost);
  }

  void whatSettingsDoNotExplainIsPutDownToHandEdits() {
    Project project = Project::of(sizedAs(design));
    const int copy = addVariant(project, 0, "", {});
    project.variants[copy].design.group({"compute.spines"})->count /= 2;
    const Comparison comparison = compareVariants(project);
    QCOMPARE(comparison.variants[copy].causes.size(), 1U);
    QCOMPARE(causeTitle(comparison.variants[copy].causes[0]), "Edits by hand");
    WEFT_CONTAINS(comparisonSentence(comparison, copy), "B saves $");
  }

  void aDifferenceInsideTheSpreadIsSaidToBe() {
    const Outcome base{.training =
                           TrainingOutcome{.completion = Seconds(100), .spread = Seconds(3)}};
    const Outcome near{.training = TrainingOutcome{.completion = Seconds(102)}};
    const Outcome faster{.training = TrainingOutcome{.completion = Seconds(90)}};
    QCOMPARE(changeText(headline::jobTime, base, near, ChangeAs::Share),
             "+2.0 %, within the spread");
    QCOMPARE(toneOfChange(headline::jobTime, base, near), Tone::Plain);
    QCOMPARE(changeText(headline::jobTime, base, faster, ChangeAs::Share), "−10 %");
    QCOMPARE(toneOfChange(headline::jobTime, base, faster), Tone::Good);
  }

  void variantsThatTestAlikeAreTestedOnce() {
    Project project = Project::of(sizedAs("gpus=16 networks=compute"));
    addVariant(project, 0, "copy", {});
    const Study study(project.scenario(0));
    Comparison comparison = compareVariants(project, {study});
    addAcceptance(comparison);
    QVERIFY(comparison.variants[0].acceptance);
    QCOMPARE(study.known<Acceptance>(), comparison.variants[0].acceptance);
    QCOMPARE(comparison.variants[1].acceptance, comparison.variants[0].acceptance);
  }

  void variantsShareTheWorkloadAndKeepTheirBaseline() {
    Project project = Project::of(sizedAs("gpus=16"));
    WEFT_CONTAINS(errorOf([&] { addVariant(project, 0, "", settingsOf("tokens=1e9")); }),
                  "share tokens");
    addVariant(project, 0, "x", {});
    project.store(0, sizedAs("gpus=16 seed=9"));
    QCOMPARE(project.scenario(1).settings.stored().value("seed"), "9");
    project.baseline = addVariant(project, 0, "y", {});
    removeVariant(project, findVariant(project, "B"));
    QCOMPARE(project.variants[project.baseline].name, "C y");
    QCOMPARE(project.variants[addVariant(project, 0, "z", {})].name, "B z");
  }
};

WEFT_TEST(ComparisonTest)

}  // namespace weft::test

#include "comparison_test.moc"
