#include <QRegularExpression>

#include "model/catalog/blueprint.h"
#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/language.h"
#include "tests/cli/exports/export_folder.h"

namespace weft::test {

/// What a customer reads, as Poppler finds it in the documents of the examples.
class ReportWordingTest : public QObject {
  Q_OBJECT

  static void openExample(const ExportFolder& folder, const QString& example) {
    QCOMPARE(
        folder.cli("new p.weft --force --set report-language=en --example " + example).exitCode, 0);
  }

  static QStringList pagesOf(const ExportFolder& folder, const QString& format,
                             const QString& options = {}) {
    return folder.readBack("d.pdf", "--as " + format + ' ' + options)
        .value("pages")
        .toVariant()
        .toStringList();
  }

  static QStringList found(const QString& text, const QString& pattern) {
    QStringList hits;
    for (const auto& hit : QRegularExpression(pattern).globalMatch(text)) hits << hit.captured();
    hits.removeDuplicates();
    return hits;
  }

  /// Keys and ids that are also plain English, or the names of devices, are left out.
  static QStringList wordsOfTheTool(const QString& text) {
    QStringList hits = found(
        text,
        R"(Weft|weft-cli|[Vv]ariant|[Bb]aseline|[Bb]lueprint|\b[Ss]ettings?\b|stand-in|)"
        R"(\b(Say|Set|Enter|Click|Mend) |parts editor|Nor do they|left out of the fit|)"
        R"(hash seeds|\b(oob|frontend)-[a-z-]*[a-z](?![a-z\d…-])|%\d|\d (min|s) (sooner|longer))");
    for (const Blueprint& blueprint : blueprints()) {
      if (blueprint.id.contains('-') && text.contains(blueprint.id)) hits << blueprint.id;
    }
    const QStringList plainEnglish{"micro-batch"};
    for (const SettingSpec* spec : allSettings()) {
      const QString key = spec->key;
      if (key.contains('-') && !plainEnglish.contains(key))
        hits << found(text, "(?<![\\w-])" + key + "(?![\\w-])");
    }
    return hits;
  }

 private slots:
  void cleanup() { useLanguage("en_US"); }

  void noWordOfTheToolReachesTheCustomer_data() {
    QTest::addColumn<QString>("example");
    for (const char* example :
         {"one-rack", "two-vendors", "1024-gpus", "ascend-indonesia", "nvl72-growth"})
      QTest::newRow(example) << example;
  }
  void noWordOfTheToolReachesTheCustomer() {
    constexpr int leastWordsOnPage = 60;
    QFETCH(const QString, example);
    const ExportFolder folder(emptyScenario());
    openExample(folder, example);
    const QStringList pages = pagesOf(folder, "pdf");
    QVERIFY(pages.size() > 5);
    QCOMPARE(wordsOfTheTool(pages.join(' ')).join(" | "), "");
    for (const QString& page : pages.mid(1))
      QVERIFY2(page.count(' ') > leastWordsOnPage, qPrintable(page));
  }

  void findingsAreWordedForTheCustomer() {
    const ExportFolder folder(sizedAs("gpus=64 rack-kw=100 model=mixtral-8x7b"));
    const QString window = folder.cli("check p.weft").out;
    WEFT_CONTAINS(window, "Say how the site is cooled");
    WEFT_CONTAINS(window, "set expert-imbalance");
    const QString report = pagesOf(folder, "pdf").join(' ');
    WEFT_CONTAINS(report, "Racks are too hot for air alone");
    QCOMPARE(wordsOfTheTool(report).join(" | "), "");
  }

