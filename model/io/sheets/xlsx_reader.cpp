#include "model/io/sheets/xlsx_reader.h"

#include <zip.h>

#include <QDateTime>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// Worksheets pack about 10:1, and very regular ones 30:1.
constexpr qint64 mostPackingRatio = 200;
constexpr qint64 harmlessUnpackedBytes = 16 << 20;
constexpr int mostXmlDepth = 64;

class Workbook {
 public:
  Workbook(const QByteArray& bytes, QString origin)
      : origin_(std::move(origin)),
        allowance_(std::clamp(bytes.size() * mostPackingRatio, harmlessUnpackedBytes,
                              limit::unpackedWorkbookBytes)) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (archive_) return;
    zip_source_free(source);
    failAsDamaged();
  }

  /// Calls `visit` at each start and end of an element. An absent part has none.
  void scan(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
    QXmlStreamReader xml(unpack(part));
    xml.setNamespaceProcessing(false);
    int depth = 0;
    while (!xml.atEnd()) {
      const QXmlStreamReader::TokenType token = xml.readNext();
      if (token == QXmlStreamReader::DTD || depth > mostXmlDepth) failAsDamaged();
      if (token != QXmlStreamReader::StartElement && token != QXmlStreamReader::EndElement)
        continue;
      depth += xml.isStartElement() ? 1 : 0;
      visit(xml);
      depth -= xml.isEndElement() ? 1 : 0;
    }
    if (xml.hasError() && xml.characterOffset() > 0) failAsDamaged();
  }

  [[noreturn]] void failAsDamaged() const {
    throw InputError(Tr::tr("%1 is damaged, or is not an XLSX workbook.").arg(origin_));
  }

 private:
  QByteArray unpack(const QString& part) {
    zip_stat_t entry;
    if (zip_stat(archive_.get(), part.toUtf8().data(), ZIP_FL_NOCASE, &entry) != 0) return {};
    if (entry.size > static_cast<zip_uint64_t>(allowance_)) {
      throw InputError(Tr::tr("%1 unpacks to more than the limit of %2, or of %3 times its size.")
                           .arg(origin_,
                                QLocale().formattedDataSize(limit::unpackedWorkbookBytes, 0),
                                QString::number(mostPackingRatio)));
    }
    const auto size = static_cast<qint64>(entry.size);
    allowance_ -= size;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
    // Asking for one byte more verifies the checksum, and catches an entry that lies about its
    // size.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    if (!file || zip_fread(file.get(), bytes.data(), size + 1) != size) failAsDamaged();
    bytes.chop(1);
    return bytes;
  }

  QString origin_;
  qint64 allowance_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
};

QStringView tagOf(const QXmlStreamReader& xml) {
  const QStringView name = xml.qualifiedName();
  return name.mid(name.indexOf(u':') + 1);
}

bool opens(const QXmlStreamReader& xml, QStringView tag) {
  return xml.isStartElement() && tagOf(xml) == tag;
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
  for (const QXmlStreamAttribute& attribute : xml.attributes()) {
    const QStringView full = attribute.qualifiedName();
    if (full.mid(full.indexOf(u':') + 1) == name) return attribute.value().toString();
  }
  return {};
}

/// XML cannot hold control characters, so a workbook writes them as in "_x000D_".
QString withoutEscapes(const QString& text) {
  static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
  if (!text.contains(u"_x")) return text;
  QString plain;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
    plain += QStringView(text).sliced(done, match.capturedStart() - done);
    const QChar meant(match.capturedView(1).toUShort(nullptr, 16));
    if (meant != u'\r' && !meant.isNull()) plain += meant;
    done = match.capturedEnd();
  }
  return plain += QStringView(text).sliced(done);
}

