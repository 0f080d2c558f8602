#pragma once

#include "model/physical/bom/inventory.h"

/// Wording that several sections share.
namespace weft::report {

/// `one` or `many`, with the count in place of %1.
QString counted(qint64 count, const QString& one, const QString& many);
/// As in "a, b and c".
QString listed(const QStringList& items);
/// As one paragraph. Empty ones are left out.
QString paragraphOf(QStringList sentences);
/// As in "20 %".
QString wholeShare(double fraction);
/// As in "Front end: spines".
QString tierTitle(Network network, Role role);
/// The count with "leaves", "spines" or the like.
QString countedDevices(qint64 count, Role role);
/// As in "32 NVIDIA DGX H100 servers" or "16 racks of NVIDIA GB300 NVL72".
QString countedServers(const Inventory& inventory);
/// Of the first servers; null if there are none.
const Part* gpuOf(const Fabric& fabric);
/// As in "1,024 H100 GPUs on RoCE Ethernet".
QString clusterHeadline(const Inventory& inventory);

}  // namespace weft::report
