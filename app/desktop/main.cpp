#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QThreadPool>

#include "model/core/language.h"
#include "model/core/tr.h"
#include "views/shell/main_window.h"
#include "views/style/theme.h"

int main(int argc, char** argv) {
  using namespace weft;
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("Weft");
  QApplication::setApplicationName("Weft");
  QApplication::setApplicationVersion(WEFT_VERSION);
  QApplication::setDesktopFileName("weft");
  QApplication::setWindowIcon(QIcon(":/style/weft.svg"));
  useLanguage(QSettings().value("language").toString());

  QCommandLineParser parser;
  parser.setApplicationDescription(
      Tr::tr("Designs, simulates and prices the networks of AI clusters."));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addOption({"example", Tr::tr("Start from this example."), "NAME"});
  parser.addPositionalArgument("PROJECT", Tr::tr("The project to open."), "[PROJECT]");
  parser.process(application);

  applyTheme(QSettings().value("dark").toBool() ? Theme::dark() : Theme::light());
  int exitCode = 0;
  {
    MainWindow window;
    window.showWelcome();
    window.show();
    if (!window.files().offerAutosave()) {
      if (parser.isSet("example")) {
        window.document().attempt([&] { window.files().startExample(parser.value("example")); });
      } else if (!parser.positionalArguments().isEmpty()) {
        window.files().open(parser.positionalArguments().front());
      }
    }
    exitCode = QApplication::exec();
  }
  // Closing the window has cancelled its work; the threads must end before the application does.
  QThreadPool::globalInstance()->waitForDone();
  return exitCode;
}
