#include <QJsonDocument>

#include "model/core/language.h"
#include "model/core/tr.h"
#include "model/design/design.h"
#include "tests/support/harness.h"
#include "views/results/as_json.h"
#include "views/results/as_text.h"
#include "views/widgets/table_view.h"

namespace weft {

class ResultsTest : public QObject {
  Q_OBJECT

  static QJsonObject parsed(const char* json) { return QJsonDocument::fromJson(json).object(); }

  static Table links() {
    Table table{{{"Link", "name"}, {"Speed", "rate_gbps"}, Column::field("spare")}, "links"};
    table.addGroup({"Uplinks"});
    table.add({"leaf-1", Value::portRate(gbps(400)), Value::yesNo(true)}, 7);
    table.add({"leaf-12", Value::in(Unit::PortRate, {}), Value::yesNo(false)}, 9);
    table.addTotal({"All", Value::portRate(gbps(1600))});
    return table;
  }

 private slots:
  void aMetricReachesJsonAndText() {
    const Metrics metrics{
        {.key = "jct_s", .title = "Job", .value = Seconds(30), .range = {{20, 40}}},
        {.key = "run.energy_kwh", .title = "Energy", .value = Joules(7.2e6), .note = "in all"},
        field("run.role", Value::term(Role::Spine, roleTitle)),
        field("price", std::optional<Money>()),
        {.title = "For people", .value = "only"}};
    QCOMPARE(asJson(metrics), parsed(R"({"jct_s": 30, "jct_low_s": 20, "jct_high_s": 40,
        "run": {"energy_kwh": 2, "role": "spine"}, "price": null})"));
    QCOMPARE(asText(metrics),
             "Job         30.0 s (20.0 s to 40.0 s)\n"
             "Energy                       2.00 kWh  in all\n"
             "For people                       only\n");
  }

  void aTableReachesJsonTextAndTheWindow() {
    QCOMPARE(asJson(Section{.items = {links()}}),
             parsed(R"({"links": [{"name": "leaf-1", "rate_gbps": 400, "spare": true},
                                  {"name": "leaf-12", "rate_gbps": null, "spare": false}]})"));
    QCOMPARE(asText(links()),
             "Link       Speed\n"
             "Uplinks\n"
             "  leaf-1    400G\n"
             "  leaf-12      –\n"
             "All         1.6T\n");
    TableView view("links", false);
    view.setTable(links());
    const QAbstractItemModel& model = *view.model();
    QCOMPARE(model.columnCount(), 2);
    QCOMPARE(model.rowCount(), 2);
    QCOMPARE(model.index(0, 1, model.index(0, 0)).data(), "400G");
    int chosen = -1;
    view.onChosen = [&](int id) { chosen = id; };
    view.setCurrentIndex(model.index(1, 0, model.index(0, 0)));
    QCOMPARE(chosen, 9);
  }

  void aValueMeansTheSameInEveryLanguage() {
    const Value value = Value::list({Value::term(Role::Spine, roleTitle), Watts(40'000)});
    const QString english = value.text();
    const QString identity = value.identity();
    useLanguage("zh_CN");
    const QString chinese = value.text();
    const QString identityInChinese = value.identity();
    useLanguage("en_US");
    QVERIFY(chinese != english);
    QCOMPARE(identityInChinese, identity);
    QVERIFY(Value(Watts(40e3)).identity() != Value(Watts(40e6)).identity());
  }

  void aNameInAMessageStaysText() { QCOMPARE(filledIn("%1 and %2", {"%2", "b"}), "%2 and b"); }
};

WEFT_TEST(ResultsTest)

}  // namespace weft

#include "results_test.moc"
