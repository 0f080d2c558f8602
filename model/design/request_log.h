#pragma once

#include <compare>
#include <vector>

#include <QString>

namespace weft {

/// In tokens.
struct RequestLengths {
  int prompt = 1;
  int answer = 1;

  auto operator<=>(const RequestLengths&) const = default;
};

/// What a project keeps of a file of requests.
struct RequestLog {
  std::vector<RequestLengths> sample;  ///< all of them, or 2,000 spread evenly over the lengths
  double perSecond = 0;                ///< zero for a file without times
  double peakFactor = 1;               ///< the busiest ten seconds over the mean, less chance
  QString name;                        ///< of the file

  bool operator==(const RequestLog&) const = default;
};

}  // namespace weft
