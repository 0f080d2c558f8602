#pragma once

#include "app/cli/options.h"
#include "simengine/network/solved_traffic.h"

/// What the commands that simulate traffic have in common.
namespace weft::cli {

/// "1G", or "1M:1G" for every doubling from one to the other.
std::vector<Bytes> messageSizes(const QString& text);

QCommandLineOption watchOption();
/// Both directions of the links that --link names.
std::vector<int> watchedLinks(const Invocation& call, const Fabric& fabric);
/// The links between two devices, given as "leaf-1,spine-2". Throws InputError if there are none.
std::vector<int> linksNamed(const QString& ends, const Fabric& fabric);

/// The section, and after it the flow times, the bottlenecks and the watched links.
Answer answerWithDetail(Section section, const TrafficDetail& detail);

}  // namespace weft::cli
