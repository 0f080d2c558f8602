#pragma once

#include "model/design/request_mix.h"

namespace weft {

inline constexpr const char* requestsAttachment = "serving.requests";

/// What a project keeps of a file of requests.
struct RequestLog {
  std::vector<RequestLengths> sample;  ///< all of them, or 2,000 spread evenly over the lengths
  double perSecond = 0;                ///< zero for a file without times
  double peakFactor = 1;               ///< the busiest ten seconds over the mean, less chance
  QString name;                        ///< of the file
};

/// Throws InputError.
RequestLog readRequestLog(const QString& path);

/// Makes the log the project's requests.
void storeRequests(Settings& settings, Attachments& attachments, const RequestLog& log);
/// Copies the file that `requests` names into the attachments, and leaves only its name in the
/// setting. Throws InputError.
void attachRequests(Settings& settings, Attachments& attachments);
/// Empty unless `requests` is set. Throws InputError.
std::optional<RequestLog> storedRequests(const Settings& settings, const Attachments& attachments);

}  // namespace weft
