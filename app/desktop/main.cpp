#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QTextStream>
#include <QThreadPool>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "views/shell/main_window.h"
#include "views/style/theme.h"

namespace {

/// Returns the exit code. QCommandLineParser prints these itself, but ignores a failed write.
int printHelpOrVersion(const QCommandLineParser& parser) {
  try {
    weft::writeStandardOutput(parser.isSet("version") ? "Weft " WEFT_VERSION "\n"
                                                      : parser.helpText());
    return 0;
  } catch (const weft::InputError& error) {
    QTextStream(stderr) << error.message() << '\n';
    return 2;
  }
}

}  // namespace

int main(int argc, char** argv) {
  using namespace weft;
  surviveFileSizeLimit();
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
  if (parser.parse(QApplication::arguments()) && (parser.isSet("help") || parser.isSet("version")))
    return printHelpOrVersion(parser);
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
