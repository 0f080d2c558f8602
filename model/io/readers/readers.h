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

/// "ibnetdiscover -p"
bool looksLikeIbPorts(const QString& text);
CablePlan readIbPorts(const QString& text, const QString& origin);

bool looksLikeIbLinkInfo(const QString& text);
CablePlan readIbLinkInfo(const QString& text, const QString& origin);

bool looksLikeLldp(const QString& text);
CablePlan readLldp(const QString& text, const QString& origin);

bool looksLikeSlurmTopology(const QString& text);
CablePlan readSlurmTopology(const QString& text, const QString& origin);

bool looksLikeAirTopology(const QString& text);
CablePlan readAirTopology(const QString& text, const QString& origin);

bool looksLikeHedgehogWiring(const QString& text);
CablePlan readHedgehogWiring(const QString& text, const QString& origin);

bool looksLikeContainerlab(const QString& text);
CablePlan readContainerlab(const QString& text, const QString& origin);

bool looksLikeDot(const QString& text);
CablePlan readDot(const QString& text, const QString& origin);

/// Takes what an attribute of a node or a link says, or else notes that it is ignored.
void describeDevice(CablePlan& plan, PlanDevice& device, const QString& key, const QString& value);
void describeCable(CablePlan& plan, PlanCable& cable, const QString& key, const QString& value);

[[noreturn]] void failAtLine(const QString& origin, int line, const QString& cause);

}  // namespace weft
