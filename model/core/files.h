#pragma once

#include <QByteArray>
#include <QString>

namespace weft {

/// A text file as UTF-8, whether it was saved as UTF-8, UTF-16 or Latin-1, with or without a
/// byte-order mark. Throws InputError.
QByteArray readTextFile(const QString& path, qint64 mostBytes);

/// Replaces the file in one step, or throws InputError and leaves it as it was.
void writeFileAtomically(const QString& path, const QByteArray& content);

}  // namespace weft