  void theBuyerIsToldTheArchitectureAndWhatIsUnchecked() {
    const ExportFolder folder(emptyScenario());
    openExample(folder, "ascend-indonesia");
    const QStringList brief = pagesOf(folder, "brief");
    QVERIFY(brief.size() >= 2 && brief.size() <= 4);
    const QString text = brief.join(' ');
    WEFT_CONTAINS(text, blueprintNamed("huawei-ascend").title);
    WEFT_CONTAINS(text, "Job time on the Huawei Ascend 910B has not been checked");
    WEFT_CONTAINS(text, "estimates, to be confirmed before an order");
    const QStringList decision = pagesOf(folder, "decision");
    QCOMPARE(decision.size(), 1);
    WEFT_CONTAINS(decision.front(), "Whole cost over 5 years");
    QCOMPARE(wordsOfTheTool(text + decision.front() + pagesOf(folder, "acceptance").join(' '))
                 .join(" | "),
             "");
    QVERIFY(!pagesOf(folder, "brief", "--set leave-out=comparison").join(' ').contains("H3C"));
  }

  void theAuthorsWordsHideNoFailure() {
    const ExportFolder folder(
        sizedAs("gpus=64 switch-ports=16 transport=ib recommendation=Splendid"));
    const auto summary = [&](const QString& options) {
      return pagesOf(folder, "brief", options).value(0);
    };
    QCOMPARE(found(summary({}), "Splendid|can be built|Do not order"), QStringList{"Splendid"});
    WEFT_CONTAINS(summary("--set oversubscription=4"), "Splendid Do not order");
    QCOMPARE(folder.cli("variant p.weft --add --set oversubscription=4").exitCode, 0);
    for (const QString& page : {summary({}), pagesOf(folder, "decision").value(0)})
      WEFT_CONTAINS(page, "Splendid “B 4:1” is ruled out (Fails: ");
  }

  void theDocumentsShowTheSameAmountForEachNetwork() {
    const ExportFolder folder(sizedAs("gpus=64 networks=compute,frontend"));
    const QRegularExpression bar(R"(Front end network (\$[\d.]+ [kM]))");
    const QString amount = bar.match(pagesOf(folder, "brief").join(' ')).captured(1);
    const QString report = pagesOf(folder, "pdf").join(' ');
    QCOMPARE(bar.match(report).captured(1), amount);
    const QString subtotal =
        QRegularExpression(R"(Part Ordering code.*?Front end network.*?Subtotal \$([\d,.]+))")
            .match(report)
            .captured(1);
    QCOMPARE(formatMoney(Money::fromAmount(QLocale(QLocale::English).toDouble(subtotal))), amount);
  }

  void theReportNamesTheFirmAndKnowsOfQuotedFreight() {
    const ExportFolder folder(sizedAs("gpus=16 networks=compute firm=Northfield"));
    const QStringList pages = pagesOf(folder, "pdf");
    WEFT_CONTAINS(pages.value(0), "Northfield");
    WEFT_CONTAINS(pages.join(' '), "without tax, freight or duty");
    QCOMPARE(folder.cli("quote p.weft --line Freight --price 900").exitCode, 0);
    WEFT_CONTAINS(pagesOf(folder, "pdf").join(' '), "only where the bill lists them");
  }

  void whatIsUnknownIsNotPrintedAsAFigure() {
    const ExportFolder folder(sizedAs("gpus=16 workload=serving model=deepseek-v3 currency=EUR"));
    const QString brief = pagesOf(folder, "brief").join(' ');
    WEFT_CONTAINS(brief, "have no price yet");
    QCOMPARE(found(brief, "EUR 0|Tokens a second"), QStringList());
    QCOMPARE(found(pagesOf(folder, "pdf").join(' '), "Tokens a second"), QStringList());
  }

  void figuresOfServingSayWhatTheyAssume() {
    const ExportFolder folder(sizedAs("gpus=16 model=llama-3.1-8b workload=either"));
    QCOMPARE(folder.cli("variant p.weft --add --set transport=ib").exitCode, 0);
    const QString report = pagesOf(folder, "pdf").join(' ');
    for (const char* words : {"by turns, and not at the same time", "First token (TTFT) · p95",
                              "within targets of 2.00 s to the first token"})
      WEFT_CONTAINS(report, words);
    WEFT_CONTAINS(pagesOf(folder, "decision").value(0), "Users at once");
    QVERIFY(!pagesOf(folder, "brief", "--set workload=serving").join(' ').contains("by turns"));
  }

