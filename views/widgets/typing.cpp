#include "views/widgets/typing.h"

#include <QLineEdit>

namespace weft {

void finishTyping(const QWidget& inWindow) {
  QWidget* focused = inWindow.window()->focusWidget();
  if (auto* line = qobject_cast<QLineEdit*>(focused)) emit line->editingFinished();
  if (auto* text = dynamic_cast<StoresLater*>(focused)) text->storeNow();
}

}  // namespace weft
