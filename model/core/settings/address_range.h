#pragma once

#include <QString>

namespace weft {

inline constexpr int addressBits = 32;

/// As in "10.64.0.5".
QString dottedAddress(quint64 address);

/// IPv4 addresses, as in "10.64.0.0/12".
struct AddressRange {
  quint64 first = 0;
  int prefix = 0;

  [[nodiscard]] quint64 size() const { return quint64{1} << (addressBits - prefix); }
  [[nodiscard]] bool overlaps(const AddressRange& other) const {
    return first < other.first + other.size() && other.first < first + size();
  }
  [[nodiscard]] QString text() const {
    return dottedAddress(first) + '/' + QString::number(prefix);
  }
  /// Throws InputError, which names the setting `key`.
  static AddressRange parse(const QString& text, const char* key);
  bool operator==(const AddressRange&) const = default;
};

/// The value of the setting with that key.
template <const char* const& Key>
struct AddressPool : AddressRange {
  static AddressPool parse(const QString& text) { return {AddressRange::parse(text, Key)}; }
};

/// AS numbers, as in "64512-65534".
struct AsRange {
  static constexpr const char* key = "as-pool";

  quint64 first = 0;
  quint64 last = 0;

  [[nodiscard]] quint64 size() const { return last - first + 1; }
  /// Throws InputError.
  static AsRange parse(const QString& text);
};

}  // namespace weft
