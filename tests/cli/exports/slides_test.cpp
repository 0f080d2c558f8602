#include <QStandardPaths>

#include "model/core/format.h"
#include "tests/cli/exports/export_folder.h"

namespace weft::test {
namespace {

Project dealForSlides() {
  Scenario scenario = sizedAs("gpus=256 grow-to=512 transport=ib networks=compute,oob");
  scenario.settings.set(settingByKey("tax"), "19%");
  return Project::of(scenario);
}

/// Empty if no title has the words.
QJsonObject slideTitled(const QJsonObject& deck, const QString& words) {
  for (const auto& slide : deck["slides"].toArray()) {
    if (slide.toObject().value("title").toString().contains(words)) return slide.toObject();
  }
  return {};
}

double chartTotalOn(const QJsonObject& slide) {
  return slide["charts"][0]["total"].toDouble(-1);
}

QString dollarsExactly(double amount) {
  return '$' + QLocale(QLocale::English).toString(amount, 'f', 2);
}

/// Sixteen servers on four rails, with a zone, a text and an arrow.
Scenario annotatedDrawing(const QString& text) {
  Scenario scenario = emptyScenario();
  const ItemId servers = drawServers(scenario, 16, 4, 4);
  const ItemId leaves = drawSwitches(scenario, Role::Leaf, 4, 32);
  const ItemId spines = drawSwitches(scenario, Role::Spine, 2, 32);
  drawLinks(scenario, servers, leaves, Pattern::Mesh, 1);
  drawLinks(scenario, leaves, spines, Pattern::Mesh, 8);
  scenario.layout.notes[{"note.1"}] = {.text = "Phase 2", .kind = NoteKind::Zone, .on = {{spines}}};
  scenario.layout.notes[{"note.2"}] = {.text = text, .position = {20, 20}, .on = {{servers}}};
  scenario.layout.notes[{"note.3"}] = {
      .position = {-60, -40}, .kind = NoteKind::Arrow, .on = {{leaves}}, .endOn = {{leaves}}};
  return scenario;
}

}  // namespace

class SlidesTest : public QObject {
  Q_OBJECT

 private slots:
  void theFiguresAreThoseOfTheCommandLine() {
    const ExportFolder folder(dealForSlides());
    QCOMPARE(folder.cli("variant p.weft --add --set oversubscription=2").exitCode, 0);
    const QJsonObject deck = folder.readBack("s.pptx");
    QCOMPARE(deck["faults"], QJsonArray());
    QCOMPARE(deck["aspect"].toDouble(), 16.0 / 9);
    WEFT_CONTAINS(slideTitled(deck, "The need")["text"].toString(), "grow to 512");
    WEFT_CONTAINS(slideTitled(deck, "The need")["text"].toString(), "Rack weight");
    WEFT_NEAR(chartTotalOn(slideTitled(deck, "the job takes")), 1, 1e-3);

    const QJsonObject money = slideTitled(deck, "The network costs an estimated");
    QCOMPARE(chartTotalOn(money), folder.cli("bom p.weft --json").json()["cost"].toDouble());
    QCOMPARE(money["rows"].toArray().last()[1].toString(),
             "≈ " + dollarsExactly(folder.cli("quote p.weft --json").json()["total"].toDouble()));

    const QJsonObject comparison = folder.cli("compare p.weft --json").json();
    QCOMPARE(chartTotalOn(slideTitled(deck, "Grown to 512 GPUs")),
             comparison["variants"][0]["full_build_cost"].toDouble());
    const QJsonObject options =
        slideTitled(deck, "We recommend “" + comparison["recommended"].toString("nothing"));
    WEFT_CONTAINS(options["text"].toString(), "B 2:1");
    QVERIFY(!folder.readBack("s.pptx", "--set leave-out=comparison")["text"].toString().contains(
        "B 2:1"));
  }

  void noCopyShowsWhatThePartsAreBoughtFor() {
    const ExportFolder folder(sizedAs("gpus=64 discount=37% margin=23%"));
    const double selling = folder.cli("bom p.weft --json").json()["cost"].toDouble();
    for (const QString options : {"", "--internal"}) {
      const QJsonObject deck = folder.readBack("s.pptx", options);
      QCOMPARE(chartTotalOn(slideTitled(deck, "The network costs")), selling);
      const QString bought = formatMoney(Money::fromAmount(selling * 0.77, {}));
      for (const QString& secret : QStringList{"margin", "discount", "buying", bought})
        QVERIFY2(!deck["text"].toString().contains(secret, Qt::CaseInsensitive),
                 qPrintable(secret));
    }
  }

