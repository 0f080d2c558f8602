#include "model/catalog/catalog.h"

#include "model/catalog/generic_parts.h"
#include "model/catalog/part_json.h"
#include "tests/support/harness.h"

namespace weft::test {

class CatalogTest : public QObject {
  Q_OBJECT

 private slots:
  void everyFigureSaysWhereItIsFrom() {
    QVERIFY(Catalog::shipped().all().size() > 50);
    for (const Part* part : Catalog::shipped().all()) {
      const bool isBilled = part->kind != PartKind::Server && part->kind != PartKind::Gpu;
      QVERIFY2(!isBilled || (part->price.value && !part->price.source.isEmpty()),
               qPrintable(part->id));
      QVERIFY2(part->power.value && !part->power.source.isEmpty(), qPrintable(part->id));
    }
  }

  void partsSurviveJson() {
    Catalog catalog = Catalog::shipped();
    genericServer(catalog, catalog.at("mi300x"), 4, 2, gbps(200));
    genericSwitch(catalog, Transport::InfiniBand, 40, gbps(200));
    for (const Part* part : catalog.all()) {
      QVERIFY2(partFromJson(JsonReader::parse(compactJson(toJson(*part)), "test")) == *part,
               qPrintable(part->id));
    }
  }

  void aTwinPortCageIsTwoPorts() {
    const Part& part = Catalog::shipped().named(PartKind::Switch, "qm9700");
    QCOMPARE(part.mainBank().cages, 32);
    QCOMPARE(part.ports(PortUse::Data, gbps(400)), 64);
    QCOMPARE(part.ports(PortUse::Data, gbps(800)), 0);
  }
};

WEFT_TEST(CatalogTest)

}  // namespace weft::test

#include "catalog_test.moc"
