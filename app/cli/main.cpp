#include <algorithm>
#include <memory>

#include <QGuiApplication>
#include <QJsonDocument>
#include <QLoggingCategory>
#include <QTextStream>

#include "app/cli/command.h"
#include "app/cli/reading_options.h"
#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "simengine/flow/allocator.h"

namespace weft::cli {
namespace {

QString overview(const std::vector<Command>& commands) {
  Table table{.columns = {Column(), Column()}};
  for (const Command& command : commands) {
    const QString call = "  " + command.name + ' ' + command.arguments.join(' ');
    table.add({call, command.summary});
  }
  return Tr::tr("Usage: weft-cli COMMAND [ARGUMENTS] [OPTIONS]") + "\n\n" + asText(table) + '\n' +
         Tr::tr("\"weft-cli COMMAND --help\" lists a command's options.") + '\n';
}

ExitCode runCommand(const Command& command, const QStringList& arguments) {
  QCommandLineParser parser;
  parser.setApplicationDescription(command.summary);
  parser.addOptions(command.options);
  addHiddenReadingOptions(parser, command);
  parser.addOptions(
      {{"set", Tr::tr("Change a setting. Only new, set, import and variant --add store it."),
        "KEY=VALUE"},
       {"variant", Tr::tr("Use this variant, not the baseline."), "NAME"},
       {"json", Tr::tr("Print one JSON object.")},
       {{"h", "help"}, Tr::tr("Show this help.")}});
  const QString usage = "weft-cli " + command.name + ' ' + command.arguments.join(' ');
  if (!parser.parse(arguments)) throw InputError(parser.errorText());
  if (parser.isSet("help")) {
    writeStandardOutput(Tr::tr("Usage: %1 [OPTIONS]").arg(usage) + '\n' +
                        parser.helpText().section('\n', 1));
    return ExitCode::Answered;
  }
  if (parser.positionalArguments().size() != command.arguments.size()) {
    throw InputError(Tr::tr("Usage: %1 [OPTIONS]").arg(usage));
  }
  const Invocation call(parser);
  Answer answer;
  try {
    answer = command.run(call);
  } catch (const InputError&) {
    printAssumptions(call);
    throw;
  }
  settleReadings(call, answer);
  writeStandardOutput(parser.isSet("json") ? QString::fromUtf8(QJsonDocument(answer.json).toJson())
                                           : answer.text);
  return answer.exitCode;
}

ExitCode dispatch(const QStringList& arguments) {
  const std::vector<Command> commands = Registration::commands();
  const QString name = arguments.value(1);
  if (name == "--version") {
    writeStandardOutput("weft-cli " WEFT_VERSION "\n");
    return ExitCode::Answered;
  }
  if (name.isEmpty()) {
    QTextStream(stderr) << overview(commands);
    return ExitCode::BadInput;
  }
  if (name == "help" || name == "--help" || name == "-h") {
    writeStandardOutput(overview(commands));
    return ExitCode::Answered;
  }
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command == commands.end()) {
    throw InputError(
        Tr::tr("There is no command \"%1\". \"weft-cli --help\" lists them.").arg(name));
  }
  return runCommand(*command, arguments.mid(1));
}

/// Only export and a logo need fonts, so only they pay for starting them. No display is opened.
std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv) {
  const bool hasLogo = std::any_of(
      argv, argv + argc, [](const char* word) { return QByteArray(word).startsWith("--logo"); });
  if (!hasLogo && (argc < 2 || qstrcmp(argv[1], "export") != 0))
    return std::make_unique<QCoreApplication>(argc, argv);
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qunsetenv("QT_QPA_PLATFORMTHEME");
  qunsetenv("DISPLAY");
#endif
  QGuiApplication::setDesktopSettingsAware(false);
  // Qt warns where there is no desktop session, which is no fault here.
  QLoggingCategory::setFilterRules("default.warning=false");
  auto application = std::make_unique<QGuiApplication>(argc, argv);
  QLoggingCategory::setFilterRules({});
  return application;
}

}  // namespace
}  // namespace weft::cli

int main(int argc, char** argv) {
  weft::surviveFileSizeLimit();
  weft::keepFreedMemory();
  const auto application = weft::cli::startApplication(argc, argv);
  weft::useLanguage();
  try {
    return static_cast<int>(weft::cli::dispatch(QCoreApplication::arguments()));
  } catch (const weft::InputError& error) {
    weft::cli::printError(error.message());
    return static_cast<int>(weft::cli::ExitCode::BadInput);
  } catch (const std::bad_alloc&) {
    weft::cli::printError(weft::Tr::tr("There is too little memory for this."));
    return static_cast<int>(weft::cli::ExitCode::BadInput);
  }
}
