#include "model/io/measurements/measured_serving.h"

#include <QFileInfo>

#include "model/io/sheets/sheet.h"
#include "model/io/sheets/text_file.h"

namespace weft {

MeasuredServing readMeasuredServing(const QString& path) {
  const QByteArray bytes = readFileBytes(path, limit::sheetFileBytes);
  const QString text = bytes.startsWith("PK") ? QString() : decodeText(bytes, path);
  const QStringView start = QStringView(text).trimmed();
  const bool isJson =
      start.startsWith('{') || start.startsWith('[') || path.endsWith(".json", Qt::CaseInsensitive);
  MeasuredServing run{QFileInfo(path).fileName(),
                      isJson ? parseVllmBenchmark(text, path) : parseServingMetrics(bytes, path)};
  requireFewPoints({run});
  return run;
}

}  // namespace weft
