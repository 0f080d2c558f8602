#include <QLocale>
#include <QRegularExpression>

#include "model/core/files.h"
#include "model/core/format.h"
#include "tests/cli/exports/export_folder.h"

namespace weft::test {

class ReportExportsTest : public QObject {
  Q_OBJECT

  /// With no more digits than its range allows.
  static QString jobTimeOf(const QJsonObject& summary) {
    const Seconds width(summary["jct_high_s"].toDouble() - summary["jct_low_s"].toDouble());
    return formatDuration(Seconds(summary["jct_s"].toDouble()), width / 2);
  }

 private slots:
  void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

  void everyFormatHasTheFiguresOfTheScoreboard() {
    const ExportFolder folder(sizedAs("gpus=256"));
    const QJsonObject summary = folder.cli("summary p.weft --json").json();
    for (const char* name : {"r.pdf", "r.docx", "r.html"}) {
      const QString text = folder.readBack(name).value("text").toString().simplified();
      WEFT_CONTAINS(text, formatMoneyExact(Money::fromAmount(summary["cost"].toDouble())));
      WEFT_CONTAINS(text, formatPower(Watts(summary["power_w"].toDouble())));
      WEFT_CONTAINS(text, jobTimeOf(summary));
      WEFT_CONTAINS(text, formatPercent(summary["mfu"].toDouble()));
    }
  }

  void thePdfIsPagedAsItsContentsSay() {
    const QJsonObject pdf = ExportFolder(sizedAs("gpus=256 networks=compute,storage,frontend,oob"))
                                .readBack("r.pdf", "--set paper=letter");
    WEFT_CONTAINS(pdf["info"].toString(), "(letter)");
    QCOMPARE(pdf["images"].toInt(-1), 0);
    const QStringList pages = pdf["pages"].toVariant().toStringList();
    int entries = 0;
    for (const auto& entry :
         QRegularExpression(R"((\d+\. \D+) (\d+) )").globalMatch(pages.value(0) + ' ')) {
      WEFT_CONTAINS(pages.value(entry.captured(2).toInt() - 1), entry.captured(1));
      ++entries;
    }
    QVERIFY(entries >= 5);
    WEFT_CONTAINS(pages.back(), QString("Page %1 of %1").arg(pages.size()));
    const QStringList withPrices = pages.filter(QRegularExpression(R"(\$[\d,.]+ \$[\d,]+\.\d\d)"));
    QVERIFY(withPrices.size() > 1);
    for (const QString& page : withPrices) WEFT_CONTAINS(page, "Quantity");
  }

  void theComparisonIsOnePageWithEachVariantsFigures() {
    Project project = Project::of(sizedAs("gpus=128 switch-ports=32"));
    project.variants.push_back(project.variants[0]);
    project.variants[1].name = "Thin";
    project.store(1, sizedAs("gpus=128 switch-ports=32 oversubscription=4"));
    const ExportFolder folder(project);
    const QJsonArray pages = folder.readBack("c.pdf", "--as comparison").value("pages").toArray();
    QCOMPARE(pages.size(), 1);
    WEFT_CONTAINS(pages[0].toString(), "Whole cost over 5 years");
    for (const QString variant : {"A", "Thin"}) {
      const QJsonObject summary = folder.cli("summary p.weft --json --variant " + variant).json();
      WEFT_CONTAINS(pages[0].toString(),
                    formatMoney(Money::fromAmount(summary["cost"].toDouble())));
      WEFT_CONTAINS(pages[0].toString(), jobTimeOf(summary));
    }
    QVERIFY(!folder.text("r.html", "--set leave-out=comparison").contains("Thin"));
  }

  void aDesignThatFailsATestIsNotToBeBuilt() {
    const ExportFolder folder(sizedAs("gpus=64 switch-ports=16 transport=ib"));
    WEFT_CONTAINS(folder.text("r.html"), "as described");
    const QString thin = folder.text("r.html", "--set oversubscription=4");
    WEFT_CONTAINS(thin, "Do not order this design until it passes the acceptance tests");
    QVERIFY(!thin.contains("as described"));
  }

  void sectionsCanBeLeftOut() {
    const ExportFolder folder(sizedAs("gpus=8"));
    WEFT_CONTAINS(folder.text("r.html"), "Bill of materials");
    QVERIFY(!folder.text("r.html", "--set leave-out=bom,networks").contains("Bill of materials"));
    WEFT_CONTAINS(folder.cli("export p.weft r.html --set leave-out=boom").error, "\"boom\"");
  }

  void awkwardNamesStayText() {
    const ExportFolder folder(awkwardScenario());
    for (const char* name : {"r.pdf", "r.docx", "r.html"}) {
      const QString text = folder.readBack(name).value("text").toString();
      for (const int index : {0, 1, 5}) WEFT_CONTAINS(text, awkwardNames[index]);
    }
    QVERIFY(!folder.read("r.html").value("tags").toArray().contains("script"));
    WEFT_CONTAINS(folder.readBack("f.svg").value("text").toString(), awkwardNames[5]);
    const QJsonArray renamed =
        folder.cli("export p.weft t.conf --json").json().value("files")[0]["renamed"].toArray();
    QVERIFY(renamed.contains(QJsonObject{{"name", "1/1"}, {"written", "1-1"}}));
  }

  void theWebPageHoldsItsLogo() {
    const ExportFolder folder(sizedAs("gpus=8"));
    writeFileAtomically(folder.path("logo.svg"),
                        "<svg width='30' height='10'><rect width='30' height='10'/></svg>");
    QStringList addresses =
        folder.readBack("r.html", "--logo logo.svg").value("addresses").toVariant().toStringList();
    addresses.removeIf([](const QString& address) { return address.startsWith('#'); });
    QCOMPARE(addresses, QStringList{"data:image/png;base6"});
  }

  void aFailedExportLeavesTheEarlierFile() {
    const ExportFolder folder(sizedAs("gpus=8"));
    writeFileAtomically(folder.path("old.png"), "earlier");
    for (const char* options : {"--figure nothing", "--logo old.png", "--as comparison"}) {
      QCOMPARE(folder.cli(QString("export p.weft old.png ") + options).exitCode, 2);
      QCOMPARE(contentOf(folder.path("old.png")), "earlier");
    }
  }

  void figuresThatTheReportDoesNotPrintKeepTheirKeys() {
    const ExportFolder folder(sizedAs("gpus=512 networks=compute,storage,frontend,oob"));
    QCOMPARE(folder.cli("variant p.weft --add --set vendor=Arista").exitCode, 0);
    QCOMPARE(folder.cli("export p.weft out/").exitCode, 0);
    for (const QString key :
         {"storage", "frontend", "oob", "compute-detail-1", "acceptance", "comparison"}) {
      WEFT_CONTAINS(folder.text(key + ".svg", "--figure " + key), "<svg");
      QVERIFY2(QFile::exists(folder.path("out/figures/" + key + ".png")), qPrintable(key));
    }
  }

  void oneCommandMakesEveryDocument() {
    for (const Scenario& scenario : {emptyScenario(), sizedAs("gpus=16")}) {
      const ExportFolder folder(scenario);
      const CliRun run = folder.cli("export p.weft out/ --json");
      QCOMPARE(run.error, "");
      const QJsonArray files = run.json().value("files").toArray();
      QVERIFY(files.size() >= 12);
      for (const auto& file : files)
        QVERIFY(!contentOf(folder.path(file.toObject().value("file").toString())).isEmpty());
    }
  }
};

WEFT_TEST(ReportExportsTest)

}  // namespace weft::test

#include "report_exports_test.moc"
