#pragma once

#include "simengine/analysis/transport/tuning.h"

/// The study in words and tables, so that the window, the command line and the report say the same.
namespace weft {

struct TransportTable {
  QString alignments;  ///< one letter for each column: 'l' or 'r'
  QStringList header;
  QList<QStringList> rows;
  std::vector<int> keys;  ///< of the rows, where they stand for something
};

QString envelopeSentence(const TransportAnalysis& study);
QString deadlockSentence(const TransportAnalysis& study);
/// As in "Storage queue, priority 4".
QString queueHeading(PortQueue queue, const TransportConfig& config);
QString tuningSentence(const Tuning& tuning);

TransportTable configTable(const TransportConfig& config);
TransportTable alternativesTable(const TransportAnalysis& study);
TransportTable lossTable(const TransportAnalysis& study);
/// Keys are PortCounter values.
TransportTable counterTable(const TransportAnalysis& study, PortQueue queue);
/// Those whose pauses reach furthest, and then the fullest. Keys are directed links.
TransportTable hotPortTable(const TransportAnalysis& study, PortQueue queue, int mostRows);
TransportTable tuningTable(const Tuning& tuning);

}  // namespace weft
