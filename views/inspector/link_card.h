#pragma once

#include <QFrame>
#include <QLabel>

#include "views/document/document.h"

namespace weft {

/// The selected link: its load, and whose traffic it carries. Hidden while none is selected.
class LinkCard : public QFrame {
 public:
  explicit LinkCard(Document& document);
  void refresh();

 private:
  Document& document_;
  QLabel* title_;
  QLabel* text_;
};

}  // namespace weft
