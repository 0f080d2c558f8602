#include "model/core/files.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <list>

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

#include "model/core/error.h"
#include "model/core/tr.h"

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace weft {
namespace {

/// Empty for any other error.
QString lackOfRoomText(int error) {
  switch (error) {
    case ENOSPC:
      return Tr::tr("the disk is full");
    case EFBIG:
      return Tr::tr("it is larger than the system's limit on the size of a file");
#ifdef EDQUOT
    case EDQUOT:
      return Tr::tr("your quota on the disk is used up");
#endif
    default:
      return {};
  }
}

QString causeOfFailedWrite(int error, const QString& otherwise) {
  return isOutOfRoom(error) ? lackOfRoomText(error) : otherwise;
}

[[noreturn]] void refuseLastWrite(const QFileDevice& file) {
  const int error = errno;
  refuseWrite(file.fileName(), error, file.errorString());
}

/// Unbuffered, since QSaveFile in Qt 6.4 replaces the file even if its last flush fails.
void openAndWrite(QFileDevice& file, const QByteArray& bytes) {
  errno = 0;
  if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
    refuseLastWrite(file);
}

/// Puts the bytes on the disk, beside the file that they will replace.
void stageFile(QSaveFile& file, const QByteArray& bytes) {
  openAndWrite(file, bytes);
#ifdef Q_OS_UNIX
  // Network file systems find no room only now, and QSaveFile ignores its own fsync's result.
  if (fsync(file.handle()) != 0 && (isOutOfRoom(errno) || errno == EIO)) {
    const int error = errno;
    refuseWrite(file.fileName(), error, qt_error_string(error));
  }
#endif
}

void commitFile(QSaveFile& file) {
  errno = 0;
  if (!file.commit()) refuseLastWrite(file);
}

void makeFolderOf(const QString& path) {
  const QString folder = QFileInfo(path).path();
  errno = 0;
  if (QDir().mkpath(folder)) return;
  if (const int error = errno; isOutOfRoom(error)) refuseWrite(path, error, {});
  throw InputError(Tr::tr("Cannot make the folder %1.").arg(folder));
}

}  // namespace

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
  if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
    // QSaveFile would put a plain file in the place of a pipe or a device.
    QFile stream(path);
    return openAndWrite(stream, content);
  }
  QSaveFile file(path);
  stageFile(file, content);
  commitFile(file);
}

void writeFilesAtomically(const std::vector<FileContent>& files) {
  std::list<QSaveFile> staged;
  for (const FileContent& file : files) {
    makeFolderOf(file.path);
    stageFile(staged.emplace_back(file.path), file.bytes);
  }
  for (QSaveFile& file : staged) commitFile(file);
}

void appendWhole(QFileDevice& file, const QByteArray& bytes) {
  const qint64 before = file.size();
  errno = 0;
  if (file.write(bytes) == bytes.size() && file.flush()) return;
  const int error = errno;
  const QString cause = file.errorString();
  file.resize(before);
  refuseWrite(file.fileName(), error, cause);
}

void writeStandardOutput(const QString& text) {
  const QByteArray bytes = text.toUtf8();
  const auto size = static_cast<size_t>(bytes.size());
  if (std::fwrite(bytes.constData(), 1, size, stdout) == size && std::fflush(stdout) == 0) return;
  const int error = errno;
  refuseWrite(Tr::tr("the standard output"), error, qt_error_string(error));
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool isOutOfRoom(int error) {
  return !lackOfRoomText(error).isEmpty();
}

void refuseWrite(const QString& shownAs, int error, const QString& otherwise) {
  throw InputError(
      Tr::tr("Cannot write %1: %2.").arg(shownAs, causeOfFailedWrite(error, otherwise)));
}

void refuseScratchWrite(const QString& shownAs, int error, const QString& otherwise) {
  throw InputError(Tr::tr("Cannot write %1: %2 (in the temporary folder %3).")
                       .arg(shownAs, causeOfFailedWrite(error, otherwise), QDir::tempPath()));
}

}  // namespace weft
