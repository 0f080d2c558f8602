#pragma once

#include <vector>

#include <QByteArray>
#include <QFileDevice>
#include <QString>

namespace weft {

/// A text file as UTF-8, whether it was saved as UTF-8, UTF-16 or Latin-1, with or without a
/// byte-order mark. Throws InputError.
QByteArray readTextFile(const QString& path, qint64 mostBytes);

/// Replaces the file in one step, or throws InputError and leaves it as it was.
void writeFileAtomically(const QString& path, const QByteArray& content);

struct FileContent {
  QString path;
  QByteArray bytes;
};

/// The same for a set, whose folders it makes. No file is replaced until all are on the disk.
void writeFilesAtomically(const std::vector<FileContent>& files);

/// Adds to the end of a file that is open with Append and Unbuffered, or throws InputError and
/// leaves it as it was.
void appendWhole(QFileDevice& file, const QByteArray& bytes);

/// Throws InputError if any of the text was not taken.
void writeStandardOutput(const QString& text);

/// Call it when a program starts. Otherwise a write past `ulimit -f` kills the process.
void surviveFileSizeLimit();

/// Whether this value of errno means a full disk, a used-up quota or the limit on a file's size.
bool isOutOfRoom(int error);

/// Throws "Cannot write X: the disk is full." or the like, by the errno of the failed call.
/// `otherwise` is the cause where that was no lack of room.
[[noreturn]] void refuseWrite(const QString& shownAs, int error, const QString& otherwise);

/// The same for a file that is first made in the temporary folder, which may be on another disk.
[[noreturn]] void refuseScratchWrite(const QString& shownAs, int error, const QString& otherwise);

}  // namespace weft
