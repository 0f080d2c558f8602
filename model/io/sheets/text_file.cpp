#include "model/io/sheets/text_file.h"

#include <algorithm>
#include <span>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <QFile>
#include <QFileInfo>
#include <QLocale>

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// ICU's best match among the encodings in which spreadsheets and terminals save. Empty if none.
QString detectedEncoding(const QByteArray& bytes) {
  static const QStringList usual{"UTF-8",    "UTF-16LE", "UTF-16BE",  "UTF-32LE",
                                 "UTF-32BE", "GB18030",  "Shift_JIS", "EUC-KR"};
  // ICU goes by counts of characters, and a short table has too few.
  const QByteArray shown = bytes.repeated(std::clamp<qsizetype>((4 << 20) / bytes.size(), 1, 16));
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), shown.data(), static_cast<int>(shown.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, static_cast<size_t>(count))) {
    QString name = ucsdet_getName(match, &status);
    if (name == u"ISO-8859-1" || name == u"windows-1252") return "windows-1252";
    // At 10, ICU says no more than that the bytes are possible.
    if (usual.contains(name) && ucsdet_getConfidence(match, &status) > 10) return name;
  }
  return {};
}

QString convertedText(const QByteArray& bytes, const QString& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(qPrintable(encoding), &status));
  QString text(bytes.size() + 1, Qt::Uninitialized);
  text.truncate(ucnv_toUChars(converter.getAlias(), reinterpret_cast<UChar*>(text.data()),
                              static_cast<int>(text.size()), bytes.data(),
                              static_cast<int>(bytes.size()), &status));
  if (U_FAILURE(status) != 0) {
    throw InputError(Tr::tr("There is no encoding “%1”. Usual ones are UTF-8, windows-1252 and "
                            "GB18030.")
                         .arg(excerpt(encoding)));
  }
  return text;
}

void enterEncoding(const FileReading& reading, const QString& encoding, const QString& text,
                   const QByteArray& bytes) {
  const bool isAscii = text.size() == bytes.size() &&
                       std::ranges::all_of(bytes, [](uchar byte) { return byte < 0x80; });
  const bool isChosen = !reading.choices().encoding.isEmpty();
  reading.account().encoding = isAscii && !isChosen ? "ASCII" : encoding;
  if (!isAscii && !isChosen && !encoding.startsWith(u"UTF")) {
    reading.assume(Tr::tr("The file is not UTF-8, and is read as %1. If names look garbled, choose "
                          "its encoding (--encoding).")
                       .arg(encoding));
  }
  if (const qsizetype broken = text.indexOf(QChar::ReplacementCharacter); broken >= 0) {
    reading.ignore(
        Tr::tr("Some bytes are not %1, the first on line %2. Choose the file's encoding "
               "(--encoding).")
            .arg(encoding, QString::number(QStringView(text).first(broken).count(u'\n') + 1)));
  }
}

void refuseKnownBinary(const QByteArray& bytes, const QString& origin) {
  if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
    throw InputError(
        Tr::tr("%1 is an old or a password-protected workbook. Save it as plain XLSX or CSV.")
            .arg(origin));
  }
  if (bytes.startsWith("\x1f\x8b"))
    throw InputError(Tr::tr("%1 is packed with gzip. Unpack it first.").arg(origin));
  const bool isParquet = bytes.startsWith("PAR1") && bytes.endsWith("PAR1");
  if (isParquet || bytes.startsWith("%PDF-")) {
    throw InputError(
        Tr::tr("%1 is a %2 file, which Weft does not read. Bring its table as CSV or XLSX.")
            .arg(origin, isParquet ? "Parquet" : "PDF"));
  }
}

/// In one pass: QString::replace() moves the whole tail for every thousand matches.
QString withPlainLineEnds(QString text) {
  if (!text.contains(u'\r')) return text;
  auto* const start = reinterpret_cast<char16_t*>(text.data());
  const char16_t* const end = start + text.size();
  char16_t* kept = start;
  for (const char16_t* at = start; at != end; ++at) {
    // A QString ends in a zero, so looking ahead is safe.
    if (*at == u'\r' && (at[1] == u'\n' || (at[1] == u'\r' && at[2] == u'\n'))) continue;
    *kept++ = *at == u'\r' ? u'\n' : *at;
  }
  text.truncate(kept - start);
  return text;
}

/// Text that was copied from a chat or a wiki comes in a Markdown fence. Lines keep their numbers.
QString withoutFence(QString text) {
  if (!text.startsWith(u"```") || !text.contains(u'\n')) return text;
  text.remove(0, text.indexOf(u'\n'));
  const qsizetype end = text.lastIndexOf(u"\n```");
  if (end >= 0 && QStringView(text).mid(end).trimmed() == u"```") text.truncate(end + 1);
  return text;
}

}  // namespace

QByteArray readFileBytes(const QString& path, qint64 mostBytes) {
  if (QFileInfo(path).isDir()) throw InputError(Tr::tr("%1 is a folder, not a file.").arg(path));
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) {
    throw InputError(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
  }
  // A pipe has no size, so the limit is watched while reading too.
  QByteArray bytes;
  while (std::max(file.size(), bytes.size()) <= mostBytes) {
    const QByteArray chunk = file.read(1 << 20);
    if (chunk.isEmpty()) return bytes;
    bytes += chunk;
  }
  throw InputError(Tr::tr("%1 is larger than the limit of %2.")
                       .arg(path, QLocale().formattedDataSize(mostBytes, 0)));
}

QString decodeText(const QByteArray& bytes, const QString& origin, const FileReading& reading) {
  reading.account().origin = origin;
  refuseKnownBinary(bytes, origin);
  if (bytes.isEmpty()) return {};
  const QString& chosen = reading.choices().encoding;
  const QString encoding = chosen.isEmpty() ? detectedEncoding(bytes) : chosen;
  if (encoding.isEmpty()) {
    throw InputError(
        Tr::tr("%1 is not a text file, or you must choose its encoding (--encoding).").arg(origin));
  }
  QString text = convertedText(bytes, encoding);
  if (text.contains(QChar(0))) throw InputError(Tr::tr("%1 is not a text file.").arg(origin));
  enterEncoding(reading, encoding, text, bytes);
  if (text.endsWith(QChar(0x1a))) text.chop(1);
  text.remove(QChar(0xfeff)).remove(QChar(0x200b)).replace(QChar(0xa0), u' ');
  return withoutFence(withPlainLineEnds(std::move(text)));
}

QString placeInFile(const QString& origin, int line) {
  return line > 0 ? Tr::tr("%1, line %2").arg(origin, QString::number(line)) : origin;
}

QChar narrowForm(QChar c) {
  return c >= u'！' && c <= u'～' ? QChar(c.unicode() - u'！' + u'!') : c;
}

QString plainName(QStringView name) {
  QString plain;
  for (const QChar c : name) {
    if (c.isLetterOrNumber()) plain += narrowForm(c).toLower();
  }
  return plain;
}

QString excerpt(const QString& text) {
  constexpr int longest = 60;
  return text.size() > longest ? text.left(longest).simplified() + QChar(0x2026)
                               : text.simplified();
}

}  // namespace weft
