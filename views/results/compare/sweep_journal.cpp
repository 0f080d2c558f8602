#include "views/results/compare/sweep_journal.h"

#include <cerrno>

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QStandardPaths>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/json_reader.h"
#include "model/core/tr.h"
#include "views/results/compare/outcome_json.h"
#include "views/results/headline.h"

namespace weft {
namespace {

/// Named after the program's date too, so that no result of an earlier build is resumed.
QString cachedJournalPath(const SweepPlan& plan) {
  const QString folder =
      QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/weft";
  const qint64 built =
      QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toSecsSinceEpoch();
  const bool isUsable = QDir().mkpath(folder) && QFileInfo(folder).isWritable();
  return QString("%1/sweep-%2-%3.jsonl")
      .arg(isUsable ? folder : QDir::tempPath(), plan.fingerprint())
      .arg(built);
}

/// A journal that lacks a headline would give zero for it, so its heading lists those that it has.
QJsonArray journalFields() {
  QJsonArray keys;
  for (const Headline* headline : headlines()) keys << headline->spec().key;
  return keys;
}

QString journalRefusal(const QByteArray& firstLine, const QString& path) {
  const QJsonObject heading = QJsonDocument::fromJson(firstLine).object();
  if (heading.contains("weft_sweep") && heading["fields"] != journalFields())
    return Tr::tr(
               "%1 was written by another release of Weft, whose results may differ. Name another "
               "file, or remove it.")
        .arg(path);
  return Tr::tr("%1 is not the journal of this sweep. Name another file, or remove it.").arg(path);
}

}  // namespace

SweepJournal::SweepJournal(const SweepPlan& plan, const QString& path)
    : file_(path.isEmpty() ? cachedJournalPath(plan) : path), isInCache_(path.isEmpty()) {
  constexpr qint64 longestLine = 1 << 16;
  if (!file_.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
    refuseWrite(file_.fileName(), errno, file_.errorString());
  const QByteArray heading =
      compactJson({{"weft_sweep", plan.fingerprint()}, {"fields", journalFields()}}) + '\n';
  if (file_.size() == 0) {
    appendWhole(file_, heading);
    return;
  }
  // Unbuffered, a line would be read byte by byte.
  QFile reader(file_.fileName());
  const QByteArray firstLine =
      reader.open(QIODevice::ReadOnly) ? reader.readLine(longestLine) : QByteArray();
  if (firstLine != heading) throw InputError(journalRefusal(firstLine, file_.fileName()));
  // A line that was cut off by the interruption is dropped, and that design evaluated again.
  qint64 whole = reader.pos();
  for (QByteArray line = reader.readLine(longestLine); line.endsWith('\n');
       line = reader.readLine(longestLine)) {
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (json.contains("design")) stored_[json["design"].toInt()] = outcomeFromJson(json);
    whole = reader.pos();
  }
  file_.resize(whole);
  file_.seek(whole);
}

Runner SweepJournal::around(Runner runner) {
  return [this, runner = std::move(runner)](std::span<const int> designs, Depth depth,
                                            const OnOutcome& onOutcome) {
    if (depth != Depth::Simulated) return runner(designs, depth, onOutcome);
    std::vector<int> missing;
    for (const int design : designs) {
      if (stored_.contains(design)) {
        onOutcome(design, stored_[design]);
      } else {
        missing.push_back(design);
      }
    }
    runner(missing, depth, [&](int design, const Outcome& outcome) {
      QJsonObject json = toJson(outcome);
      json["design"] = design;
      appendWhole(file_, compactJson(json) + '\n');
      onOutcome(design, outcome);
    });
  };
}

void SweepJournal::finish() {
  if (isInCache_) file_.remove();
}

}  // namespace weft
