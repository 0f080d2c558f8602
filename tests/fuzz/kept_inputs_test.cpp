#include <QDir>

#include "tests/fuzz/readers.h"
#include "tests/support/harness.h"

namespace weft::test {

class KeptInputsTest : public QObject {
  Q_OBJECT

  static QDir inputs() { return {sourceFile("tests/fuzz/inputs")}; }

 private slots:
  void eachReaderHasAFolder() {
    QStringList names;
    for (const Reader& reader : readers()) names << reader.name;
    QCOMPARE(inputs().entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name), names);
  }

  void seedsAreReadAndFindsDoNoHarm_data() {
    QTest::addColumn<int>("reader");
    QTest::addColumn<QString>("path");
    int index = 0;
    for (const Reader& reader : readers()) {
      for (const QFileInfo& file : QDir(inputs().filePath(reader.name)).entryInfoList(QDir::Files))
        QTest::newRow(qPrintable(reader.name + '/' + file.fileName())) << index << file.filePath();
      ++index;
    }
  }

  void seedsAreReadAndFindsDoNoHarm() {
    QFETCH(int, reader);
    QFETCH(QString, path);
    const QString refusal = errorOf([&] { readers()[reader].read(contentOf(path)); });
    // A seed that is refused would leave the fuzzer at the reader's door.
    if (QFileInfo(path).fileName().startsWith("seed")) QCOMPARE(refusal, QString());
  }
};

WEFT_TEST(KeptInputsTest)

}  // namespace weft::test

#include "kept_inputs_test.moc"
