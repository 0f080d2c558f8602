#include "model/io/measurements/nccl_log.h"

#include <cmath>

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/io/sheets/sheet.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr int mostNcclRuns = 1000;
constexpr int mostNcclRows = 100'000;

/// What a table and the lines above it say, before it is interpreted.
struct RawRun {
  NcclRun run;
  QString program;
  QHash<int, QString> hostOfRank;
  int highestRank = -1;
  bool reduces = false;
  bool hasRoot = false;
  bool checksInPlace = true;
  double shares = 1;  ///< size over the bytes that `count` stands for
};

double bytesOfType(const QString& type) {
  if (type.contains(u"64") || type == u"double") return 8;
  if (type.contains(u"16") || type == u"half") return 2;
  return type.contains(u'8') || type == u"char" ? 1 : 4;
}

std::optional<double> logNumber(QString field) {
  bool isNumber = false;
  const double value = field.replace(u',', u'.').toDouble(&isNumber);
  return isNumber && value >= 0 && value < 1e16 ? std::optional(value) : std::nullopt;
}

/// size count type [redop] [root], then time algbw busbw [wrong] once or twice.
std::optional<NcclRow> readNcclRow(QStringList fields, int line, RawRun& raw) {
  const auto size = logNumber(fields.takeFirst());
  const auto count = logNumber(fields.takeFirst());
  const QString type = fields.takeFirst().toLower();
  const bool reduces =
      !fields.isEmpty() && fields[0].at(0).isLetter() && fields.takeFirst().toLower() != u"none";
  const auto isWhole = [&](int i) {
    return !fields.value(i).contains(u'.') && !fields.value(i).contains(u',');
  };
  // A time may be whole too, but bandwidths never are.
  const bool hasRootColumn =
      fields.value(0) == u"-1" || (fields.size() > 3 && isWhole(0) && !isWhole(3) &&
                                   !fields[3].contains(u'e') && fields[3] != u"N/A");
  const bool hasRoot = hasRootColumn && fields.takeFirst() != u"-1";
  const auto time = logNumber(fields.value(0));
  const auto algbw = logNumber(fields.value(1));
  const auto busbw = logNumber(fields.value(2));
  if (!size || !count || !time || !algbw || !busbw || isWhole(2) || fields.size() < 4)
    return std::nullopt;
  const int half = fields.size() == 6 ? 3 : 4;
  NcclRow row{line,
              Bytes(*size),
              microseconds(*time),
              gigabytesPerSecond(*algbw),
              gigabytesPerSecond(*busbw),
              microseconds(logNumber(fields.value(half)).value_or(0))};
  // The old "error" column holds rounding errors, far below 1.
  row.hasWrongValues = half == 4 && (logNumber(fields[3]) >= 1 || logNumber(fields.value(7)) >= 1);
  raw.reduces = reduces;
  raw.hasRoot = hasRoot;
  raw.checksInPlace = fields.value(7) != u"N/A" || fields[3] == u"N/A";
  if (*count > 0) raw.shares = *size / (*count * bytesOfType(type));
  return row;
}

QString operationShownBy(const RawRun& raw, double busFactor) {
  if (raw.shares > 1.5) {
    if (raw.hasRoot) return "scatter";
    return raw.reduces ? "reducescatter" : raw.checksInPlace ? "allgather" : "alltoall";
  }
  if (raw.hasRoot) return raw.reduces ? "reduce" : "broadcast";
  return raw.checksInPlace || busFactor > 1.1 ? "allreduce" : "sendrecv";
}

/// An all-reduce's bus factor is 2 (n - 1) / n, known to the digits that are printed.
void inferRanksOfAllReduce(RawRun& raw, const NcclRow& best) {
  const double algbw = inGigabytesPerSecond(best.algorithmBandwidth);
  const double busbw = inGigabytesPerSecond(best.busBandwidth);
  if (algbw < 0.1) return;
  const auto ranksAt = [](double factor) { return 2 / std::max(2 - factor, 2.0 / limit::gpus); };
  const double least = ranksAt((busbw - 0.005) / (algbw + 0.005));
  const double most = ranksAt((busbw + 0.005) / (algbw - 0.005));
  if (raw.run.ranks >= least && raw.run.ranks <= most) return;
  // The roundest number in that range.
  int step = limit::gpus / 2;
  while (step > 1 && std::ceil(least / step) * step > most) step /= 2;
  raw.run.ranks = static_cast<int>(std::ceil(least / step)) * step;
  raw.run.guesses << Tr::tr("The log does not list all ranks; %1 follows from its bandwidths.")
                         .arg(formatCount(raw.run.ranks));
}

