#include "model/io/workloads/workload_file.h"

#include <algorithm>

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"
#include "model/io/sheets/xlsx_reader.h"
#include "model/io/workloads/workload_formats.h"

namespace weft {
namespace {

OwnWorkload inItsFormat(const QByteArray& bytes, const QString& origin,
                        const FileReading& reading) {
  if (!isZipArchive(bytes)) {
    reading.setFormat("SimAI");
    if (const QString text = decodeText(bytes, origin, reading); isSimAiWorkload(text))
      return readSimAiWorkload(text, origin);
  }
  std::vector<Sheet> sheets = parseSheets(bytes, origin, reading);
  return isAicbTable(sheets) ? readAicbTable(std::move(sheets)) : readStepTable(std::move(sheets));
}

}  // namespace

OwnWorkload readOwnWorkload(const QString& path, const FileReading& reading) {
  constexpr qint64 mostFileBytes = 32 << 20;
  return parseOwnWorkload(readFileBytes(path, mostFileBytes), path, reading);
}

OwnWorkload parseOwnWorkload(const QByteArray& bytes, const QString& origin,
                             const FileReading& reading) {
  OwnWorkload workload = inItsFormat(bytes, origin, reading);
  workload.name = QFileInfo(origin).fileName();
  for (OwnRow& row : workload.rows) {
    if (row.collective && row.collective->size == Bytes()) row.collective.reset();
    row.overlaps &= row.collective.has_value();
  }
  std::erase_if(workload.rows,
                [](const OwnRow& row) { return !row.collective && row.compute == Seconds(); });
  if (const QString fault = faultOf(workload); !fault.isEmpty())
    throw InputError(Tr::tr("%1: %2").arg(origin, fault));
  if (std::ranges::all_of(workload.rows,
                          [](const OwnRow& row) { return row.compute == Seconds(); }))
    workload.caveats.insert(OwnCaveat::NoCompute);
  if (workload.pipeline > 1 && workload.bubbleShare == 0)
    workload.caveats.insert(OwnCaveat::NoBubble);
  return workload;
}

}  // namespace weft
