#include "views/widgets/typing.h"

#include <QLineEdit>

namespace weft {

void finishTyping(const QWidget& inWindow) {
  if (auto* editor = qobject_cast<QLineEdit*>(inWindow.window()->focusWidget()))
    emit editor->editingFinished();
}

}  // namespace weft
