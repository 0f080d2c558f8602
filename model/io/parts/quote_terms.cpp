#include "model/io/parts/quote_terms.h"

#include <cmath>

#include <QRegularExpression>

#include "model/catalog/price_list.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {

using namespace quote_field;

namespace {

/// With Chinese units of time as English ones.
QString unitOfTime(const QString& text) {
  static const QRegularExpression days("[天日]");
  static const QRegularExpression weeks("周|星期");
  if (text.contains(days)) return "days";
  if (text.contains(weeks)) return "weeks";
  return text.contains("月") ? "months" : text.toLower();
}

}  // namespace

std::optional<Metres> quotedLength(const SheetTable& table, const SheetRow& row,
                                   std::optional<Metres> inName) {
  const auto length = table.measure(row, Length);
  if (!length) return inName;
  static const QRegularExpression otherUnit(R"(\b(ft|feet|cm|mm|in)\b)");
  const QString unit = length->unit.isEmpty()
                           ? otherUnit.match(table.heading(Length).toLower()).captured()
                           : length->unit.toLower();
  if (length->value <= 0 || length->value > 1e6 ||
      !(unit.isEmpty() || unit == "m" || unit == "米" || unit.startsWith("met")))
    table.fail(row, Tr::tr("“%1” is no length in metres.").arg(excerpt(table.text(row, Length))));
  return Metres(length->value);
}

std::optional<int> quotedWeeks(const SheetTable& table, const SheetRow& row) {
  static const QRegularExpression range(R"(^\d+\s*[-–~～]\s*(\d+)\s*(\D*)$)");
  const QString text = table.text(row, LeadTime);
  if (plainName(text).endsWith("instock") || text == "现货") return 0;
  const auto ends = range.match(text);
  const auto time = ends.hasMatch() ? Measure{ends.captured(1).toDouble(), ends.captured(2)}
                                    : table.measure(row, LeadTime);
  if (!time) return std::nullopt;
  const QString heading = unitOfTime(table.heading(LeadTime));
  const QString unit = !time->unit.isEmpty()                   ? unitOfTime(time->unit)
                       : !table.chosenUnit(LeadTime).isEmpty() ? table.chosenUnit(LeadTime)
                       : heading.contains("day")               ? "d"
                       : heading.contains("month")             ? "mo"
                                                               : "w";
  if (time->unit.isEmpty() && unit == u"w" && !heading.contains("week"))
    table.reading().assume(Tr::tr("Lead times without a unit are read as weeks."));
  const double weeks = unit.startsWith('w')    ? time->value
                       : unit.startsWith('d')  ? time->value / 7
                       : unit.startsWith("mo") ? time->value * 52 / 12
                                               : -1;
  if (weeks < 0 || weeks > 520)
    table.fail(row, Tr::tr("“%1” is no lead time in days, weeks or months.")
                        .arg(excerpt(table.text(row, LeadTime))));
  return static_cast<int>(std::ceil(weeks));
}

QStringList quotedCountries(const SheetTable& table, const SheetRow& row, Field column) {
  static const QRegularExpression separators(R"([,;/|\s]+)");
  const QString text = table.text(row, column).toUpper();
  const QStringList unrestricted =
      column == SoldIn ? QStringList{"ALL", "ANY", "WORLDWIDE", "GLOBAL"} : QStringList{"NONE"};
  if (unrestricted.contains(text) || text == "N/A" || text == "-") return {};
  QStringList codes = text.split(separators, Qt::SkipEmptyParts).replaceInStrings("UK", "GB");
  for (const QString& code : codes) {
    if (!isCountryCode(code))
      table.fail(row, Tr::tr("“%1” is no country code such as DE or CN.").arg(excerpt(code)));
  }
  return codes;
}

}  // namespace weft