  void oneSlideAndDrawioHoldTheDrawing() {
    const ExportFolder folder(annotatedDrawing("<b>a&b</b>"));
    const QJsonObject deck = folder.readBack("s.pptx", "--as slide");
    const QJsonObject drawing = folder.readBack("d.drawio");
    QCOMPARE(deck["faults"], QJsonArray());
    QCOMPARE(drawing["faults"], QJsonArray());
    QCOMPARE(deck["slides"].toArray().size(), 1);
    const QJsonObject slide = deck["slides"][0].toObject();
    QCOMPARE(slide["pictures"].toInt(-1), 0);
    QCOMPARE(slide["arrows"].toInt(), 1);
    QCOMPARE(drawing["arrows"].toInt(), 1);
    // Every leaf to every spine, and to the servers at least once.
    QVERIFY(slide["glued"].toInt() >= 4 * 2 + 4);
    QSet<QString> uplinks;
    for (const auto& edge : drawing["edges"].toArray()) {
      const QString ends = edge.toVariant().toStringList().join('|');
      if (ends.contains("spine")) uplinks << ends;
    }
    QCOMPARE(uplinks.size(), 4 * 2);
    for (const QString& text :
         {slide["text"].toString(), drawing["labels"].toVariant().toStringList().join('\n')}) {
      for (const char* words : {"16 × ", "4 × ", "2 × ", "64 × 400G", "Phase 2", "<b>a&b</b>"})
        QVERIFY2(text.contains(words), words);
    }
  }

  void usersTextStaysText() {
    Scenario scenario = awkwardScenario();
    scenario.settings.set(settingByKey("author"), "A\001B %1 _x0041_");
    const ExportFolder folder(scenario);
    const QJsonObject deck = folder.readBack("s.pptx");
    QCOMPARE(deck["faults"], QJsonArray());
    QCOMPARE(deck["slides"][0]["title"].toString(), awkwardNames[1]);
    WEFT_CONTAINS(deck["text"].toString(), awkwardNames[0] + awkwardNames[5]);
    WEFT_CONTAINS(deck["text"].toString(), "A B %1 _x0041_");
    QCOMPARE(folder.readBack("d.drawio")["faults"], QJsonArray());
  }

  void aBottleneckIsNamedAndAFailingDesignIsNotAdvised() {
    const ExportFolder folder(
        sizedAs("gpus=1024 oversubscription=4 balancing=ecmp placement=scattered"));
    const QJsonObject worst = folder.cli("links p.weft --json").json()["links"][0].toObject();
    const QJsonObject deck = folder.readBack("s.pptx");
    const QJsonObject slide = slideTitled(deck, "The worst link costs");
    WEFT_CONTAINS(slide["text"].toString(),
                  worst["lower"].toString() + " ↔ " + worst["upper"].toString());
    WEFT_CONTAINS(slideTitled(deck, "not ready to order")["text"].toString(), "Do not order");
    const QJsonObject heatmap = slideTitled(deck, "The coloured links");
    WEFT_CONTAINS(heatmap["text"].toString(), "Job time lost");
    QCOMPARE(heatmap["pictures"].toInt(-1), 0);
    QCOMPARE(deck["faults"], QJsonArray());
  }

  void theServingChartShowsTheWaitThatLimitsTheUsers() {
    const ExportFolder folder(
        sizedAs("gpus=8 workload=serving ttft-target-ms=60000 tpot-target-ms=30"));
    QCOMPARE(
        slideTitled(folder.readBack("s.pptx"), "users at once")["charts"][0]["title"].toString(),
        "The wait between tokens (target: 30.0 ms)");
  }

  void anEmptyDesignHasNoSlides() {
    const ExportFolder folder(emptyScenario());
    for (const QString name : {"s.pptx", "d.drawio"}) {
      QCOMPARE(folder.cli("export p.weft " + name).exitCode, 2);
      QVERIFY(!QFile::exists(folder.path(name)));
    }
  }

  void theyFollowTheDocumentsLanguage() {
    const ExportFolder folder(dealForSlides());
    const QJsonObject deck = folder.readBack("s.pptx", "--set report-language=zh");
    QCOMPARE(deck["faults"], QJsonArray());
    QVERIFY(deck["slides"].toArray().size() >= 7);
    for (const auto& slide : deck["slides"].toArray())
      QCOMPARE(slide.toObject().value("languages"), QJsonArray{"zh-CN"});
    const auto english =
        QRegularExpression(R"(\b(the|of|and|with)\b)", QRegularExpression::CaseInsensitiveOption)
            .match(deck["text"].toString());
    QVERIFY2(!english.hasMatch(),
             qPrintable(deck["text"].toString().mid(english.capturedStart(), 80)));
  }

  void libreOfficeShowsEverySlide() {
    if (QStandardPaths::findExecutable("soffice").isEmpty()) QSKIP("LibreOffice is not installed");
    const ExportFolder folder(dealForSlides());
    const QJsonArray slides = folder.readBack("s.pptx")["slides"].toArray();
    runProgram(folder.path("."),
               {"soffice", "-env:UserInstallation=file://" + folder.path("profile"), "--headless",
                "--convert-to", "pdf", "s.pptx"});
    if (!QFile::exists(folder.path("s.pdf"))) QSKIP("LibreOffice has no Impress");
    const QJsonObject pdf = folder.read("s.pdf");
    const QStringList pages = pdf["pages"].toVariant().toStringList();
    QCOMPARE(pages.size(), slides.size());
    for (int i = 0; i < pages.size(); ++i) WEFT_CONTAINS(pages[i], slides[i]["title"].toString());
    // Only the chart has this word.
    WEFT_CONTAINS(pdf["text"].toString(), "Fibre and copper");
    WEFT_CONTAINS(pdf["text"].toString(),
                  dollarsExactly(folder.cli("quote p.weft --json").json()["total"].toDouble()));
  }
};

WEFT_TEST(SlidesTest)

}  // namespace weft::test

#include "slides_test.moc"