/// The text of a string or a cell, without its formula or phonetic hints.
QString contentOfElement(QXmlStreamReader& xml) {
  QString text;
  for (int depth = 1; depth > 0 && !xml.atEnd();) {
    xml.readNext();
    if (xml.isEndElement()) --depth;
    if (!xml.isStartElement()) continue;
    const QStringView tag = tagOf(xml);
    if (tag == u"v" || tag == u"t") {
      text += xml.readElementText();
    } else if (tag == u"rPh") {
      xml.skipCurrentElement();
    } else if (++depth > mostXmlDepth) {
      xml.raiseError();
    }
  }
  return withoutEscapes(text).replace(QChar(0xa0), u' ').trimmed();
}

struct CellStyle {
  enum class Kind { Plain, Date, Percent };
  Kind kind = Kind::Plain;
  QString currency;  ///< the sign or code that the cell shows
};

struct WorkbookTables {
  QStringList strings;
  QList<CellStyle> styles;
  QDate dayZero{1899, 12, 30};
};

CellStyle styleOfFormat(int id, QString code) {
  // "_" and "*" pad with the character that follows them.
  static const QRegularExpression padding(R"([_*].)");
  static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|\\.|General)",
                                           QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression currency(
      R"(\[\$([^\]\d-]{1,4})[\]-]|([€£¥￥₹₩元]|(?<!\[)\$|\b(?:USD|EUR|GBP|CHF|CNY|RMB|JPY)\b))");
  static const QRegularExpression dateField("[ydhsYDHS]");
  const auto shown = currency.match(code.remove(padding).section(u';', 0, 0).remove(u'\\'));
  code.remove(literals);
  if (id == 9 || id == 10 || code.contains(u'%')) return {CellStyle::Kind::Percent};
  if (shown.hasMatch()) return {CellStyle::Kind::Plain, shown.captured(shown.lastCapturedIndex())};
  const bool isDate = (id >= 14 && id <= 22) || (id >= 45 && id <= 47) || code.contains(dateField);
  return {isDate ? CellStyle::Kind::Date : CellStyle::Kind::Plain};
}

void readWorkbookTables(Workbook& workbook, WorkbookTables& tables) {
  workbook.scan("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
    if (opens(xml, u"si")) tables.strings << contentOfElement(xml);
  });
  QHash<int, QString> formats;
  bool inCellFormats = false;
  workbook.scan("xl/styles.xml", [&](QXmlStreamReader& xml) {
    if (tagOf(xml) == u"cellXfs") inCellFormats = xml.isStartElement();
    const int id = attributeOf(xml, u"numFmtId").toInt();
    if (opens(xml, u"numFmt")) formats.insert(id, attributeOf(xml, u"formatCode").left(256));
    if (inCellFormats && opens(xml, u"xf")) tables.styles << styleOfFormat(id, formats.value(id));
  });
}

QString textOfCell(QXmlStreamReader& xml, const WorkbookTables& tables) {
  const QXmlStreamAttributes attributes = xml.attributes();
  const QString type = attributes.value(QLatin1String("t")).toString();
  const CellStyle style = tables.styles.value(attributes.value(QLatin1String("s")).toInt());
  QString text = contentOfElement(xml);
  if (text.isEmpty()) return text;
  if (type == u"s") return tables.strings.value(text.toInt());
  if (type == u"b") return text == u"1" ? "TRUE" : "FALSE";
  if (!type.isEmpty() && type != u"n") return text;
  const double number = text.toDouble();
  if (style.kind == CellStyle::Kind::Percent) return QString::number(number * 100, 'g', 15) + u'%';
  if (style.kind == CellStyle::Kind::Date && std::abs(number) < 1e6) {
    return tables.dayZero.startOfDay(Qt::UTC)
        .addMSecs(std::llround(number * 86'400'000))
        .toString("yyyy-MM-dd HH:mm:ss.zzz");
  }
  // Spreadsheets store 17 digits and show 15.
  if (text.contains(u'.')) text = QString::number(number, 'g', 15);
  return style.currency.isEmpty() ? text : text + u' ' + style.currency;
}

