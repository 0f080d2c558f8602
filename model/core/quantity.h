#pragma once

#include <compare>

namespace weft {

/// A number in the SI base unit of its tag. Different quantities do not mix without a conversion.
template <class Tag>
class Quantity {
 public:
  constexpr Quantity() = default;
  constexpr explicit Quantity(double value) : value_(value) {}
  [[nodiscard]] constexpr double value() const { return value_; }

  constexpr auto operator<=>(const Quantity&) const = default;
  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
  constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
  friend constexpr Quantity operator+(Quantity a, Quantity b) {
    return Quantity(a.value_ + b.value_);
  }
  friend constexpr Quantity operator-(Quantity a, Quantity b) {
    return Quantity(a.value_ - b.value_);
  }
  friend constexpr Quantity operator*(Quantity a, double k) { return Quantity(a.value_ * k); }
  friend constexpr Quantity operator*(double k, Quantity a) { return a * k; }
  friend constexpr Quantity operator/(Quantity a, double k) { return Quantity(a.value_ / k); }
  friend constexpr double operator/(Quantity a, Quantity b) { return a.value_ / b.value_; }

 private:
  double value_ = 0;
};

using Bytes = Quantity<struct BytesTag>;
using Seconds = Quantity<struct SecondsTag>;
using BitRate = Quantity<struct BitsPerSecondTag>;
using ByteRate = Quantity<struct BytesPerSecondTag>;
using Watts = Quantity<struct WattsTag>;
using Joules = Quantity<struct JoulesTag>;
using Metres = Quantity<struct MetresTag>;
using Kilograms = Quantity<struct KilogramsTag>;
using Flops = Quantity<struct FlopsTag>;
using FlopRate = Quantity<struct FlopsPerSecondTag>;

constexpr BitRate gbps(double value) {
  return BitRate(value * 1e9);
}
constexpr double inGbps(BitRate rate) {
  return rate.value() / 1e9;
}
constexpr Bytes gigabytes(double value) {
  return Bytes(value * 1e9);
}
constexpr ByteRate gigabytesPerSecond(double value) {
  return ByteRate(value * 1e9);
}
constexpr double inGigabytesPerSecond(ByteRate rate) {
  return rate.value() / 1e9;
}
constexpr Seconds microseconds(double value) {
  return Seconds(value * 1e-6);
}
constexpr double inKilowattHours(Joules energy) {
  return energy.value() / 3.6e6;
}

constexpr ByteRate toByteRate(BitRate rate) {
  return ByteRate(rate.value() / 8);
}
constexpr BitRate toBitRate(ByteRate rate) {
  return BitRate(rate.value() * 8);
}
constexpr Seconds operator/(Bytes size, ByteRate rate) {
  return Seconds(size.value() / rate.value());
}
constexpr ByteRate operator/(Bytes size, Seconds time) {
  return ByteRate(size.value() / time.value());
}
constexpr Bytes operator*(ByteRate rate, Seconds time) {
  return Bytes(rate.value() * time.value());
}
constexpr Seconds operator/(Flops work, FlopRate rate) {
  return Seconds(work.value() / rate.value());
}
constexpr Joules operator*(Watts power, Seconds time) {
  return Joules(power.value() * time.value());
}

}  // namespace weft
