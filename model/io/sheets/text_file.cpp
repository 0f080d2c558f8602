#include "model/io/sheets/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString fromWindows1252(const QByteArray& bytes) {
  constexpr QStringView from0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  QString text = QString::fromLatin1(bytes);
  for (QChar& c : text) {
    if (c.unicode() >= 0x80 && c.unicode() < 0xa0) c = from0x80[c.unicode() - 0x80];
  }
  return text;
}

/// Without a mark, UTF-16 shows in the zero byte that goes with each ASCII character.
QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
  if (const auto marked = QStringConverter::encodingForData(bytes)) return *marked;
  const qsizetype sampled = std::min<qsizetype>(bytes.size(), 512);
  std::array<qsizetype, 2> zeros{};
  for (qsizetype i = 0; i < sampled; ++i) zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
  if (zeros[1] * 4 > sampled) return QStringConverter::Utf16LE;
  return zeros[0] * 4 > sampled ? QStringConverter::Utf16BE : QStringConverter::Utf8;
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

QString decodeText(const QByteArray& bytes, const QString& origin) {
  if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
    throw InputError(
        Tr::tr("%1 is an old or a password-protected workbook. Save it as plain XLSX or CSV.")
            .arg(origin));
  }
  const QStringConverter::Encoding encoding = encodingOf(bytes);
  QStringDecoder decode(encoding);
  QString text = decode(bytes);
  if (decode.hasError() && encoding == QStringConverter::Utf8) text = fromWindows1252(bytes);
  if (text.contains(QChar(0))) throw InputError(Tr::tr("%1 is not a text file.").arg(origin));
  if (text.endsWith(QChar(0x1a))) text.chop(1);
  text.remove(QChar(0xfeff)).remove(QChar(0x200b)).replace(QChar(0xa0), u' ');
  return withPlainLineEnds(std::move(text));
}

QString placeInFile(const QString& origin, int line) {
  return line > 0 ? Tr::tr("%1, line %2").arg(origin, QString::number(line)) : origin;
}

QString plainName(QStringView name) {
  QString plain;
  for (const QChar c : name) {
    if (c.isLetterOrNumber()) plain += c.toLower();
  }
  return plain;
}

QString excerpt(const QString& text) {
  constexpr int longest = 60;
  return text.size() > longest ? text.left(longest).simplified() + QChar(0x2026)
                               : text.simplified();
}

}  // namespace weft
