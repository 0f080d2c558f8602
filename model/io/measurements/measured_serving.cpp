#include "model/io/measurements/measured_serving.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "model/io/measurements/records.h"
#include "model/io/readers/known_formats.h"
#include "model/io/sheets/text_file.h"
#include "model/io/sheets/xlsx_reader.h"

namespace weft {

MeasuredServing readMeasuredServing(const QString& path, const FileReading& reading) {
  static const QRegularExpression benchmarkKey(
      R"re("(completed|output_throughput|total_output_tokens|mean_ttft_ms|model_id)"\s*:)re");
  const QByteArray bytes = readFileBytes(path, limit::sheetFileBytes);
  const QString text = isZipArchive(bytes) ? QString() : decodeText(bytes, path, reading);
  MeasuredServing run =
      text.left(1 << 16).contains(benchmarkKey)
          ? parseVllmBenchmark(text, path, reading)
          : MeasuredServing{QFileInfo(path).fileName(),
                            namingKnownFormats(bytes, path, FileUse::Serving, [&] {
                              return readServingMetrics(parseRecords(bytes, path, reading));
                            })};
  requireFewPoints({run});
  return run;
}

}  // namespace weft
