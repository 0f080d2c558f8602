#pragma once

#include "model/physical/bom/media_choice.h"

/// What plugs into what. Who sells it, and at what price, is for MediaChooser.
namespace weft {

/// Older QSFP plugs go into newer QSFP cages. Finned and flat OSFP are different parts.
bool fitsCage(const QString& plug, const QString& cage);

/// Whether a module, or the near end of a cable, runs all the links of a cage.
bool carries(const Part& part, const PortBank& bank, BitRate rate, Edition edition);

/// Two where both ports of a twin-port module run as one link, and else one.
inline int fibresPerLink(const MediaSpec& module, BitRate rate) {
  return module.ports == 2 && module.portRate * 2 == rate ? 2 : 1;
}

/// Copper without a gearbox runs at the slower end's lane speed, and each end needs the lanes.
bool lanesMatch(const MediaNeeds& needs);

/// Whether the module's connectors hold its lanes, which run as fast as those of `peer`.
bool hasFibresFor(const MediaSpec& module, const MediaSpec& peer, const PortBank& bank,
                  const MediaNeeds& needs);

/// Against the channel insertion loss that IEEE 802.3 allows. ZR links are amplified.
bool isWithinLossBudget(const MediaSpec& module, const MediaNeeds& needs);

/// The same fibre, optic, connector, polish and lane speed. A generic `b` takes the lanes of `a`.
bool mate(const MediaSpec& a, const MediaSpec& b);

/// Whether a stand-in stands for nothing: for lanes of 200G the makers of switches sell no
/// multimode module, AOC or DAC.
bool isUnsoldStandIn(const Part& media, const Part& device, const PortBank& bank);

}  // namespace weft
