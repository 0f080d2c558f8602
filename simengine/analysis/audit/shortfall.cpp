#include "simengine/analysis/audit/shortfall.h"

#include <cmath>
#include <utility>

#include "model/core/settings/traffic_settings.h"

namespace weft {
namespace {

/// Below this, latency still takes a part of the time.
constexpr Bytes leastTellingSize(0x1p28);

bool isAbout(double value, double target) {
  constexpr double tolerance = 0.15;
  return std::abs(value / target - 1) < tolerance;
}

/// Whether the run takes about its measured time under these settings.
bool explainsShortfall(const Shortfall& shortfall,
                       const std::vector<std::pair<const SettingSpec*, QString>>& changes,
                       const CancelToken& cancel) {
  Settings trial = shortfall.settings;
  for (const auto& [spec, value] : changes) trial.set(*spec, value);
  const double share =
      shortfall.predictor.times(trial, {shortfall.row.size}, cancel)[0] / shortfall.row.time;
  return isAbout(share, 1) && std::abs(share - 1) < (1 - shortfall.share) / 2;
}

}  // namespace

std::vector<LikelyCause> causesOfShortfall(const Shortfall& shortfall, const CancelToken& cancel) {
  using enum LikelyCause::Kind;
  std::vector<LikelyCause> causes;
  if (shortfall.isOtherGpu) causes.push_back({OtherGpu});
  if (shortfall.predictor.servers() == 1) {
    causes.push_back({InsideOneServer});
    return causes;
  }
  if (shortfall.log.socketLine > 0) {
    causes.push_back({.kind = TcpSockets, .line = shortfall.log.socketLine});
  } else if (shortfall.log.noGpuDirectLine > 0) {
    causes.push_back({.kind = NoGpuDirect, .line = shortfall.log.noGpuDirectLine});
  }
  if (explainsShortfall(
          shortfall, {{&setting::balancing, nameOf(Balancing::Ecmp)}, {&setting::queuePairs, "1"}},
          cancel))
    causes.push_back({HashCollisions});
  if (explainsShortfall(shortfall, {{&setting::mtu, "1024"}}, cancel)) causes.push_back({SmallMtu});
  if (isAbout(shortfall.share, 0.5)) causes.push_back({HalfSpeedLink});
  const int nics = shortfall.predictor.nicsPerServer();
  if (nics > 2 && isAbout(shortfall.share, 1.0 / nics))
    causes.push_back({.kind = OneNicInUse, .nics = nics});
  const double inPlace = shortfall.row.inPlaceTime / shortfall.row.time;
  if (inPlace > 0 && !isAbout(inPlace, 1))
    causes.push_back({.kind = VaryingTimes, .share = std::abs(inPlace - 1)});
  if (shortfall.row.size < leastTellingSize)
    causes.push_back({.kind = SmallMessages, .size = shortfall.row.size});
  causes.push_back({OneSlowPart});
  return causes;
}

}  // namespace weft