NcclRun interpret(RawRun raw) {
  NcclRun& run = raw.run;
  const NcclRow& best = *std::ranges::max_element(run.rows, {}, &NcclRow::busBandwidth);
  run.operation = plainName(raw.program);
  if (run.operation.isEmpty()) {
    run.operation = operationShownBy(
        raw, best.busBandwidth.value() / std::max(1.0, best.algorithmBandwidth.value()));
    run.guesses << (run.operation == u"scatter"
                        ? Tr::tr("The log does not name its collective; its columns fit scatter "
                                 "and gather alike.")
                        : Tr::tr("The log does not name its collective; its columns show %1.")
                              .arg(run.operation));
  }
  run.ranks = raw.highestRank + 1;
  if (raw.shares > 1.5)
    run.ranks = static_cast<int>(std::min<double>(std::round(raw.shares), limit::gpus));
  if (run.operation == u"allreduce") inferRanksOfAllReduce(raw, best);
  const QSet<QString> hosts(raw.hostOfRank.cbegin(), raw.hostOfRank.cend());
  if (!hosts.isEmpty() && countOf(raw.hostOfRank) == run.ranks)
    run.ranksPerNode = ceilDiv(run.ranks, countOf(hosts));
  return std::move(run);
}

class NcclLogReader {
 public:
  explicit NcclLogReader(const QString& origin) : log_{origin} {}

  void read(const QString& text, int line) {
    // srun labels, mpirun tags and the timestamps of container logs.
    static const QRegularExpression prefix(
        R"(^(?:\d{4}-\d\d-\d\d[T ][\d:.]+Z?\s+|\[[^\]]*\](?:<std\w+>)?:?\s*|[\w.-]+:\s+|[#>]\s*){0,4})");
    static const QRegularExpression data(
        R"(^\d+\s+\d+\s+(u?int|float|double|half|bfloat|f8|fp8|char|bf16))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rank(
        R"(\bRank\s+(\d{1,6})\s.*\bon\s+(\S+)\s+device\s+\d+\s*(?:\[[^\]]*\])?\s*(.*))");
    static const QRegularExpression program(R"(\b([a-z_]+)_perf\b)");
    if (text.contains(u"NCCL INFO") || text.contains(u"NCCL WARN")) {
      noteTransport(text, line);
      if (!text.contains(u"  ")) return;
    }
    const QString bare = text.mid(prefix.match(text).capturedEnd());
    if (bare.contains(data)) {
      addRow(bare, line);
    } else if (const auto listed = rank.match(text); listed.hasMatch()) {
      finishRun();
      raw_.hostOfRank.insert(listed.captured(1).toInt(), listed.captured(2));
      raw_.highestRank = std::max(raw_.highestRank, listed.captured(1).toInt());
      raw_.run.gpu = listed.captured(3).simplified();
    } else if (const auto named = program.match(text);
               named.hasMatch() && !text.contains(u"concluded")) {
      finishRun();
      raw_.program = named.captured(1);
    } else if (text.contains(u"algbw") || text.contains(u"Avg bus bandwidth")) {
      finishRun();
    }
  }

  NcclLog finish() {
    finishRun();
    if (log_.runs.empty()) {
      throw InputError(log_.skipped.value(
          0, Tr::tr("%1 holds no table of nccl-tests or rccl-tests.").arg(log_.origin)));
    }
    return std::move(log_);
  }

 private:
  void noteTransport(const QString& text, int line) {
    if (log_.socketLine == 0 &&
        (text.contains(u"via NET/Socket") || text.contains(u"Using network Socket")))
      log_.socketLine = line;
    if (log_.noGpuDirectLine == 0 && text.contains(u"via NET/") && !text.contains(u"GDRDMA"))
      log_.noGpuDirectLine = line;
  }

  void addRow(const QString& text, int line) {
    if (++rows_ > mostNcclRows || countOf(log_.runs) >= mostNcclRuns) {
      throw InputError(Tr::tr("%1 has more than the limit of %2 rows or %3 tables.")
                           .arg(log_.origin, formatCount(mostNcclRows), formatCount(mostNcclRuns)));
    }
    if (const auto row = readNcclRow(text.simplified().split(u' '), line, raw_)) {
      raw_.run.rows.push_back(*row);
    } else {
      log_.skipped << Tr::tr("%1: the row is cut short, or mixed with other output.")
                          .arg(placeInFile(log_.origin, line));
    }
  }

  void finishRun() {
    if (!raw_.run.rows.empty()) log_.runs.push_back(interpret(std::exchange(raw_, {})));
  }

  NcclLog log_;
  RawRun raw_;
  int rows_ = 0;
};

}  // namespace

NcclLog readNcclLog(const QString& path) {
  return parseNcclLog(decodeText(readFileBytes(path, limit::sheetFileBytes), path), path);
}

NcclLog parseNcclLog(const QString& text, const QString& origin) {
  static const QRegularExpression colours("\x1b\\[[0-9;]*m");
  NcclLogReader reader(origin);
  int line = 0;
  for (const QStringView row : QStringTokenizer(text, u'\n')) {
    ++line;
    if (!row.isEmpty()) reader.read(row.left(1000).toString().remove(colours).trimmed(), line);
  }
  return reader.finish();
}

}  // namespace weft
