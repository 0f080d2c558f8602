#pragma once

#include <optional>
#include <vector>

#include "model/core/value.h"

namespace weft {

enum class Better { Neither, Lower, Higher };

/// How a value should strike the reader. Each renderer picks the colour.
enum class Tone { Plain, Muted, Good, Warning, Bad };

/// One result, described once for the window, the report, the command line and JSON.
struct Metric {
  /// In the unit of the value.
  struct Range {
    double low = 0;
    double high = 0;
  };

  QString key;    ///< its field in JSON, see as_json.h; empty if it is only for people
  QString title;  ///< empty if it is only for programs
  Value value;
  QString note;
  Better better = Better::Neither;
  std::optional<Range> range;

  /// As in "15.8 s", or with a range "15.8 s (15.6 s to 16.1 s)".
  [[nodiscard]] QString text() const;
};

using Metrics = std::vector<Metric>;

/// A field of JSON that people are not shown.
inline Metric field(QString key, Value value) {
  return {std::move(key), {}, std::move(value)};
}

/// Those that have a title.
Metrics forPeople(Metrics metrics);

/// With a true minus sign or a plus sign before `magnitude`.
QString signedText(double difference, const QString& magnitude);
/// As in "+3.1%", "−0.4%" or "0%".
QString signedShare(double change);

}  // namespace weft
