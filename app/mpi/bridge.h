#pragma once

namespace weft {

/// All that sweeps need of MPI. It is a module of its own, loaded only under a launcher, so that
/// weft-cli neither needs MPI nor pays for starting it.
struct MpiBridge {
  void (*start)(int* rank, int* ranks);
  void (*send)(int rank, const char* bytes, int size);
  /// The size of a waiting message and its sender, or -1 at once.
  int (*peek)(int* rank);
  void (*receive)(int rank, char* bytes, int size);
  void (*stop)();
};

inline constexpr auto mpiBridgeSymbol = "weftMpiBridge";

}  // namespace weft
