#pragma once

#include <QStringList>

/// Shorter forms of the names that a file gave its devices.
namespace weft {

/// How many characters all the names begin with, up to a hyphen or an underscore.
qsizetype sharedLeadOf(const QStringList& names);

/// From the fullest to the shortest, and as many for every name. With a `lead` of 4,
/// "dc1-hall2-node07.example.net" comes to "hall2-node07", "node07", "N07" and "07". Those that
/// `mayWrap` also take two lines.
QStringList shorteningsOf(const QString& name, qsizetype lead, bool mayWrap);

}  // namespace weft
