#include <QRegularExpression>

#include "model/catalog/price_list.h"
#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/editing/apply_settings.h"
#include "model/io/writers/design_file.h"
#include "tests/cli/exports/export_folder.h"

namespace weft::test {
namespace {

QJsonArray rowsOf(const QJsonObject& book, const QString& sheet) {
  return book[sheet]["rows"].toArray();
}

/// The switch lists at 71,930.00, is bought for 45,315.90 and is sold for 58,851.82.
Scenario scenarioWithMargin() {
  Scenario scenario = sizedAs("gpus=16 switch=SN5600 discount=37 margin=23");
  scenario.prices = PriceList{{{.part = "nvidia-sn5600", .listPrice = Money::fromAmount(71930)}}};
  return scenario;
}

}  // namespace

class BomExportsTest : public QObject {
  Q_OBJECT

 private slots:
  void theBillsOfRoomsAndPhasesAddUp() {
    const auto sumOfSheets = [](const QJsonObject& book) {
      double sum = 0;
      for (const QString& sheet : book.keys())
        sum += sheet == "text" ? 0 : rowsOf(book, sheet).last()[6].toDouble();
      return sum;
    };
    const ExportFolder halls(sizedAs("gpus=512 halls=2"));
    const QJsonObject rooms = halls.readBack("r.xlsx", "--as xlsx-rooms");
    QVERIFY(rooms.contains("2 Hall 2"));
    WEFT_NEAR(sumOfSheets(rooms), halls.cli("bom p.weft --json").json()["cost"].toDouble(), 1e-9);
    WEFT_CONTAINS(halls.cli("export p.weft f.xlsx --as xlsx-phases").error, "does not grow");

    const ExportFolder growing(sizedAs("gpus=256 grow-to=512"));
    const QJsonObject phases = growing.readBack("f.xlsx", "--as xlsx-phases");
    QVERIFY(phases.contains("2 Phase 2"));
    WEFT_NEAR(rowsOf(phases, "1 Phase 1").last()[6].toDouble(),
              growing.cli("bom p.weft --json").json()["cost"].toDouble(), 1e-9);
  }

  void aFullSetHasABillForEachVariant() {
    const ExportFolder folder(sizedAs("gpus=16"));
    QCOMPARE(folder.cli("variant p.weft --add --set media=optics --name ../B").exitCode, 0);
    QCOMPARE(folder.cli("export p.weft all/").exitCode, 0);
    WEFT_NEAR(rowsOf(folder.read("all/variants/2-B/bom.xlsx"), "Lines").last()[6].toDouble(),
              folder.cli("bom p.weft --json --variant ../B").json()["cost"].toDouble(), 1e-9);
  }

  void otherVariantsStayOutWithTheirSection() {
    const ExportFolder folder(sizedAs("gpus=16 leave-out=comparison"));
    QCOMPARE(folder.cli("variant p.weft --add --name Fallback").exitCode, 0);
    const CliRun run = folder.cli("export p.weft all/");
    QCOMPARE(run.exitCode, 0);
    QVERIFY(!run.out.contains("Fallback") && !run.out.contains("comparison"));
    QVERIFY(!contentOf(folder.path("all/design.json")).contains("Fallback"));
  }

  void theWorkbookAddsUpToTheScoreboard() {
    const ExportFolder folder(sizedAs("gpus=64"));
    const QJsonObject summary = folder.cli("summary p.weft --json --no-simulation").json();
    const QJsonObject book = folder.readBack("b.xlsx");
    const QJsonArray lines = rowsOf(book, "Lines");
    double cost = 0;
    double watts = 0;
    for (int row = 1; row + 1 < lines.size(); ++row) {
      const QJsonValue line = lines[row];
      const bool isBilled =
          book["Lines"]["formulas"].toObject().contains('G' + QString::number(row + 1));
      if (isBilled) cost += line[4].toDouble() * line[5].toDouble();
      watts += line[4].toDouble() * line[7].toDouble();
    }
    WEFT_NEAR(cost, summary["cost"].toDouble(), 1e-12);
    WEFT_NEAR(watts, summary["power_w"].toDouble(), 1e-12);
    WEFT_NEAR(lines.last()[6].toDouble(), cost, 1e-12);
    WEFT_NEAR(rowsOf(book, "Summary").at(3)[1].toDouble(), cost, 1e-12);
    QCOMPARE(book["Summary"]["formulas"]["B4"].toString(),
             QString("=SUM('Lines'!$G$2:$G$%1)").arg(lines.size() - 1));
    double inRacks = 0;
    for (const QJsonValue rack : rowsOf(book, "Power"))
      inRacks += rack[0] == "Total" ? 0 : rack[4].toDouble();
    WEFT_NEAR(inRacks, watts, 1e-5);
    for (const char* sheet : {"Lines", "Phases", "Power", "Cables"}) {
      QCOMPARE(book[sheet]["frozen"].toString(), "A2");
      QVERIFY(book[sheet]["filter"].toString().startsWith("A1:"));
    }
  }

