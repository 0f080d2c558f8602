#pragma once

#include "model/physical/bom/inventory.h"

/// Wording that several sections share.
namespace weft::report {

/// `one` or `many`, with the count in place of %1.
QString counted(qint64 count, const QString& one, const QString& many);
/// As in "a, b and c".
QString listed(const QStringList& items);
/// The count with "leaves", "spines" or the like.
QString countedDevices(qint64 count, Role role);
/// As in "1,024 H100 GPUs on RoCE Ethernet".
QString clusterHeadline(const Inventory& inventory);

}  // namespace weft::report
