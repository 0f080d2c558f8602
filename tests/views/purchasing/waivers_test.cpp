#include "model/checks/waivers.h"

#include <QScopeGuard>

#include "model/core/language.h"
#include "model/editing/apply_settings.h"
#include "model/io/store/project_file.h"
#include "simengine/study/study.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class WaiversTest : public QObject {
  Q_OBJECT

  /// A version-1 project of 64 GPUs. Under each row's settings in turn, its findings were waived
  /// in English, Chinese or German.
  static Scenario legacyWith(const QString& settings) {
    Scenario scenario =
        loadProject(sourceFile("tests/views/purchasing/legacy-waivers.weft")).scenario(0);
    applySettings(scenario, settingsOf(settings));
    return scenario;
  }
  static Findings findingsIn(const Scenario& scenario) {
    return Study(scenario).evaluation().findings();
  }
  static bool holds(const Scenario& scenario, const Finding& finding) {
    return withWaivers({finding}, scenario).front().isWaived();
  }
  static Finding about(const char* code, const Value& value) {
    static constexpr std::array kinds{FindingKind{"a", Severity::Error, "%1", "%2"},
                                      FindingKind{"b", Severity::Error, "%1", "%2"}};
    return {std::ranges::find(kinds, QString(code), &FindingKind::code), {}, {value}};
  }

 private slots:
  void aWaiverIsForItsCodeSubjectAndTitle() {
    Scenario scenario;
    waiveFinding(scenario, about("a", Watts(40e3)), " Agreed ");
    QCOMPARE(withWaivers({about("a", Watts(40.01e3))}, scenario).front().waivedBecause, "Agreed");
    QVERIFY(!holds(scenario, about("a", Watts(40e6))));
    QVERIFY(!holds(scenario, about("a", Watts(41e3))));
    QVERIFY(!holds(scenario, about("b", Watts(40e3))));
    Finding other = about("a", Watts(40e3));
    other.arguments.push_back(Value::count(7));
    QVERIFY(holds(scenario, other));
    other.subject = {"compute.leaves"};
    QVERIFY(!holds(scenario, other));
  }

  void aFindingIsWordedWhenItIsShown() {
    const auto restore = qScopeGuard([before = QLocale()] {
      useLanguage("en_US");
      QLocale::setDefault(before);
    });
    const QString settings =
        "gpus=128 switch-ports=16 oversubscription=2 halls=2 room-kw=2 rack-kw=8.5";
    useLanguage("zh_CN");
    Scenario scenario = sizedAs(settings);
    const Findings madeInChinese = findingsIn(scenario);
    for (const Finding& finding : madeInChinese) waiveFinding(scenario, finding, "同意");
    useLanguage("en_US");
    QCOMPARE(findingOf(madeInChinese, "room-overloaded").title(), "Hall 1 is overloaded");
    QCOMPARE(findingOf(madeInChinese, "oversubscribed").title(), "Leaves are oversubscribed 2:1");
    QCOMPARE(findingOf(madeInChinese, "rack-overloaded").fixLabel(), "Allow 11.0 kW");
    useLanguage("de_DE");
    WEFT_CONTAINS(findingOf(madeInChinese, "rack-overloaded").title(), "8,50 kW");
    for (const Finding& finding : findingsIn(scenario))
      QVERIFY2(finding.isWaived(), qPrintable(finding.title()));
  }

  void legacyWaiversHold_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("codes");
    const auto add = [](const char* settings, const char* codes) {
      QTest::newRow(codes) << settings << codes;
    };
    add("gpus=16 rack-kw=8.5", "rack-overloaded out-of-memory");
    add("gpus=16 rack-units=6 rack-kg=100", "rack-overloaded");
    add("gpus=128 switch-ports=16 oversubscription=2.5 wiring=tor nics-per-server=4",
        "oversubscribed shared-nic single-point-of-failure no-room-to-grow");
    // These rows size anew, and two halls had a core room when the waivers were given.
    add("gpus=128 switch-ports=16 halls=2 core-room=yes room-kw=2 racks=2",
        "room-overloaded too-many-racks fewer-would-fit");
    add("storage-gbs=0.01 token-bytes=4000 checkpoint-minutes=20000",
        "storage-bound checkpoint-interval");
    add("nic-gbps=800 headroom-kb=1 vendor=ZTE",
        "headroom-too-small pcie-bound vendor-has-no-match");
    add("gpus=24 workload=serving serving-tp=8 serving-pp=2", "idle-serving-gpus no-gateway");
    add("gpus=128 job-gpus=64 other-jobs=busy:64 tenant-isolation=switches", "tenants-meet");
    add("gpus=72 tp=8 pp=4", "idle-gpus");
    add("gpus=72 server=nvidia-gb200-nvl72 cooling=air currency=EUR",
        "needs-liquid no-exchange-rate");
  }

  void legacyWaiversHold() {
    const QFETCH(QString, settings);
    const QFETCH(QString, codes);
    const Findings findings = findingsIn(legacyWith(settings));
    const QStringList waived = codes.split(' ');
    for (const QString& code : waived) QVERIFY2(codesOf(findings).contains(code), qPrintable(code));
    for (const Finding& finding : findings)
      QVERIFY2(finding.isWaived() || !waived.contains(finding.code()), qPrintable(finding.title()));
  }

  void aLegacyWaiverLapsesOrIsReplaced() {
    QVERIFY(!findingOf(findingsIn(legacyWith("gpus=16 rack-kw=9")), "rack-overloaded").isWaived());
    const Scenario stored = legacyWith("gpus=16 rack-kw=8.5");
    const Finding overload = findingOf(findingsIn(stored), "rack-overloaded");
    Scenario again = stored;
    waiveFinding(again, overload, "A second feed");
    QCOMPARE(again.waivers.size(), stored.waivers.size());
    QCOMPARE(withWaivers({overload}, again).front().waivedBecause, "A second feed");
    Scenario reopened = stored;
    waiveFinding(reopened, overload, {});
    QVERIFY(!holds(reopened, overload));
  }

  void legacyNamesAndNumbersHoldAsTheyWereShown() {
    const std::vector<std::pair<QString, Value>> cases{{"spine", "Spines"},
                                                       {"Spines", "Spines"},
                                                       {"400", "400G-leaf"},
                                                       {"3", "Hall 3"},
                                                       {"a|b", "a|b"},
                                                       {"1024", Value::count(1024)},
                                                       {"0.25", Value::share(25e-4)},
                                                       {"2.50", Seconds(9000)},
                                                       {"1.5", Metres(1500)},
                                                       {"1200", Watts(1.2e6)}};
    for (const auto& [stored, value] : cases) {
      Scenario scenario;
      scenario.waivers = {
          {.code = "a", .values = stored.split('|'), .reason = "Agreed", .isLegacy = true}};
      QVERIFY2(holds(scenario, about("a", value)), qPrintable(stored));
      QVERIFY(!holds(scenario, about("a", "leaf")));
    }
  }
};

WEFT_TEST(WaiversTest)

}  // namespace weft::test

#include "waivers_test.moc"
