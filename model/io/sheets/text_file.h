#pragma once

#include <QString>

namespace weft {

/// Throws InputError, without reading the file if it is larger than `mostBytes`.
QByteArray readFileBytes(const QString& path, qint64 mostBytes);

/// UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Every line of the result
/// ends in "\n", and no-break spaces are plain ones. Throws InputError for what is not text.
QString decodeText(const QByteArray& bytes, const QString& origin);

/// As in "cables.csv, line 7"; the file alone for line 0.
QString placeInFile(const QString& origin, int line);

/// Letters and digits only, in lower case: "Side A: Device" and "side_a_device" are one name.
QString plainName(QStringView name);

/// Text from a file, cut short enough for a message.
QString excerpt(const QString& text);

}  // namespace weft
