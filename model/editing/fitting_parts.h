#pragma once

#include "model/design/scenario.h"

/// Which parts could take a place in the design.
namespace weft {

struct Candidate {
  QString part;    ///< its id
  QString misfit;  ///< why it does not fit; empty if it does
};

/// Nothing for a setting that names no part.
std::optional<PartKind> kindNamedBy(const SettingSpec& spec);

/// For a setting that names a part. The rest of the design may change to suit it.
std::vector<Candidate> candidatesFor(const SettingSpec& spec, const Scenario& scenario);
/// For the devices of these groups, whose links and neighbours stay as they are.
std::vector<Candidate> candidatesFor(const std::vector<ItemId>& groups, const Scenario& scenario);

}  // namespace weft
