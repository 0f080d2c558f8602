#include "model/io/measurements/time_column.h"

#include <QDate>
#include <QHash>
#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr double secondsPerDay = 86400;

struct Stamp {
  QString date;
  double secondOfDay = 0;  ///< in UTC
  bool hasZone = false;
};

std::optional<Stamp> splitStamp(const QString& text) {
  static const QRegularExpression form(
      R"(^(|.*?\D)(\d\d?):([0-5]\d)(?::([0-6]\d(?:[.,]\d+)?))?\s*([ap]m)?\s*(z|utc|gmt)?\s*(?:([+-])(\d\d):?(\d\d)?)?( \d{4})?$)");
  const QRegularExpressionMatch match = form.match(text.left(100).toLower());
  if (!match.hasMatch()) return std::nullopt;
  int hour = match.captured(2).toInt();
  if (hour > 24) return std::nullopt;
  if (match.hasCaptured(5)) hour = hour % 12 + (match.captured(5) == u"pm" ? 12 : 0);
  const int east = (match.captured(7) == u"-" ? -60 : 60) *
                   (match.captured(8).toInt() * 60 + match.captured(9).toInt());
  return Stamp{(match.captured(1) + match.captured(10)).trimmed(),
               hour * 3600 + match.captured(3).toInt() * 60 +
                   match.captured(4).replace(u',', u'.').toDouble() - east,
               match.hasCaptured(6) || match.hasCaptured(7)};
}

/// The date with the day first, and with the month first. They are equal where the text is clear.
std::array<QDate, 2> readingsOfDate(const QString& text) {
  static const QRegularExpression digits(R"(\d+)");
  static const QStringList months{"jan", "feb", "mar", "apr", "may", "jun",
                                  "jul", "aug", "sep", "oct", "nov", "dec"};
  QList<int> n;
  for (const QRegularExpressionMatch& match : digits.globalMatch(text))
    n << match.captured().toInt();
  const auto year = [](int number) { return number < 100 ? 2000 + number : number; };
  const auto clearly = [](QDate date) { return std::array{date, date}; };
  for (int month = 1; month <= 12 && n.size() == 2; ++month) {
    if (!text.contains(months[month - 1])) continue;
    return clearly(n[0] > 31 ? QDate(n[0], month, n[1]) : QDate(year(n[1]), month, n[0]));
  }
  if (n.size() != 3) return {};
  if (n[0] > 31) return clearly(QDate(n[0], n[1], n[2]));
  const QDate dayFirst(year(n[2]), n[1], n[0]);
  return text.contains(u'.') ? clearly(dayFirst)
                             : std::array{dayFirst, QDate(year(n[2]), n[0], n[1])};
}

double secondsOfNumber(const SheetTable& table, const SheetRow& row, int field, double headingUnit,
                       TimeColumn& column) {
  const auto number = table.measure(row, field);
  const auto unit =
      number && !number->unit.isEmpty() ? secondsPerUnitIn(number->unit) : headingUnit;
  constexpr double mostNanoseconds = 1e20;
  if (!number || !unit || std::abs(number->value) > mostNanoseconds)
    table.fail(row, Tr::tr("“%1” is not a time.").arg(excerpt(table.text(row, field))));
  double seconds = number->value * *unit;
  constexpr double earliestUnixTime = 1e9;  // in 2001
  while (seconds > 100 * earliestUnixTime) seconds /= 1000;
  if (seconds >= earliestUnixTime) column.hasDates = column.hasZone = true;
  column.lacksUnit |= seconds < earliestUnixTime && number->unit.isEmpty();
  return seconds;
}

/// A spreadsheet counts days from 1900, so its times crowd together in a narrow band of numbers.
bool looksLikeDayNumbers(std::vector<double> values) {
  constexpr double year2000 = 36526;
  constexpr double year2100 = 73051;
  constexpr double widestMeanGap = 0.005;  // seven minutes as days
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values.size() > 1 && values.front() >= year2000 && values.back() < year2100 &&
         values.back() - values.front() < widestMeanGap * static_cast<double>(values.size() - 1);
}

/// Times of day that leave most of the middle of the day empty were taken around midnight.
void carryPastMidnight(TimeColumn& column) {
  std::vector<double> sorted = column.secondsRead();
  std::ranges::sort(sorted);
  const auto lastAfter = std::ranges::adjacent_find(
      sorted, [](double a, double b) { return b - a > secondsPerDay / 2; });
  if (lastAfter == sorted.end()) return;
  for (double& second : column.seconds) second += second <= *lastAfter ? secondsPerDay : 0;
}

/// A row that was cut short has a time such as 17724, which would stretch the log over decades. So
/// would one date among times from the start. The fewer kind is dropped.
void dropStrayTimes(const SheetTable& table, int field, TimeColumn& column) {
  constexpr double year1990 = 6.3e8;
  const std::vector<double> read = column.secondsRead();
  const auto dated = std::ranges::count_if(read, [](double time) { return time >= year1990; });
  if (dated == 0) return;
  column.hasDates = dated * 2 >= std::ssize(read);
  column.hasZone &= column.hasDates;
  table.forEachRow([&](const SheetRow& row) {
    double& time = column.seconds[static_cast<std::size_t>(&row - table.rows().data())];
    if (std::isnan(time) || (time >= year1990) == column.hasDates) return;
    time = std::nan("");
    table.fail(row, Tr::tr("“%1” is not a date, or not written like those above it.")
                        .arg(excerpt(table.text(row, field))));
  });
}

}  // namespace

