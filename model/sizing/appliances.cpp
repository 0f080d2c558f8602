#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/settings/extras_settings.h"
#include "model/sizing/draft.h"
#include "model/units/format.h"

namespace weft {

void addAppliances(Draft& draft) {
  if (const int clocks = draft.requirements.get(setting::timeServers); clocks > 0) {
    draft.add(Group{{"oob.time-servers"},
                    "time",
                    Role::Appliance,
                    Network::OutOfBand,
                    draft.catalog.at("generic-time-server").id,
                    clocks},
              Tr::tr("As many time servers as were asked for."));
  }
  if (const int taps = draft.requirements.get(setting::taps); taps > 0) {
    const Part& broker = draft.catalog.at("generic-packet-broker");
    draft.add(Group{{"oob.packet-brokers"},
                    "broker",
                    Role::Appliance,
                    Network::OutOfBand,
                    broker.id,
                    ceilDiv(2 * taps, std::max(1, broker.capacity))},
              Tr::tr("Each of %1 tapped links needs two ports, and a broker has %2.")
                  .arg(formatCount(taps), formatCount(broker.capacity)));
  }
}

}  // namespace weft
