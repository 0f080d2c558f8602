#pragma once

#include "model/io/sheets/reading.h"

namespace weft {

/// Throws InputError, without reading the file if it is larger than `mostBytes`.
QByteArray readFileBytes(const QString& path, qint64 mostBytes);

/// In the encoding that the user chose, or else that ICU detects. Every line of the result ends in
/// "\n", and no-break spaces are plain ones. Throws InputError for what is not text.
QString decodeText(const QByteArray& bytes, const QString& origin, const FileReading& reading = {});

/// As in "cables.csv, line 7"; the file alone for line 0.
QString placeInFile(const QString& origin, int line);

/// Chinese keyboards type ASCII's characters in a wide form.
QChar narrowForm(QChar c);

/// Letters and digits only, in lower case: "Side A: Device" and "side_a_device" are one name.
QString plainName(QStringView name);

/// Text from a file, cut short enough for a message.
QString excerpt(const QString& text);

}  // namespace weft