std::optional<double> secondsPerUnitIn(const QString& text) {
  static const QRegularExpression form(
      R"((?:^|[\s_(\[])(?:(ms|msec|millis\w*)|(us|µs|usec|micros\w*)|(ns|nanos\w*)|(min|minutes)|s|sec|seconds)[)\]]?$)");
  static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
  const QRegularExpressionMatch match = form.match(text.right(100).replace(hump, " ").toLower());
  if (!match.hasMatch()) return std::nullopt;
  return std::array{1.0, 1e-3, 1e-6, 1e-9, 60.0}.at(match.lastCapturedIndex());
}

std::vector<double> TimeColumn::secondsRead() const {
  std::vector<double> read = seconds;
  std::erase_if(read, [](double time) { return std::isnan(time); });
  return read;
}

QStringList timeUnits() {
  return {"s", "ms", "us", "ns", "min"};
}

ColumnSpec timeColumnSpec(const QString& title, QStringList headings, bool isRequired) {
  headings << "time"
           << "timestamp"
           << "datetime"
           << "unix time"
           << "unix timestamp"
           << "epoch time"
           << "ts"
           << "t"
           << "elapsed";
  headings.removeDuplicates();
  for (const QString& name : QStringList(headings)) {
    for (const char* unit :
         {"s", "sec", "seconds", "ms", "us", "ns", "unix", "epoch", "utc", "iso"})
      headings << name + u' ' + unit;
  }
  return {title,
          headings << "date"
                   << "epoch",
          isRequired, "time", timeUnits()};
}

std::optional<double> secondsPerStatedUnit(const SheetTable& table, int field) {
  const QString chosen = table.chosenUnit(field);
  return secondsPerUnitIn(chosen.isEmpty() ? table.heading(field) : chosen);
}

void assumeTimeUnit(const SheetTable& table, int field, const QString& unit) {
  table.noteUnit(field, unit);
  table.reading().assume(Tr::tr("“%1” names no unit, and is read in %2 (--units).")
                             .arg(excerpt(table.heading(field)),
                                  unit == u"ms" ? Tr::tr("milliseconds") : Tr::tr("seconds")));
}

TimeColumn readTimeColumn(const SheetTable& table, int field) {
  const std::optional<double> unit = secondsPerStatedUnit(table, field);
  TimeColumn column{std::vector<double>(table.rows().size(), std::nan(""))};
  QHash<QString, std::array<QDate, 2>> dates;
  std::vector<std::array<QDate, 2>> dateOfRow(table.rows().size());
  std::array isPossible{true, true};
  const SheetRow* unclear = nullptr;
  QString previous;
  std::size_t previousAt = 0;
  table.forEachRow([&](const SheetRow& row) {
    const auto at = static_cast<std::size_t>(&row - table.rows().data());
    const QString text = table.text(row, field);
    if (text == previous && !text.isEmpty()) {
      column.seconds[at] = column.seconds[previousAt];
      dateOfRow[at] = dateOfRow[previousAt];
      return;
    }
    const auto stamp = text.contains(u':') ? splitStamp(text) : std::nullopt;
    if (stamp && !stamp->date.isEmpty()) {
      if (!dates.contains(stamp->date)) dates.insert(stamp->date, readingsOfDate(stamp->date));
      const std::array<QDate, 2> readings = dates.value(stamp->date);
      const std::array fits{isPossible[0] && readings[0].isValid(),
                            isPossible[1] && readings[1].isValid()};
      if (!fits[0] && !fits[1]) {
        table.fail(
            row,
            Tr::tr("“%1” is not a date, or not written like those above it.").arg(excerpt(text)));
      }
      isPossible = fits;
      dateOfRow[at] = readings;
      if (unclear == nullptr && readings[0] != readings[1]) unclear = &row;
      column.hasDates = true;
      column.hasZone |= stamp->hasZone;
    }
    column.seconds[at] =
        stamp ? stamp->secondOfDay : secondsOfNumber(table, row, field, unit.value_or(1), column);
    previous = text;
    previousAt = at;
  });
  if (unclear != nullptr && isPossible[0] && isPossible[1]) {
    table.fail(*unclear,
               Tr::tr("in “%1”, either number may be the month. Write dates as 2025-01-31.")
                   .arg(excerpt(table.text(*unclear, field))));
  }
  if (!previous.contains(u':') && !unit && looksLikeDayNumbers(column.secondsRead())) {
    table.fail(table.rows().front(),
               Tr::tr("“%1” may be seconds or a spreadsheet's day number. Format the column as a "
                      "date and time, or end its heading in “(s)”.")
                   .arg(excerpt(table.text(table.rows().front(), field))));
  }
  if (previous.contains(u':') && !column.hasDates) carryPastMidnight(column);
  for (std::size_t i = 0; i < dateOfRow.size(); ++i) {
    const QDate date = dateOfRow[i][isPossible[0] ? 0 : 1];
    if (date.isValid())
      column.seconds[i] += secondsPerDay * static_cast<double>(QDate(1970, 1, 1).daysTo(date));
  }
  if (column.hasDates) dropStrayTimes(table, field, column);
  column.lacksUnit &= !unit && !column.hasDates;
  return column;
}

}  // namespace weft
