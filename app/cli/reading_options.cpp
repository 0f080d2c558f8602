#include "app/cli/reading_options.h"

#include <QJsonArray>
#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/sheets/remembered_choices.h"
#include "views/results/account_results.h"

namespace weft::cli {
namespace {

/// A heading may hold a comma, so only one that starts another pair divides.
std::vector<std::pair<QString, QString>> pairsOption(const Invocation& call,
                                                     const QString& option) {
  static const QRegularExpression nextPair(R"(,\s*(?=[\w-]+=))");
  std::vector<std::pair<QString, QString>> pairs;
  for (const QString& list : call.values(option)) {
    for (const QString& pair : list.split(nextPair)) {
      if (pair.section(u'=', 0, 0).isEmpty() || pair.section(u'=', 1).isEmpty())
        throw InputError(Tr::tr("--%1 takes FIELD=VALUE, not “%2”.").arg(option, pair));
      pairs.emplace_back(pair.section(u'=', 0, 0).trimmed().toLower(),
                         pair.section(u'=', 1).trimmed());
    }
  }
  return pairs;
}

/// Some answers list a reader's remarks themselves, and more fully than its account does.
Account withoutWhatIsSaid(Account account, const QString& answer) {
  static const QRegularExpression sentenceEnd(R"((?<=\.) |(?<=。))");
  const auto isSaid = [&](const QString& remark) {
    return answer.contains(remark.section(sentenceEnd, 0, 0));
  };
  account.assumed.removeIf(isSaid);
  account.ignored.removeIf(isSaid);
  return account;
}

}  // namespace

QList<QCommandLineOption> withReadingOptions(QList<QCommandLineOption> options) {
  return options += QList<QCommandLineOption>{
             {"columns",
              Tr::tr("What a file's columns mean, by heading or number, as in "
                     "net-price=Cost,part=3 or "
                     "ignore=Notes. A wrong field lists the right ones."),
              "MAP"},
             {"units", Tr::tr("The units of a file's fields, as in time=ms or price=per-100."),
              "MAP"},
             {"header", Tr::tr("The line of a table's headings, or 0 if it has none."),
              "[SHEET:]LINE"},
             {"encoding", Tr::tr("A text file's encoding, such as GB18030."), "NAME"},
             {"match",
              Tr::tr("Take a name in a quote as this part, or with “own” as a line of your own."),
              "NAME=ID"},
             {"remember", Tr::tr("Keep these choices for files with the same headings.")},
             {"forget", Tr::tr("Drop the choices that are kept for files with these headings.")}};
}

void addHiddenReadingOptions(QCommandLineParser& parser, const Command& command) {
  for (QCommandLineOption option : withReadingOptions({})) {
    option.setFlags(QCommandLineOption::HiddenFromHelp);
    if (std::ranges::count(command.options, option.names(), &QCommandLineOption::names) == 0)
      parser.addOption(option);
  }
}

ReadChoices readChoicesOf(const Invocation& call) {
  ReadChoices choices{.encoding = call.value("encoding")};
  for (const auto& [field, column] : pairsOption(call, "columns")) {
    if (field == u"ignore") {
      choices.ignoredColumns << column;
    } else {
      choices.columns.insert(field, column);
    }
  }
  for (const auto& [field, unit] : pairsOption(call, "units")) choices.units.insert(field, unit);
  for (const QString& pair : call.values("match")) {
    if (pair.section(u'=', 0, -2).isEmpty() || !pair.contains(u'=') || pair.endsWith(u'='))
      throw InputError(Tr::tr("--match takes NAME=ID or NAME=own, not “%1”.").arg(pair));
    choices.parts.insert(pair.section(u'=', 0, -2), pair.section(u'=', -1));
  }
  if (call.has("header")) {
    const QString place = call.value("header");
    bool isNumber = false;
    choices.header = {place.contains(u':') ? place.section(u':', 0, -2) : QString(),
                      place.section(u':', -1).toInt(&isNumber)};
    if (!isNumber || choices.header->line < 0)
      throw InputError(Tr::tr("--header takes the number of a line, as in 3 or Prices:3."));
  }
  return choices;
}

void settleReadings(const Invocation& call, Answer& answer) {
  call.requireChoicesApplied();
  QJsonArray accounts;
  for (const FileReading& reading : call.readings()) {
    printError(accountLines(
                   withoutWhatIsSaid(reading.account(), call.has("json") ? QString() : answer.text))
                   .join("\n  "));
    accounts << accountJson(reading.account());
    if (call.has("forget")) forgetChoices(reading.account());
    if (call.has("remember")) rememberChoices(reading);
  }
  if (!accounts.isEmpty()) insertJson(answer.json, "read", accounts);
}

void printAssumptions(const Invocation& call) {
  for (const FileReading& reading : call.readings()) {
    for (const QString& line : reading.account().assumed) printError(line);
  }
}

}  // namespace weft::cli
