#include "model/core/files.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {

QByteArray readTextFile(const QString& path, qint64 mostBytes) {
  QFile file(path);
  if (QFileInfo(path).isDir()) throw InputError(Tr::tr("%1 is a folder, not a file.").arg(path));
  if (!file.open(QIODevice::ReadOnly)) {
    throw InputError(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
  }
  const QByteArray bytes = file.size() > mostBytes ? QByteArray() : file.read(mostBytes);
  if (file.size() > mostBytes || !file.read(1).isEmpty()) {
    throw InputError(Tr::tr("%1 is larger than the limit of %2.")
                         .arg(path, QLocale().formattedDataSize(mostBytes, 0)));
  }
  QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
  const QString text = decode(bytes);
  return (decode.hasError() ? QString::fromLatin1(bytes) : text).toUtf8();
}

void writeFileAtomically(const QString& path, const QByteArray& content) {
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit()) {
    throw InputError(Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
  }
}

}  // namespace weft
