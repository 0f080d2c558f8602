#pragma once

#include "views/widgets/basics.h"

namespace weft {

/// At the far end of the title's line, which must be short.
inline void putBesideTitle(Card& card, QWidget* aside) {
  auto* line = new QHBoxLayout(card.body()->itemAt(0)->widget());
  line->setContentsMargins(0, 0, 6, 0);
  line->addWidget(aside, 0, Qt::AlignRight);
}

}  // namespace weft
