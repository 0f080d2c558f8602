#pragma once

#include <QStringList>

#include "model/catalog/part.h"

namespace weft {

struct InterfaceCage {
  PortBank bank;  ///< with no cages yet
  bool isAssumed = false;
};

/// From a NetBox interface type such as "400gbase-x-qsfpdd", "400gbase-dr4" or "infiniband-ndr".
/// Nothing for one that takes no cable.
std::optional<InterfaceCage> cageOfInterfaceType(const QString& type);

/// How many of these interfaces share a cage, as sw1p1 and sw1p2 do; 1 if their names do not say.
int portsSharingCage(const QStringList& names, bool isInfiniBand);

}  // namespace weft
