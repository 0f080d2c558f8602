#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/value.h"
#include "tests/support/harness.h"

namespace weft::test {

class UnitsTest : public QObject {
  Q_OBJECT

 private slots:
  void bitsAndBytesConvert() { QCOMPARE((gigabytes(1) / toByteRate(gbps(400))).value(), 0.02); }

  void figuresHaveThreeDigits() {
    QCOMPARE(formatMoney(Money::fromAmount(4'612'080)), "$4.61 M");
    QCOMPARE(formatMoney(Money::fromAmount(-999'600)), "−$1.00 M");
    QCOMPARE(formatPower(Watts(1'380'000)), "1.38 MW");
    QCOMPARE(formatDuration(Seconds(15.9 * 86400)), "15.9 days");
    QCOMPARE(formatDuration(Seconds(0.0035)), "3.50 ms");
    QCOMPARE(formatPortRate(gbps(1600)), "1.6T");
    QCOMPARE(formatRatio(4.0 / 3), "1.33:1");
  }

  void moneyIsExactAndKeepsItsCurrency() {
    QCOMPARE((Money::fromAmount(0.1) * 3).cents(), 30);
    const Money euro(100, Currency{{'E', 'U', 'R'}});
    QCOMPARE((Money() + euro).currency().code(), "EUR");
    QVERIFY_THROWS_EXCEPTION(std::logic_error, euro + Money(100));
  }

  void numbersAreReadAsTyped() {
    QCOMPARE(parseCount(" 1,024 ").value(), 1024);
    QCOMPARE(parseCount("15.6T").value(), 15.6e12);
    QCOMPARE(parseInUnit("1.6T", "Gb/s").value(), 1600);
    QCOMPARE(parseInUnit("40 kW", "kW").value(), 40);
    QCOMPARE(parseRatio("3 : 2").value(), 1.5);
    QCOMPARE(parseBytes("128M").value().value(), 134217728);
    QCOMPARE(parseBytes("1 GB").value().value(), 1e9);
    QCOMPARE(Value::binarySize(Bytes(80 * 0x1p30)).text(), "80.0 GiB");
  }

  void doubtfulNumbersAreRefused() {
    for (const char* text :
         {"", "nan", "inf", "1e999", "1,5", "0,125", "12 apples", "1.2.3", "."}) {
      QVERIFY2(!parseCount(text), text);
    }
    QVERIFY(!parseRatio("3:0"));
    QVERIFY(!parseInUnit("400 kW", "Gb/s"));
  }
};

WEFT_TEST(UnitsTest)

}  // namespace weft::test

#include "units_test.moc"