  void awkwardNamesStayTextInAWorkbook() {
    const QJsonObject book = ExportFolder(awkwardScenario()).readBack("b.xlsx");
    QStringList devices;
    for (const QJsonValue row : rowsOf(book, "Cables")) devices << row[2].toString();
    for (const QString& name : awkwardNames) QCOMPARE(devices.count(name), 2);
    QVERIFY(book["Cables"]["formulas"].toObject().isEmpty());
    QVERIFY(!book["Summary"]["formulas"].toObject().contains("B3"));
  }

  void theCustomersCopyHoldsNoBuyingPrice() {
    const QRegularExpression secret(
        R"(71,?930|45,?315\.9|90,?631\.8|buying|bought for|discount|margin\b(?![:-]))",
        QRegularExpression::CaseInsensitiveOption);
    const ExportFolder folder(scenarioWithMargin());
    for (const QString name : {"b.xlsx", "r.pdf", "r.docx", "r.html", "b.csv", "d.json"}) {
      const auto textOf = [&](const QString& options) {
        return name == "b.csv" || name == "d.json"
                   ? folder.text(name, options)
                   : folder.readBack(name, options).value("text").toString();
      };
      const QString text = textOf({});
      QVERIFY2(text.contains(QRegularExpression(R"(58,?851\.82)")), qPrintable(name));
      QCOMPARE(secret.match(text).captured(), QString());
      QVERIFY2(textOf("--internal").contains(secret), qPrintable(name));
    }
  }

  void theDesignComesBackFromJson() {
    Project project = Project::of(awkwardScenario());
    project.variants.push_back(project.variants[0]);
    project.variants[1].name = awkwardNames[2];
    project.baseline = 1;
    const ExportFolder folder(project);
    const QString first = folder.text("d.json", "--internal");
    QVERIFY(isDesignJson(folder.path("d.json")));
    QCOMPARE(folder.cli("import d.json --out q.weft").exitCode, 0);
    QVERIFY(loadProject(folder.path("q.weft")) == loadProject(folder.path("p.weft")));
    QCOMPARE(folder.cli("export q.weft e.json --internal").exitCode, 0);
    QCOMPARE(QString(contentOf(folder.path("e.json"))), first);
    QCOMPARE(folder.cli("import d.json --out p.weft").exitCode, 2);
    WEFT_CONTAINS(folder.cli("export p.weft q.weft --as csv").error, "is a project");
    WEFT_CONTAINS(folder.cli("wiring d.json --save q.weft").error, "is a project");

    writeFileAtomically(folder.path("d.json"),
                        first.toUtf8().replace("\"baseline\": 1", "\"baseline\": 2"));
    WEFT_CONTAINS(folder.cli("import d.json --out r.weft").error, "baseline");
  }

  void theCustomersJsonHasOnlyTheQuotedPrices() {
    Scenario scenario = sizedAs("gpus=16 switch=SN5600");
    scenario.prices = PriceList{{{.part = "nvidia-sn5600", .listPrice = Money::fromAmount(71930)},
                                 {.part = "nvidia-qm9700", .listPrice = Money::fromAmount(11111)}}};
    const QString json = ExportFolder(scenario).text("d.json");
    QVERIFY(json.contains("71930") && !json.contains("11111"));
  }

  void theCustomersJsonCostsTheSame() {
    for (const QString currency : {"USD", "EUR"}) {
      Scenario scenario = scenarioWithMargin();
      applySettings(scenario, {{"exchange-rates", "EUR 0.92"}, {"currency", currency}});
      const ExportFolder folder(scenario);
      QCOMPARE(folder.cli("export p.weft d.json").exitCode, 0);
      const Money restored =
          takeInventory(readDesignJson(folder.path("d.json")).scenario(0)).bom.cost;
      WEFT_NEAR(restored.amount(), takeInventory(scenario).bom.cost.amount(),
                currency == "USD" ? 0 : 1e-5);
    }
  }
};

WEFT_TEST(BomExportsTest)

}  // namespace weft::test

#include "bom_exports_test.moc"
