#pragma once

#include <QWidget>

#include "model/editing/fitting_parts.h"

namespace weft {

/// A table of the candidates that fit, at selling prices, with the part `present` marked. Returns
/// the id of the one chosen.
std::optional<QString> askForPart(QWidget* parent, const QString& title, const Scenario& scenario,
                                  const std::vector<Candidate>& candidates, const QString& present);

}  // namespace weft
