#include "simengine/collectives/constants.h"

namespace weft::ccl {

Seconds Fitted::ringStep(Protocol protocol) const {
  if (protocol == Protocol::Ll) return llStep;
  return protocol == Protocol::Ll128 ? ll128Step : simpleStep;
}

double Fitted::ringSharpness(Protocol protocol) const {
  if (protocol == Protocol::Ll) return 1;
  return protocol == Protocol::Ll128 ? ll128Sharpness : simpleSharpness;
}

const Fitted& shipped() {
  static constexpr Fitted constants{
      .llStep = microseconds(3.4),
      .ll128Step = microseconds(8.8),
      .simpleStep = microseconds(27),
      .ll128Sharpness = 3,
      .simpleSharpness = 2,
      .proxyStart = microseconds(10),
      .fillPerTreeLevel = microseconds(110),
      .perPeer = microseconds(4.5),
      .pointToPointEfficiency = 0.93,
      .sharpEfficiency = 0.70,
      .nvlsTreeEfficiency = 0.92,
      .hopperChannelRate = gigabytesPerSecond(20.3),
      .rackRingGain = 1.25,
      .rackNvlsGain = 1.06,
      .deepEpStart = microseconds(25),
      .gpuRdmaEfficiency = 0.86,
      .forwardRate = gigabytesPerSecond(187),
  };
  return constants;
}

}  // namespace weft::ccl
