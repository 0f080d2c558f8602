#include "model/io/measurements/nccl_log.h"

#include <cmath>
#include <map>

#include <QRegularExpression>
#include <QSet>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/io/measurements/nccl_table.h"
#include "model/io/readers/known_formats.h"
#include "model/io/sheets/sheet.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr int mostNcclRuns = 1000;
constexpr int mostNcclRows = 100'000;

struct ListedRank {
  QString host;
  int group = 0;
};

/// What a table and the lines above it say, before it is interpreted.
struct RawRun : NcclRowTraits {
  NcclRun run;
  QString program;
  std::map<int, ListedRank> listed;
};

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

/// NCCL_TESTS_SPLIT runs several groups at once, and the table is that of rank 0's.
void keepFirstGroup(RawRun& raw) {
  if (raw.listed.empty()) return;
  QSet<int> groups;
  for (const auto& entry : raw.listed) groups.insert(entry.second.group);
  raw.run.ranks = raw.listed.rbegin()->first + 1;
  if (groups.size() == 1) return;
  const int first = raw.listed.begin()->second.group;
  std::erase_if(raw.listed, [&](const auto& entry) { return entry.second.group != first; });
  raw.run.ranks = countOf(raw.listed);
  raw.run.guesses << Tr::tr(
                         "The run is split into %1 groups that run at once. The table is that of "
                         "the first, which is predicted as if it ran alone.")
                         .arg(formatCount(groups.size()));
}

void placeRanksOnHosts(RawRun& raw) {
  NcclRun& run = raw.run;
  QSet<QString> names;
  for (const auto& entry : raw.listed) names.insert(entry.second.host);
  const int hosts = countOf(names);
  const int listed = countOf(raw.listed);
  if (hosts == 0 || run.ranks < 2) return;
  if (listed == run.ranks) run.ranksPerNode = ceilDiv(run.ranks, hosts);
  // Older versions do not print the groups. Splitting is mostly used to test the rails apart.
  if (listed > run.ranks && listed % run.ranks == 0 && run.ranks % hosts == 0) {
    run.ranksPerNode = run.ranks / hosts;
    run.guesses << Tr::tr(
                       "The log lists %1 ranks, but its table is of %2. It is taken as a split "
                       "run whose groups have %3 on each host.")
                       .arg(formatCount(listed), formatCount(run.ranks),
                            formatCount(run.ranksPerNode));
  }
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
  keepFirstGroup(raw);
  if (raw.shares > 1.5)
    run.ranks = static_cast<int>(std::min<double>(std::round(raw.shares), limit::gpus));
  if (run.operation == u"allreduce") inferRanksOfAllReduce(raw, best);
  placeRanksOnHosts(raw);
  if (!raw.checksValues)
    run.guesses << Tr::tr("The run did not check its values, so wrong ones would not show.");
  return std::move(run);
}

class NcclLogReader {
 public:
  NcclLogReader(const QString& origin, const FileReading& reading)
      : log_{origin}, reading_(reading) {}

  void read(const QString& text, int line) {
    // srun labels, mpirun tags and the timestamps of container logs.
    static const QRegularExpression prefix(
        R"(^(?:\d{4}-\d\d-\d\d[T ][\d:.]+Z?\s+|\[[^\]]*\](?:<std\w+>)?:?\s*|[\w.-]+:\s+|[#>]\s*){0,4})");
    static const QRegularExpression data(
        R"(^\d+\s+\d+\s+(u?int|float|double|half|bfloat|f8|fp8|char|bf16))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rank(
        R"(\bRank\s+(\d{1,6})\s+(?:Group\s+(\d{1,6})\s)?.*\bon\s+(\S+)\s+device\s+\d+\s*(?:\[[^\]]*\])?\s*(.*))");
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
      raw_.listed[listed.captured(1).toInt()] = {listed.captured(3), listed.captured(2).toInt()};
      raw_.run.gpu = listed.captured(4).simplified();
    } else if (const auto named = program.match(text);
               named.hasMatch() && !text.contains(u"concluded")) {
      finishRun();
      raw_.program = named.captured(1);
    } else if (text.contains(u"algbw", Qt::CaseInsensitive)) {
      finishRun();
      layout_ = NcclLayout(bare, reading_);
    } else if (text.contains(u"Out of bounds values") && text.contains(u"FAILED")) {
      noteFailedCheck();
    } else if (text.contains(u"Avg bus bandwidth")) {
      finishRun();
    }
  }

  NcclLog finish() {
    finishRun();
    if (log_.runs.empty()) {
      throw InputError(log_.skipped.value(
          0, Tr::tr("%1 holds no table of nccl-tests or rccl-tests.").arg(log_.origin)));
    }
    for (const NcclRun& run : log_.runs) {
      for (const QString& guess : run.guesses) reading_.assume(guess);
    }
    for (const QString& sentence : std::as_const(log_.skipped)) reading_.ignore(sentence);
    return std::move(log_);
  }

 private:
  /// The row with the wrong values may be one that could not be read.
  void noteFailedCheck() {
    std::vector<NcclRow>& rows = raw_.run.rows;
    if (!rows.empty() && std::ranges::none_of(rows, &NcclRow::hasWrongValues))
      rows.back().hasWrongValues = true;
  }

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
    if (const auto row = layout_.read(text.simplified().split(u' '), line, raw_, reading_)) {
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
  FileReading reading_;
  NcclLayout layout_;
  RawRun raw_;
  int rows_ = 0;
};

}  // namespace

NcclLog readNcclLog(const QString& path, const FileReading& reading) {
  const QByteArray bytes = readFileBytes(path, limit::sheetFileBytes);
  return namingKnownFormats(bytes, path, FileUse::NcclLog, [&] {
    return parseNcclLog(decodeText(bytes, path, reading), path, reading);
  });
}

NcclLog parseNcclLog(const QString& text, const QString& origin, const FileReading& reading) {
  reading.setFormat("nccl-tests");
  static const QRegularExpression colours("\x1b\\[[0-9;]*m");
  NcclLogReader reader(origin, reading);
  int line = 0;
  for (const QStringView row : QStringTokenizer(text, u'\n')) {
    ++line;
    if (!row.isEmpty()) reader.read(row.left(1000).toString().remove(colours).trimmed(), line);
  }
  return reader.finish();
}

}  // namespace weft
