#include "model/core/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include "model/core/format.h"

namespace weft {

void useLanguage(const QString& name) {
  if (name.isEmpty()) {
    useReadableLocale();
  } else {
    QLocale::setDefault(QLocale(name));
  }
  QCoreApplication* application = QCoreApplication::instance();
  qDeleteAll(application->findChildren<QTranslator*>());
  if (QLocale().language() == QLocale::English) return;
  const auto install = [&](const QString& catalogue, const QString& folder) {
    auto* translator = new QTranslator(application);
    return translator->load(QLocale(), catalogue, "_", folder) &&
           QCoreApplication::installTranslator(translator);
  };
  // Qt's own dialogs follow only where Weft's texts do, so that no window mixes two languages.
  if (install("weft", ":/translations"))
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

}  // namespace weft
