#pragma once

#include "simengine/analysis/acceptance/results.h"

/// What to type on the delivered cluster. Each command sets all that the prediction assumed and
/// that its program can be told.
namespace weft {

/// A NIC as its own host counts it, which on a whole rack is a tray.
struct HostNic {
  QString host;
  int nic = 0;
  int gpu = 0;
};
HostNic hostNicOf(const TestedDesign& design, const NicPlace& place);

/// nccl-tests or rccl-tests, with one rank for each GPU. A large message is the last of a range.
QString collectiveCommand(const TestedDesign& design, const delivery::CollectiveRun& run);
/// The same without end, and with the time of each iteration.
QString pauseCommand(const TestedDesign& design, const delivery::CollectiveRun& run);

/// On the sender. Without a pair, it stands for every pair of some pattern.
QString bandwidthCommand(const TestedDesign& design, const std::optional<NicPair>& nics = {});
QString latencyCommand(const TestedDesign& design, const NicPair& nics);

}  // namespace weft
