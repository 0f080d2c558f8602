#pragma once

#include <optional>

#include <QString>

#include "model/core/quantity.h"

/// Numbers as people type them. Each function gives nothing for text it cannot read for certain.
namespace weft {

/// "1024", "1,024", "1e12", "15.6T", "300B", "8k" (8,000).
std::optional<double> parseCount(const QString& text);

/// A number of `unit`s, bare or with that unit or a multiple of it: for "kW", "40", "40 kW" and
/// "0.04MW"; for "Gb/s", "400G" and "1.6T".
std::optional<double> parseInUnit(const QString& text, const QString& unit);

/// "3", "3:1", "1.5 : 1".
std::optional<double> parseRatio(const QString& text);

/// As nccl-tests reads sizes: K, M and G are powers of 1,024. kB, MB and GB are powers of 1,000.
std::optional<Bytes> parseBytes(const QString& text);

}  // namespace weft
