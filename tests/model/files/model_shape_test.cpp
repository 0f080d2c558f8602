#include <QStringEncoder>
#include <QTemporaryDir>

#include "model/catalog/model_json.h"
#include "model/core/files.h"
#include "tests/support/harness.h"

namespace weft::test {

class ModelShapeTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  ModelShape readConfig(const QByteArray& content) {
    writeFileAtomically(folder_.filePath("tiny.config.json"), content);
    return loadModel(folder_.filePath("tiny.config.json"));
  }

 private slots:
  void presetsHaveTheirPublishedSizes() {
    QCOMPARE(loadModel("llama-3.1-8b").parameters(), 8030261248.0);
    QCOMPARE(loadModel("Llama-3.1-70B").parameters(), 70553706496.0);
    QCOMPARE(loadModel("llama-3.1-405b").parameters(), 405853388800.0);
  }

  void realConfigsHaveTheirPublishedSizes() {
    if (!QFile::exists(sampleFile("hf-config"))) QSKIP("the outside samples are absent");
    const QMap<QString, double> published{{"llama-3.1-70b", 70553706496},
                                          {"gpt2-large", 774030080},
                                          {"mixtral-8x7b", 46702792704},
                                          {"deepseek-v3", 671026404352}};
    for (const auto& [name, parameters] : published.asKeyValueRange()) {
      const ModelShape shape = loadModel(sampleFile("hf-config/" + name + ".config.json"));
      QCOMPARE(shape.parameters(), parameters);
      QVERIFY(modelFromJson({toJson(shape), "test"}) == shape);
    }
  }

  void aConfigReadsTheSameHoweverItWasSaved() {
    const QString config = R"({"num_hidden_layers": 2, "hidden_size": 8, "intermediate_size": 16,
      "num_attention_heads": 2, "num_key_value_heads": 1, "vocab_size": 10, "head_dim": null})";
    const ModelShape clean = readConfig(config.toUtf8());
    const int layer = 2 * 8 * 4 * (2 + 1) + 3 * 8 * 16;
    QCOMPARE(clean.parameters(), 2 * layer + 2 * 80 + 5 * 8);
    QCOMPARE(clean.trainingFlopsPerToken(100).value(), 6 * (2 * layer + 80) + 6 * 2 * 2 * 4 * 100);
    QCOMPARE(clean.name, "tiny");
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
      QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
      QVERIFY(readConfig(encode(QString(config).replace("\n", "\r\n"))) == clean);
    }
  }

  void aBadConfigNamesThePlace() {
    WEFT_CONTAINS(errorOf([&] { readConfig("{\n\"a\": 1,\n oops}"); }), "tiny.config.json, line 3");
    WEFT_CONTAINS(errorOf([&] { readConfig(R"({"num_hidden_layers": -1})"); }),
                  "\"num_hidden_layers\" must be");
    WEFT_CONTAINS(errorOf([&] { readConfig("{}"); }), "is missing");
    WEFT_CONTAINS(errorOf([] { loadModel("lama"); }), "llama-3.1-70b");
  }
};

WEFT_TEST(ModelShapeTest)

}  // namespace weft::test

#include "model_shape_test.moc"
