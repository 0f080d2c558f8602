#pragma once

#include <QCoreApplication>

namespace weft {

/// The one translation context. Text that is declared ahead of use takes QT_TRANSLATE_NOOP("Weft").
struct Tr {
  Q_DECLARE_TR_FUNCTIONS(Weft)
};

}  // namespace weft
