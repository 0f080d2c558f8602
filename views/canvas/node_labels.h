#pragma once

#include <QHash>
#include <QSet>
#include <QStaticText>

#include "model/physical/fabric/given_names.h"
#include "views/canvas/marks.h"

namespace weft {

/// Names the nodes of one frame, so that no two devices have one label.
class NodeLabels {
 public:
  NodeLabels(const Scenario& scenario, const Arrangement& arrangement);

  /// The longest of the node's names that fits on it and that no earlier node has. May be empty.
  QString take(const NodeMark& node);

 private:
  /// "spine" is "S", and then "server" is "Se" and "storage-leaf" is "SL".
  QString tagOf(const QString& stem);

  GivenNameLookup given_;
  QHash<QString, QString> tagOfStem_;
  QSet<QString> tags_;
  QSet<QString> taken_;
  QString numberedStem_;  ///< the one kind of device that may go by its number alone
};

/// Valid until the next call.
const QStaticText& shapedLabel(const QString& text);

}  // namespace weft
