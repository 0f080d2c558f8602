#pragma once

#include "model/io/readers/cable_plan.h"

/// One reader for each kind of topology file. They take text from decodeText(), list what the file
/// says without judging it, and throw InputError.
namespace weft {

namespace limit {
inline constexpr int fileNesting = 64;
inline constexpr int importedCables = 4'000'000;
}  // namespace limit

bool looksLikeIbNetDiscover(const QString& text);
CablePlan readIbNetDiscover(const QString& text, const QString& origin);

bool looksLikeContainerlab(const QString& text);
CablePlan readContainerlab(const QString& text, const QString& origin);

bool looksLikeDot(const QString& text);
CablePlan readDot(const QString& text, const QString& origin);

/// Takes what an attribute of a node or a link says, if it is one that matters.
void describeDevice(PlanDevice& device, const QString& key, const QString& value);
void describeCable(CablePlan& plan, PlanCable& cable, const QString& key, const QString& value);

[[noreturn]] void failAtLine(const QString& origin, int line, const QString& cause);

}  // namespace weft
