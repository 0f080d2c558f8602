#pragma once

#include <stdexcept>

#include <QString>

namespace weft {

/// Something the user can mend. The message is translated and names the place and the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
  [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

}  // namespace weft
