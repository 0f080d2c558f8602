#pragma once

#include <array>
#include <vector>

#include <QString>

#include "model/core/enum_names.h"

namespace weft {

enum class RemarkKind { Fault, Skipped, Guessed };
constexpr auto enumNames(RemarkKind /*unused*/) {
  return std::array{"fault", "skipped", "guessed"};
}
QString remarkKindTitle(RemarkKind kind);

/// Something to know about a file. Scripts rely on `code`.
struct Remark {
  RemarkKind kind = RemarkKind::Guessed;
  QString code;
  int line = 0;  ///< 0 for the file as a whole
  QString text;

  bool operator==(const Remark&) const = default;
};

/// What was found, skipped and guessed when a variant was imported.
struct ImportReport {
  QString fileName;
  std::vector<Remark> remarks;

  bool operator==(const ImportReport&) const = default;
};

/// At most `most` of each code; a closing remark counts the rest.
std::vector<Remark> abridged(const std::vector<Remark>& remarks, int most);

}  // namespace weft
