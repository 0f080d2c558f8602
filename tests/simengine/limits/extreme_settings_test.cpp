#include <cmath>

#include <QRegularExpression>

#include "model/core/limits.h"
#include "model/editing/apply_settings.h"
#include "simengine/study/study.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"
#include "views/results/compare/scoreboard.h"

namespace weft::test {
namespace {

/// Empty if the figures and the words about them are all numbers.
QString flawIn(const Scenario& scenario) {
  static const QRegularExpression noNumber(R"(\b(nan|inf)\b|∞)",
                                           QRegularExpression::CaseInsensitiveOption);
  const Evaluation evaluation = Study(scenario).evaluation();
  for (const Metric& metric : scoreboard(evaluation, scenario.settings)) {
    const double value = metric.value.number().value_or(0);
    const QString words = metric.text() + ' ' + metric.note;
    if (!std::isfinite(value) || value < 0 || words.contains(noNumber))
      return metric.title + ": " + words;
  }
  for (const Finding& finding : evaluation.findings()) {
    if (finding.message().contains(noNumber)) return finding.message();
  }
  if (const TrainingResult* training = evaluation.training())
    return training->step > Seconds() && std::isfinite(training->mfu) ? "" : "no step time";
  return evaluation.findings().empty() ? "neither figures nor a finding" : "";
}

}  // namespace

class ExtremeSettingsTest : public QObject {
  Q_OBJECT

 private slots:
  void everyValueGivesAMessageOrFiniteFigures() {
    const Scenario small = sizedAs("gpus=32 switch-ports=16 model=llama-3.1-8b");
    // The largest of these are minutes of real work.
    const QStringList growWithTheValue{"gpus", "servers"};
    QStringList flaws;
    int evaluated = 0;
    for (const SettingSpec* spec : allSettings()) {
      QStringList values{"0", "-1", "1e300", "99999999999", "nan", "inf", "-inf", "many"};
      if (spec->kind == ValueKind::Text) values = QStringList{"0", "many", QString(2000, 'x')};
      if (spec->most > spec->least) {
        values << QString::number(spec->least, 'g', 15);
        if (!growWithTheValue.contains(spec->key)) values << QString::number(spec->most, 'g', 15);
      }
      values << spec->choices;
      values.removeDuplicates();
      for (const QString& value : values) {
        errorOf([&] {
          Scenario scenario = small;
          applySettings(scenario, {{spec->key, value}});
          if (const QString flaw = flawIn(scenario); !flaw.isEmpty())
            flaws << QString("%1=%2: %3").arg(spec->key, value, flaw);
          ++evaluated;
        });
      }
    }
    QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join('\n')));
    QVERIFY(evaluated > countOf(allSettings()));
  }

  void tooManyFlowsAreRefusedBeforeAnyIsRouted() {
    const Testbed bed("gpus=32 switch-ports=16 balancing=ecmp qps=128");
    const std::vector<TrafficFlow> flows(limit::flows / 128 + 1, {0, 31, Bytes(1e6)});
    WEFT_CONTAINS(errorOf([&] { std::ignore = bed.send(flows); }),
                  "8,388,736 flows, counting each queue pair; the limit is 8,388,608");
  }
};

WEFT_TEST(ExtremeSettingsTest)

}  // namespace weft::test

#include "extreme_settings_test.moc"
