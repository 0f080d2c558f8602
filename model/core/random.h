#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace weft {

/// The SplitMix64 finaliser (Steele, Lea and Flood, 2014).
constexpr std::uint64_t mixBits(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebULL;
  return x ^ (x >> 31);
}

constexpr std::uint64_t hashCombine(std::uint64_t hash, std::uint64_t value) {
  return mixBits(hash + 0x9e3779b97f4a7c15ULL * (value + 1));
}

/// Unlike the standard distributions, gives the same numbers for a seed on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : seed_(mixBits(seed)) {}

  std::uint64_t next() { return hashCombine(seed_, drawn_++); }
  int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
  int between(int low, int high) { return low + below(high - low + 1); }
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i)
      std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t seed_;
  std::uint64_t drawn_ = 0;
};

}  // namespace weft
