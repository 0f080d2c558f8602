#include <QApplication>
#include <QLocale>
#include <QSettings>
#include <QTemporaryDir>
#include <QThreadPool>

#include "model/core/format.h"
#include "tests/support/harness.h"
#include "views/style/theme.h"

int main(int argc, char** argv) {
  // Nothing of the user's own is read or written.
  const QTemporaryDir home;
  qputenv("HOME", home.path().toLocal8Bit());
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("WeftTests");
  QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
  weft::applyTheme(weft::Theme::light());
  const int failures = weft::test::runTests(QApplication::arguments());
  QThreadPool::globalInstance()->waitForDone();
  return failures;
}
