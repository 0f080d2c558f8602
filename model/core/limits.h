#pragma once

#include <cstdint>

/// Input past these is refused before anything is allocated for it.
namespace weft::limit {

inline constexpr int gpus = 1 << 20;
inline constexpr int devices = 1 << 21;
inline constexpr int links = 1 << 23;
inline constexpr int flows = 1 << 23;
inline constexpr int portsPerDevice = 4096;
/// With room for the management, console and side ports that a generic part has beside those.
inline constexpr int cagesPerDevice = portsPerDevice + 16;
inline constexpr std::int64_t jsonFileBytes = 16 << 20;

}  // namespace weft::limit
