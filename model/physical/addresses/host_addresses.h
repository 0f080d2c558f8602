#pragma once

#include "model/physical/addresses/fabric_addresses.h"

namespace weft {

/// Fills in `subnets` and `hosts`. Throws InputError if the pool is too small.
void planHostAddresses(FabricAddresses& plan, const Fabric& fabric, AddressRange pool);

/// Throws the InputError for a setting whose range has fewer than `needed` addresses.
[[noreturn]] void refuseSmallPool(const SettingSpec& spec, AddressRange pool, quint64 needed);

}  // namespace weft
