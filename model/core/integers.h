#pragma once

#include <concepts>
#include <iterator>

namespace weft {

template <std::integral T>
constexpr T ceilDiv(T dividend, T divisor) {
  return (dividend + divisor - 1) / divisor;
}

/// Indices are int throughout; the limits in model/core/limits.h keep them in range.
template <class Container>
constexpr int countOf(const Container& container) {
  return static_cast<int>(std::size(container));
}

}  // namespace weft
