#include "model/core/model_presets.h"

#include <QDir>

namespace weft {

QStringList modelPresets() {
  QStringList names;
  for (const QFileInfo& file : QDir(":/models").entryInfoList(QDir::Files, QDir::Name)) {
    names << file.completeBaseName();
  }
  return names;
}

}  // namespace weft
