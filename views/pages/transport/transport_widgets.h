#pragma once

#include "views/widgets/basics.h"

namespace weft {

template <class Widget>
Widget* withName(const char* name, Widget* widget) {
  widget->setObjectName(name);
  return widget;
}

inline Card* transportCard(const QString& title, QWidget* content) {
  auto* card = new Card(title);
  card->body()->addWidget(content, 1);
  return card;
}

}  // namespace weft
