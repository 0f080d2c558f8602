#pragma once

#include "simengine/transport/tuning.h"

/// The study in words and tables, so that the window, the command line and the report say the same.
namespace weft {

struct TransportTable {
  QString alignments;  ///< one letter for each column: 'l' or 'r'
  QStringList header;
  QList<QStringList> rows;
  std::vector<int> keys;  ///< of the rows, where they stand for something
};

QString envelopeSentence(const TransportStudy& study);
QString deadlockSentence(const TransportStudy& study);
/// As in "Storage queue, priority 4".
QString queueHeading(PortQueue queue, const TransportProfile& profile);
QString tuningSentence(const Tuning& tuning);

TransportTable profileTable(const TransportProfile& profile);
TransportTable alternativesTable(const TransportStudy& study);
TransportTable lossTable(const TransportStudy& study);
/// Keys are PortCounter values.
TransportTable counterTable(const TransportStudy& study, PortQueue queue);
/// Those whose pauses reach furthest, and then the fullest. Keys are directed links.
TransportTable hotPortTable(const TransportStudy& study, PortQueue queue, int mostRows);
TransportTable tuningTable(const Tuning& tuning);

}  // namespace weft
