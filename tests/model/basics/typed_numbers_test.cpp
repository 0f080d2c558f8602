#include "model/core/typed_numbers.h"

#include <QLocale>

#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/local_values.h"
#include "tests/support/harness.h"

namespace weft::test {

class TypedNumbersTest : public QObject {
  Q_OBJECT

  const QLocale before_;

 private slots:
  void cleanup() { QLocale::setDefault(before_); }

  void aNumberIsReadAsTheLocalePrintsIt_data() {
    QTest::addColumn<QString>("locale");
    QTest::addColumn<QString>("key");
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("stored");  // empty where it must be refused
    const std::vector<QStringList> rows{{"en_US", "gpus", "1,024", "1024"},
                                        {"en_US", "gpus", "1.000", ""},
                                        {"en_US", "rack-kw", "1,5", ""},
                                        {"en_US", "rack-kg", "1.500", ""},
                                        {"en_US", "tokens", "1.024T", "1024000000000"},
                                        {"en_US", "loss", "1e-3", "0.001"},
                                        {"en_US", "hop-latency-us", "1.5 µs", "1.5"},
                                        {"de_DE", "gpus", "1.024", "1024"},
                                        {"de_DE", "gpus", "1,024", ""},
                                        {"de_DE", "gpus", "1,000", ""},
                                        {"de_DE", "gpus", "10.24", ""},
                                        {"de_DE", "oversubscription", "1,5:1", "1.5"},
                                        {"de_DE", "oversubscription", "1.5", "1.5"},
                                        {"de_DE", "room-kw", "1.250,5 kW", "1250.5"},
                                        {"de_DE", "room-kw", "1,250.5", ""},
                                        {"de_DE", "tokens", "14,8 T", "14800000000000"},
                                        {"de_DE", "loss", "0.001", "0.001"},
                                        {"id_ID", "gpu-hour-price", "45.000", "45000"},
                                        {"fr_FR", "gpus", "1\u202f024", "1024"},
                                        {"fr_FR", "gpus", "1 024", "1024"},
                                        {"fr_FR", "room-kw", "1.024", ""},
                                        {"fr_FR", "rack-kw", "17,3", "17.3"},
                                        {"de_CH", "gpus", "4'096", "4096"},
                                        {"en_IN", "gpus", "1,31,072", "131072"},
                                        {"zh_CN", "gpus", "１０２４", "1024"}};
    for (const QStringList& row : rows)
      QTest::newRow(qPrintable(row.join(' '))) << row[0] << row[1] << row[2] << row[3];
  }
  void aNumberIsReadAsTheLocalePrintsIt() {
    QFETCH(const QString, locale);
    QFETCH(const QString, key);
    QFETCH(const QString, typed);
    QFETCH(const QString, stored);
    QLocale::setDefault(QLocale(locale));
    QString read;
    const QString error = errorOf([&] { read = typedValue(settingByKey(key), typed); });
    QCOMPARE(read, stored);
    QCOMPARE(error.isEmpty(), !stored.isEmpty());
  }

  void whatAFormShowsReadsBack() {
    for (const char* name :
         {"en_US", "de_DE", "id_ID", "fr_FR", "es_ES", "de_CH", "en_IN", "ar_EG"}) {
      QLocale::setDefault(QLocale(name));
      for (const SettingSpec* spec : allSettings()) {
        if (!isNumeric(*spec)) continue;
        for (const double value :
             {spec->least, spec->most, 0.125, 1.024, 1.5, 1024.0, 1500.0, 14.8e12}) {
          QString stored;
          if (!errorOf([&] {
                 stored = spec->canonical(QString::number(value, 'g', 15));
               }).isEmpty())
            continue;
          QCOMPARE(typedValue(*spec, localValue(*spec, stored)), stored);
        }
      }
    }
  }

  void theCommandLineKnowsNoLocale() {
    QLocale::setDefault(QLocale("de_DE"));
    QCOMPARE(localValue(setting::gpus, "1024"), "1.024");
    QCOMPARE(setting::gpus.canonical("1,024"), "1024");
    QCOMPARE(setting::oversubscription.canonical("1.024"), "1.024");
  }
};

WEFT_TEST(TypedNumbersTest)

}  // namespace weft::test

#include "typed_numbers_test.moc"