  void hallsAreMeasuredFromTheCoreRoom() {
    const ExportFolder folder(sizedAs("gpus=256 halls=4 room-distance-m=300"));
    WEFT_CONTAINS(pagesOf(folder, "brief").join(' '), "4 halls, each 300 m from a core room");
  }

  void whatIsBoughtEarlyIsTheDifferenceFromNoGrowth() {
    const QString design = "gpus=256 switch-ports=64 networks=compute ";
    const QJsonObject alone = ExportFolder(sizedAs(design)).cli("summary p.weft --json").json();
    const ExportFolder folder(sizedAs(design + "grow-to=1024"));
    const double early = folder.cli("summary p.weft --json").json().value("cost").toDouble() -
                         alone["cost"].toDouble();
    const QString text = pagesOf(folder, "brief").join(' ');
    // 8 leaves with 32 uplinks fill 4 spines of 64 ports, and 32 leaves fill 16.
    WEFT_CONTAINS(text, "buys 16 spines, where today's GPUs alone would need 4");
    WEFT_CONTAINS(text, "costs " + formatMoney(Money::fromAmount(early)) + " more");
  }

  void heatmapsAreComparedOnlyWhereSomeOptionHasHarm() {
    const ExportFolder folder(emptyScenario());
    openExample(folder, "1024-gpus");  // its variant B hashes a scattered job over a thin fabric
    WEFT_CONTAINS(folder.text("r.html"), "on one scale");
    openExample(folder, "ascend-indonesia");
    const QString sound = folder.text("r.html");
    WEFT_CONTAINS(sound, "The options compared");
    QVERIFY(!sound.contains("on one scale"));
  }

  void aChineseReportComesFromAnEnglishSession() {
    const ExportFolder folder(emptyScenario());
    openExample(folder, "ascend-indonesia");
    const QString chinese = "--set report-language=zh --set name=项目";
    QString text = pagesOf(folder, "pdf", "--set report-language=zh").join(' ');
    WEFT_CONTAINS(
        pagesOf(folder, "decision", "--set report-language=zh --set name=Summary").value(0),
        "Summary");
    for (const char* word : {"模型", "恢复时间", "印度尼西亚", "光模块", "亿"})
      WEFT_CONTAINS(text, word);
    // Names of devices and products, and the terms that Chinese engineers write in English.
    text.remove(QRegularExpression(
        R"([a-z-]+[- ]\d+|[a-z-]+…|\b(token|[Aa]ll-[a-z-]+|Reduce-scatter|incast|gather|reduce|scatter)\b)"));
    QCOMPARE(found(text, R"((?<![A-Za-z])[a-z]{4,})").join(' '), "");
    WEFT_CONTAINS(QString(QJsonDocument(folder.readBack("b.xlsx", chinese)).toJson()), "光模块");
    for (const char* format : {"csv", "cables", "slurm"})
      QCOMPARE(folder.text("f.txt", chinese + " --as " + format),
               folder.text("g.txt", QString("--set name=项目 --as ") + format));
    WEFT_CONTAINS(folder.cli("export p.weft f.svg --figure none " + chinese).error,
                  "The report has no figure");
  }

  void everyPartOfTheCatalogHasItsChineseName() {
    useLanguage("zh_CN");
    const Scenario scenario = emptyScenario();
    QStringList names;
    for (const Part* part : scenario.catalog.all()) names << partTitle(*part);
    QVERIFY(names.size() > 200);
    QCOMPARE(found(names.join(' '), R"((?<![A-Za-z])[a-z]{3,})").join(' '), "");
    QCOMPARE(catalogText("800G DAC, OSFP finned to OSFP flat"),
             "800G DAC, 带散热片 OSFP 至 平顶 OSFP");
    QCOMPARE(catalogText("Ada's own transceiver"), "Ada's own transceiver");
  }
};

WEFT_TEST(ReportWordingTest)

}  // namespace weft::test

#include "report_wording_test.moc"
