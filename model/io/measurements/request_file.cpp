#include "model/io/measurements/request_file.h"

#include <algorithm>
#include <cmath>

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/tr.h"
#include "model/io/measurements/records.h"
#include "model/io/measurements/time_column.h"
#include "model/io/readers/known_formats.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

enum RequestField { PromptField, AnswerField, ArrivalField };

std::vector<ColumnSpec> requestColumns() {
  return {{Tr::tr("prompt tokens"),
           {"prompt tokens", "input tokens", "context tokens", "request tokens", "prompt len",
            "prompt length", "input len", "input length", "num prefill tokens", "num prompt tokens",
            "num input tokens", "isl", "prompt", "input"},
           true},
          {Tr::tr("output tokens"),
           {"output tokens", "completion tokens", "generated tokens", "response tokens",
            "answer tokens", "output len", "output length", "num decode tokens",
            "num output tokens", "num generated tokens", "osl", "output", "answer"},
           true},
          timeColumnSpec(Tr::tr("time"), {"timestamp", "arrival time", "arrival", "arrived at",
                                          "created at", "created", "start time"})};
}

int tokensIn(const SheetTable& table, const SheetRow& row, int field) {
  const std::optional<double> tokens = table.number(row, field);
  if (!tokens || *tokens < 0 || *tokens > mostRequestTokens || *tokens != std::floor(*tokens)) {
    table.fail(row, Tr::tr("%1 is \"%2\", not a whole number of tokens from 0 to %3")
                        .arg(table.heading(field), excerpt(table.text(row, field)),
                             QString::number(mostRequestTokens)));
  }
  // A request that failed is logged with no tokens, and still takes a step.
  return std::max(1, static_cast<int>(*tokens));
}

/// Mooncake's traces count whole milliseconds and BurstGPT's whole seconds, each under its own
/// headings. Of others, one with ten seconds between requests would size no cluster.
bool countsMilliseconds(const SheetTable& table, const std::vector<double>& times) {
  constexpr double longestLikelyGap = 10;
  const auto [first, last] = std::ranges::minmax(times);
  const double gap = (last - first) / std::max(1, countOf(times) - 1);
  const QString prompt = plainName(table.heading(PromptField));
  if (prompt == u"requesttokens") return false;
  const bool areWhole = std::ranges::all_of(times, [](double t) { return t == std::floor(t); });
  return gap >= longestLikelyGap || (areWhole && prompt == u"inputlength" && gap >= 1);
}

std::vector<double> arrivalTimes(const SheetTable& table, const std::vector<bool>& isTaken) {
  TimeColumn column = readTimeColumn(table, ArrivalField);
  for (std::size_t i = 0; i < isTaken.size(); ++i) {
    if (!isTaken[i]) column.seconds[i] = std::nan("");
  }
  std::vector<double> times = column.secondsRead();
  if (!column.lacksUnit || times.empty()) return times;
  const auto [first, last] = std::ranges::minmax(times);
  // The years 2009 to 2064, as a spreadsheet counts days.
  if (first > 40'000 && last < 60'000) {
    table.fail(table.rows().front(),
               Tr::tr("\"%1\" may be seconds or a spreadsheet's days. Save it as a date, or name "
                      "the column time_s.")
                   .arg(excerpt(table.text(table.rows().front(), ArrivalField))));
  }
  const bool areMilliseconds = countsMilliseconds(table, times);
  assumeTimeUnit(table, ArrivalField, areMilliseconds ? "ms" : "s");
  for (double& time : times) time /= areMilliseconds ? 1000 : 1;
  return times;
}

void addRates(RequestLog& log, std::vector<double> times) {
  constexpr double window = 10;
  if (times.empty()) return;
  std::ranges::sort(times);
  const double span = times.back() - times.front();
  if (!(span > 0)) return;
  log.perSecond = std::clamp((countOf(times) - 1) / span, setting::arrivalRate.least,
                             setting::arrivalRate.most);
  int busiest = 0;
  for (int first = 0, last = 0; last < countOf(times); ++last) {
    while (times[last] - times[first] > window) ++first;
    busiest = std::max(busiest, last - first + 1);
  }
  // Arrivals without bursts also have a busiest window, and the simulation draws that by itself.
  const double usual = log.perSecond * window;
  const double byChance = 4 * std::sqrt(usual) + 2;
  log.peakFactor = std::clamp((busiest - byChance) / usual, 1.0, setting::burst.most);
}

}  // namespace

RequestLog readRequestLog(const QString& path, const FileReading& reading) {
  constexpr int mostKept = 2000;
  const QByteArray bytes = readFileBytes(path, limit::sheetFileBytes);
  const SheetTable table = namingKnownFormats(bytes, path, FileUse::Other, [&] {
    return SheetTable(parseRecords(bytes, path, reading), requestColumns());
  });
  if (table.rows().empty()) throw InputError(Tr::tr("%1 has no requests.").arg(path));
  std::vector<RequestLengths> all;
  std::vector<bool> isTaken(table.rows().size());
  int unanswered = 0;
  table.forEachRow([&](const SheetRow& row) {
    all.push_back({tokensIn(table, row, PromptField), tokensIn(table, row, AnswerField)});
    isTaken[static_cast<std::size_t>(&row - table.rows().data())] = true;
    unanswered += table.text(row, AnswerField) == u"0" ? 1 : 0;
  });
  if (unanswered > 0) {
    reading.assume(Tr::tr("%1 of %2 requests have no output, as failed ones do. Each counts with "
                          "one token.")
                       .arg(formatCount(unanswered), formatCount(countOf(all))));
  }
  std::ranges::sort(all);
  RequestLog log{.name = QFileInfo(path).fileName()};
  const int kept = std::min(mostKept, countOf(all));
  for (int i = 0; i < kept; ++i)
    log.sample.push_back(all[static_cast<std::size_t>((i + 0.5) * countOf(all) / kept)]);
  if (table.has(ArrivalField)) addRates(log, arrivalTimes(table, isTaken));
  if (!(log.perSecond > 0))
    reading.assume(Tr::tr("The file shows no rate of requests, so the settings give the demand."));
  return log;
}

void storeRequests(Scenario& scenario, const RequestLog& log) {
  scenario.settings.set(setting::requestFile, log.name);
  scenario.requests = log;
}

}  // namespace weft
