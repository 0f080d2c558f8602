#include <map>

#include "model/catalog/part_json.h"
#include "model/editing/apply_settings.h"
#include "model/editing/part_editing.h"
#include "model/io/store/project_file.h"
#include "simengine/study/study.h"
#include "simengine/workloads/serving/serving.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class GpuTraitsTest : public QObject {
  Q_OBJECT

  static Study withH100(const QString& field, const QString& text) {
    Scenario scenario = sizedAs("networks=compute gpus=16 model=llama-3.1-8b hash-seeds=1");
    storePart(scenario, withField(scenario.catalog.at("h100"), scenario.catalog, field, text));
    return Study(scenario);
  }

  static Seconds stepWith(const QString& field, const QString& text) {
    return withH100(field, text).simulation().training.value().step;
  }

  /// As a project holds it that was saved before parts had traits.
  static GpuSpec readWithoutTraits(const Part& part) {
    QJsonObject json = toJson(part);
    QJsonObject gpu = json["gpu"].toObject();
    for (const char* key : {"family", "scale_up", "pcie_generation", "rack_scale_gpus",
                            "fp4_tflops", "attention_speedup"})
      gpu.remove(key);
    json["gpu"] = gpu;
    return partFromJson(JsonReader(json, "test")).gpu.value();
  }

 private slots:
  void physicsFollowsTraitsAndNotNames() {
    const Seconds usual = stepWith("vendor", "NVIDIA");
    QCOMPARE(stepWith("vendor", "Nvidia"), usual);
    QCOMPARE(stepWith("vendor", "AMD"), usual);
    QCOMPARE(stepWith("model", "GB100"), usual);
    QVERIFY(stepWith("gpu.family", "other") > usual * 1.2);
    QCOMPARE(withH100("gpu.rack_scale_gpus", "16").cluster().servers.back().domain, 0);
    QCOMPARE(withH100("gpu.scale_up", "mesh").cluster().servers.back().interconnect.nvlsEfficiency,
             0.0);
    const Study slow = withH100("gpu.pcie_generation", "4");
    WEFT_NEAR(slow.cluster().capacities[slow.cluster().pcieOut(0)], 23.3e9, 1e-9);
  }

  void aStoredPartWithoutTraitsGetsThoseThatItHad() {
    for (const Part* shipped : Catalog::shipped().ofKind(PartKind::Gpu)) {
      QVERIFY2(partFromJson(JsonReader(toJson(*shipped), "test")) == *shipped,
               qPrintable(shipped->id));
      if (shipped->vendor == "Huawei" || shipped->id == "h800" || shipped->id == "rubin")
        continue;  // never stored so
      Part renamed = *shipped;
      renamed.vendor = "Acme";
      renamed.model = "Accelerator";
      QVERIFY2(readWithoutTraits(renamed) == shipped->gpu, qPrintable(shipped->id));
      Part copy = *shipped;
      copy.id = "my-copy";
      copy.vendor = copy.vendor.toLower();
      QVERIFY2(readWithoutTraits(copy) == shipped->gpu, qPrintable(shipped->id));
      copy.vendor = "Acme";
      QCOMPARE(readWithoutTraits(copy).family, GpuFamily::Other);
    }
  }

  void aProjectOfTheFirstReleaseGetsLaterGpusAndKeepsItsPrices() {
    Scenario scenario = loadProject(sourceFile("tests/model/formats/version-1.weft")).scenario(0);
    QCOMPARE(scenario.catalog.at("gb300").gpu.value().fp4Peak, FlopRate(15e15));
    QCOMPARE(scenario.catalog.at("gb300").gpu.value().attentionSpeedup, 2.0);
    applySettings(scenario, settingsOf("gpu=H800"));
    QCOMPARE(Study(scenario).cluster().servers[0].gpu->scaleUpRate, gigabytesPerSecond(200));

    QJsonObject stored = toJson(Catalog::shipped().at("b200"));
    QJsonObject gpu = stored["gpu"].toObject();
    gpu.remove("fp4_tflops");
    stored["gpu"] = gpu;
    stored["price"] = QJsonObject{{"value", 123}, {"source", "A quote"}};
    const Part part = partFromJson(JsonReader(stored, "test"));
    QCOMPARE(part.gpu.value().fp4Peak, FlopRate(9e15));
    QCOMPARE(part.price.value.value().amount(), 123);
  }

  void memoryIsWhatTheDriverShows() {
    const std::map<QString, double> mebibytes{
        {"a100", 81'920},    {"a100-40", 40'960}, {"h100", 81'559},   {"h200", 143'771},
        {"b200", 183'359},   {"b300", 275'040},   {"gb200", 189'471}, {"gb300", 284'208},
        {"mi300x", 196'592}, {"mi355x", 294'896}};
    for (const auto& [id, shown] : mebibytes)
      WEFT_NEAR(Catalog::shipped().at(id).gpu.value().memory.value(), shown * 1024 * 1024, 0.006);
    Part listedWith288 = Catalog::shipped().at("b300");
    listedWith288.gpu.value().memory = binaryGigabyte * 288;
    QCOMPARE(readWithoutTraits(listedWith288).memory, binaryGigabyte * 270);
  }

  void trainingAndServingSeeTheSameMemory() {
    const Study study(sizedAs("networks=compute gpus=8 model=llama-3.1-8b workload=either"));
    const Bytes eighty(80.0 * 1024 * 1024 * 1024);
    QCOMPARE(study.simulation().training.value().gpu.memory, eighty);
    const Deployment& plan = study.simulation().serving->plan;
    QCOMPARE(plan.gpu.memory, eighty);
    QVERIFY(plan.weights(plan.decode) + plan.cacheMemory(plan.decode) < eighty);
  }
};

WEFT_TEST(GpuTraitsTest)

}  // namespace weft::test

#include "gpu_traits_test.moc"
#include "model/editing/apply_settings.h"
#include "model/io/store/project_file.h"