/// From a reference such as "AB12".
int columnOfReference(QStringView reference, int fallback) {
  int column = 0;
  for (const QChar c : reference.left(4)) {
    if (c >= u'A' && c <= u'Z') column = column * 26 + c.unicode() - u'A' + 1;
  }
  return column > 0 ? column - 1 : fallback;
}

/// Copies the first cell of a range such as "A2:A9" into the rows below it. `cellsLeft` bounds the
/// work of all ranges together.
void fillMergedRange(Sheet& sheet, const QString& range, qint64& cellsLeft) {
  static const QRegularExpression form(R"(^([A-Z]{1,3})(\d{1,8}):[A-Z]{1,3}(\d{1,8})$)");
  const QRegularExpressionMatch match = form.match(range);
  auto row = std::ranges::lower_bound(sheet.rows, match.captured(2).toInt(), {}, &SheetRow::line);
  if (row == sheet.rows.end() || row->line != match.captured(2).toInt()) return;
  const int column = columnOfReference(match.capturedView(1), 0);
  const int last = match.captured(3).toInt();
  const QString text = row->cell(column);
  for (++row; !text.isEmpty() && row != sheet.rows.end() && row->line <= last; ++row) {
    cellsLeft -= std::max<qsizetype>(1, column + 1 - row->cells.size());
    if (cellsLeft < 0) {
      throw InputError(Tr::tr("%1 has more than the limit of %2 cells.")
                           .arg(sheet.origin, formatCount(limit::sheetCells)));
    }
    while (row->cells.size() <= column) row->cells.emplaceBack();
    row->cells[column] = text;
  }
}

}  // namespace

std::vector<Sheet> parseXlsx(const QByteArray& bytes, const QString& origin,
                             const FileReading& reading) {
  reading.account().origin = origin;
  reading.setFormat("XLSX");
  Workbook workbook(bytes, origin);
  QHash<QString, QString> partById;
  workbook.scan("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
    if (!opens(xml, u"Relationship")) return;
    const QString target = attributeOf(xml, u"Target");
    partById.insert(attributeOf(xml, u"Id"),
                    target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
  });
  std::vector<Sheet> sheets;
  QStringList parts;
  WorkbookTables tables;
  workbook.scan("xl/workbook.xml", [&](QXmlStreamReader& xml) {
    const QString from1904 = attributeOf(xml, u"date1904");
    if (from1904 == u"1" || from1904 == u"true") tables.dayZero = QDate(1904, 1, 1);
    if (!opens(xml, u"sheet")) return;
    if (attributeOf(xml, u"state").endsWith(u"idden")) {
      reading.ignore(
          Tr::tr("The hidden sheet “%1” is not read.").arg(excerpt(attributeOf(xml, u"name"))));
      return;
    }
    sheets.push_back({origin, attributeOf(xml, u"name"), {}, {}, reading});
    parts << partById.take(attributeOf(xml, u"id"));
  });
  if (sheets.empty()) workbook.failAsDamaged();
  readWorkbookTables(workbook, tables);

  RowCollector rows;
  qint64 mergedCellsLeft = limit::sheetCells;
  for (Sheet& sheet : sheets) {
    int line = 0;
    int column = -1;
    workbook.scan(parts.takeFirst(), [&](QXmlStreamReader& xml) {
      const QStringView tag = tagOf(xml);
      if (tag == u"c" && xml.isStartElement()) {
        column = columnOfReference(xml.attributes().value(QLatin1String("r")), column + 1);
        rows.setCell(sheet, line, column, textOfCell(xml, tables));
      } else if (tag == u"row" && xml.isStartElement()) {
        line = std::max(line + 1, std::min(attributeOf(xml, u"r").toInt(), 1 << 24));
        column = -1;
      } else if (tag == u"row") {
        rows.endRow(sheet, line);
      } else if (opens(xml, u"mergeCell")) {
        fillMergedRange(sheet, attributeOf(xml, u"ref"), mergedCellsLeft);
      }
    });
  }
  return sheets;
}

}  // namespace weft
