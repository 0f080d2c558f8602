#include <cmath>

#include <QTemporaryDir>

#include "model/core/files.h"
#include "model/design/request_mix.h"
#include "model/design/workloads.h"
#include "model/editing/apply_settings.h"
#include "model/io/measurements/measured_serving.h"
#include "model/io/measurements/request_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class ServingFilesTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  QString file(const QString& name, const QByteArray& content) {
    writeFileAtomically(folder_.filePath(name), content);
    return folder_.filePath(name);
  }

 private slots:
  void profilesAreAssumptionsThatCanBeEdited() {
    const RequestMix legal = demandOf(sizedAs("gpus=8 profile=legal output-tokens=100")).mix;
    QVERIFY(legal.origin.kind == LengthOrigin::Kind::Profile);
    QCOMPARE(legal.origin.name, "legal");
    WEFT_NEAR(legal.meanPrompt(), 12'000, 1e-3);
    WEFT_NEAR(legal.meanAnswer(), 100, 1e-2);
    double squares = 0;
    for (const RequestLengths& request : legal.requests)
      squares += std::pow(request.prompt - 12'000, 2);
    WEFT_NEAR(std::sqrt(squares / 500) / 12'000, 0.6, 0.03);
    QCOMPARE(demandOf(sizedAs("gpus=8 prompt-tokens=70 output-tokens=30")).mix.longest(), 100);
  }

  void aDemandMakesServingAWorkload() {
    QCOMPARE(workloadOf(sizedAs("gpus=8").settings), WorkloadChoice::Training);
    QCOMPARE(workloadOf(sizedAs("gpus=8 serving-gpus=4").settings), WorkloadChoice::Both);
    Scenario scenario = sizedAs("gpus=8 concurrency=5");
    QCOMPARE(workloadOf(scenario.settings), WorkloadChoice::Either);
    applySettings(scenario, {{"arrival-rate", "3"}});
    QVERIFY(!demandOf(scenario).users && demandOf(scenario).arrivals);
  }

  void requestsAreCopiedIntoTheProject() {
    QByteArray text = "time;ContextTokens;GeneratedTokens\n";
    for (int i = 0; i < 6000; ++i)
      text += QString("%1;%2;%3\n")
                  .arg(i < 5000 ? i / 5 : 500 + i % 10)
                  .arg(100 + i % 3 * 100)
                  .arg(40)
                  .toUtf8();
    Scenario scenario = sizedAs("gpus=8 profile=legal");
    applySettings(scenario, {{"requests", file("log.csv", text)}});
    QVERIFY(QFile::remove(folder_.filePath("log.csv")));
    const Demand demand = demandOf(scenario);
    QVERIFY(demand.mix.origin.kind == LengthOrigin::Kind::File);
    QCOMPARE(demand.mix.origin.name, "log.csv");
    WEFT_NEAR(demand.mix.meanPrompt(), 200, 1e-3);
    WEFT_NEAR(demand.arrivals->meanPerSecond(), 6, 0.01);
    QVERIFY(demand.arrivals->burst > 10);
    applySettings(scenario, {{"profile", "chat"}});
    QVERIFY(!scenario.requests);
  }

  void badRequestsNameTheirPlace() {
    WEFT_CONTAINS(errorOf([&] {
                    readRequestLog(file("d.csv", "time,isl,osl\n45670.41,5,6\n45670.42,5,6\n"));
                  }),
                  "spreadsheet");
    WEFT_CONTAINS(errorOf([&] {
                    readRequestLog(file("a.csv", "prompt_tokens,output_tokens\n5,6\n-1,3\nx,3\n"));
                  }),
                  "a.csv, line 3");
    WEFT_CONTAINS(errorOf([&] { readRequestLog(file("b.csv", "prompt_tokens,colour\n5,red\n")); }),
                  "output tokens");
    WEFT_CONTAINS(errorOf([&] { readRequestLog(file("c.csv", "prompt_tokens,output_tokens\n")); }),
                  "c.csv");
  }

  void vllmResultsAreReadOneOnEachLine() {
    const QByteArray common =
        "\"model_id\": \"a}b\", \"completed\": 100, \"total_input_tokens\": 50000, "
        "\"total_output_tokens\": 10100, \"output_throughput\": 202, \"mean_ttft_ms\": 500, "
        "\"p99_ttft_ms\": 900, \"mean_tpot_ms\": 25}";
    const MeasuredServing run = readMeasuredServing(
        file("r.json", "{\"request_rate\": Infinity, \"max_concurrency\": 8, " + common + "\n" +
                           "{\"request_rate\": 2.0, \"max_concurrency\": null, " + common));
    QCOMPARE(run.points.at(0).at(Reading::Users), 8);
    QCOMPARE(run.points.at(0).at(Reading::TtftP99), 0.9);
    QCOMPARE(run.points.at(1).at(Reading::Users), 2 * 3.0);
    Scenario scenario;
    storeMeasurement(scenario, run);
    storeMeasurement(scenario, run);
    QVERIFY(scenario.measuredRuns == std::vector{run});
    WEFT_CONTAINS(errorOf([&] { readMeasuredServing(file("s.json", "{\"completed\": 3}")); }),
                  "output_throughput");
    WEFT_CONTAINS(errorOf([&] { readMeasuredServing(file("t.json", "{" + common.left(40))); }),
                  "t.json");
  }

  void metricsAreBinnedByConcurrency() {
    const FileReading reading;
    readMeasuredServing(file("f.csv", "time,DRAMA\n1,0.5\n2,#DIV/0!\n"), reading);
    WEFT_CONTAINS(reading.account().ignored.join(' '), "line 3");
    const MeasuredServing wide = readMeasuredServing(
        file("m.csv",
             "time,vllm:num_requests_running{engine=0},vllm:num_requests_waiting,vllm:kv_cache_"
             "usage_perc,vllm:generation_tokens_total\n"
             "0,0,0,0,0\n10,8,0,10,4000\n20,8,0,20,9000\n30,60,4,90,100\n40,60,4,100,20100\n"));
    QCOMPARE(wide.points.size(), 2U);
    QCOMPARE(wide.points[0].at(Reading::TokensPerSecond), 450);
    QCOMPARE(wide.points[0].at(Reading::CacheUse), 0.15);
    QCOMPARE(wide.points[1].at(Reading::Users), 64);
    QCOMPARE(wide.points[1].at(Reading::TokensPerSecond), 2000);
    const MeasuredServing dcgm = readMeasuredServing(
        file("d.csv",
             "timestamp,gpu,metric,value\n1,0,DCGM_FI_PROF_DRAM_ACTIVE,0.5\n1,1,DCGM_FI_PROF_DRAM_"
             "ACTIVE,0.7\n1,0,DCGM_FI_DEV_POWER_USAGE,640\n"));
    QVERIFY(dcgm.points ==
            (std::vector<Readings>{{{Reading::MemoryUse, 0.6}, {Reading::GpuWatts, 640}}}));
    WEFT_CONTAINS(errorOf([&] { readMeasuredServing(file("e.csv", "time,colour\n1,red\n")); }),
                  "e.csv");
  }
};

WEFT_TEST(ServingFilesTest)

}  // namespace weft::test

#include "serving_files_test.moc"
