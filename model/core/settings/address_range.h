#pragma once

#include <QString>

namespace weft {

inline constexpr int addressBits = 32;

/// IPv4 addresses, as in "10.64.0.0/12".
struct AddressRange {
  quint64 first = 0;
  int prefix = 0;

  [[nodiscard]] quint64 size() const { return quint64{1} << (addressBits - prefix); }
  /// Throws InputError.
  static AddressRange parse(const QString& text);
};

}  // namespace weft
