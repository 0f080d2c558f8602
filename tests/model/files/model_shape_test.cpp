#include <QStringEncoder>
#include <QTemporaryDir>

#include "model/catalog/model_json.h"
#include "model/core/files.h"
#include "model/core/model_presets.h"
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

  void hybridConfigsHaveTheirPublishedSizes() {
    if (!QFile::exists(sampleFile("hf-config"))) QSKIP("the outside samples are absent");
    const QMap<QString, double> published{
        {"llama-4-maverick", 400.7e9}, {"nemotron-3-nano", 31.6e9}, {"nemotron-h-56b", 56e9},
        {"qwen3.5-27b", 26.9e9},       {"step-3.7-flash", 195.8e9}, {"gpt-oss-120b", 116.8e9}};
    for (const auto& [name, parameters] : published.asKeyValueRange()) {
      const ModelShape shape = loadModel(sampleFile("hf-config/" + name + ".config.json"));
      WEFT_NEAR(shape.parameters(), parameters, 0.01);
      QVERIFY(shape.unknown.isEmpty() && modelFromJson({toJson(shape), "test"}) == shape);
    }
    for (const QString& preset : modelPresets()) {
      const QString path = sampleFile("hf-config/" + preset + ".config.json");
      if (!QFile::exists(path)) continue;
      ModelShape read = loadModel(path);
      read.name = loadModel(preset).name;
      read.weightBits = 0;
      read.trainingSequence = loadModel(preset).trainingSequence;  // no config.json holds these
      read.batchTokens = loadModel(preset).batchTokens;
      QVERIFY2(read == loadModel(preset), qPrintable(preset));
    }
  }

  void eachKindOfLayerKeepsWhatItAttendsTo() {
    const ModelShape shape =
        readConfig(R"({"num_hidden_layers": 4, "hidden_size": 8, "num_attention_heads": 2,
      "vocab_size": 10, "sliding_window": 16, "time_step_limit": [0, Infinity],
      "layer_types": ["full_attention", "sliding_attention", "linear_attention", "novel_attention"],
      "linear_num_key_heads": 1, "linear_key_head_dim": 3, "linear_num_value_heads": 2, "linear_value_head_dim": 5,
      "quantization_config": {"quant_method": "awq", "bits": 4}})");
    QCOMPARE(shape.cachedNumbers(100), 2 * 8 * (100 + 16 + 100));
    QCOMPARE(shape.recurrentState(), 2 * 5 * 3);
    QCOMPARE(shape.unknown, QStringList{"novel_attention"});
    QCOMPARE(shape.weightBits, 4);
    double seen = 0;
    for (int token = 1; token <= 1000; ++token) seen += shape.attendedWidth(token) / 1000;
    WEFT_NEAR(shape.causalWidth(1000), seen, 2e-3);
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
