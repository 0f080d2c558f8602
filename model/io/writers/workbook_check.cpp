#include "model/io/writers/workbook_check.h"

#include <memory>
#include <optional>
#include <zip.h>

#include <QRegularExpression>

namespace weft {
namespace {

/// Empty if the part is cut off.
std::optional<qint64> rowsInPart(zip_t* archive, zip_uint64_t index) {
  constexpr qsizetype chunkBytes = 1 << 16;
  constexpr qsizetype tailBytes = 64;
  static const QRegularExpression firstElement(R"(<([\w:]+))");
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> part(zip_fopen_index(archive, index, 0),
                                                               zip_fclose);
  if (!part) return std::nullopt;
  QByteArray chunk(chunkBytes, '\0');
  QByteArray closing;
  QByteArray tail;
  qint64 rows = 0;
  while (const zip_int64_t size = zip_fread(part.get(), chunk.data(), chunkBytes)) {
    if (size < 0) return std::nullopt;
    const QByteArray text = tail + chunk.first(size);
    if (closing.isEmpty())
      closing = "</" + firstElement.match(QString::fromUtf8(text)).captured(1).toUtf8() + '>';
    rows += text.count("</row>") - tail.count("</row>");
    tail = text.right(tailBytes);
  }
  if (closing.isEmpty() || !tail.trimmed().endsWith(closing)) return std::nullopt;
  return rows;
}

}  // namespace

bool isWholeWorkbook(const QString& path, qint64 rows) {
  const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
      zip_open(path.toUtf8(), ZIP_RDONLY, nullptr), zip_discard);
  if (!archive) return false;
  const zip_int64_t parts = zip_get_num_entries(archive.get(), 0);
  qint64 found = 0;
  for (zip_int64_t part = 0; part < parts; ++part) {
    if (QByteArray(zip_get_name(archive.get(), part, 0)).startsWith("xl/media/")) continue;
    const std::optional<qint64> inPart = rowsInPart(archive.get(), part);
    if (!inPart) return false;
    found += *inPart;
  }
  return parts > 0 && found == rows;
}

}  // namespace weft
