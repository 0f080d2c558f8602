#include "model/io/sheets/reading.h"

#include <algorithm>

#include <QCryptographicHash>
#include <QSet>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr int mostSentencesListed = 100;

void addMissing(QMap<QString, QString>& stated, const QMap<QString, QString>& earlier) {
  QMap<QString, QString> all = earlier;
  all.insert(stated);
  stated = all;
}

}  // namespace

bool ReadChoices::ignores(const QString& heading, int column) const {
  return std::ranges::any_of(ignoredColumns, [&](const QString& choice) {
    return choice.toInt() > 0 ? choice.toInt() == column + 1
                              : plainName(choice) == plainName(heading);
  });
}

struct FileReading::State {
  ReadChoices stated;
  ReadChoices choices;
  RememberedChoices remembered;
  Account account;
};

FileReading::FileReading(ReadChoices choices, RememberedChoices remembered)
    : state_(std::make_shared<State>()) {
  state_->stated = choices;
  state_->choices = std::move(choices);
  state_->remembered = std::move(remembered);
}

const ReadChoices& FileReading::choices() const {
  return state_->choices;
}

Account& FileReading::account() const {
  return state_->account;
}

void FileReading::use(const QString& heading, const QString& meaning, const QString& unit) const {
  std::vector<ReadColumn>& columns = account().columns;
  const auto known = std::ranges::find(columns, heading, &ReadColumn::heading);
  ReadColumn& column = known != columns.end() ? *known : columns.emplace_back();
  column.heading = heading;
  column.meaning = meaning;
  column.unit = unit;
}

void FileReading::ignoreColumn(const QString& heading) const {
  constexpr size_t mostColumnsListed = 4096;
  std::vector<ReadColumn>& columns = account().columns;
  if (columns.size() < mostColumnsListed &&
      std::ranges::find(columns, heading, &ReadColumn::heading) == columns.end())
    columns.push_back({heading});
}

void FileReading::assume(const QString& sentence) const {
  QStringList& assumed = account().assumed;
  if (assumed.size() > mostSentencesListed || assumed.contains(sentence)) return;
  assumed << (assumed.size() < mostSentencesListed ? sentence
                                                   : Tr::tr("More assumptions are not listed."));
}

void FileReading::ignore(const QString& sentence) const {
  QStringList& ignored = account().ignored;
  if (ignored.size() >= mostSentencesListed) {
    ++account().moreIgnored;
  } else if (!ignored.contains(sentence)) {
    ignored << sentence;
  }
}

bool FileReading::recall(const QStringList& headings) const {
  const auto earlier = state_->remembered.constFind(keyOfHeadings(headings));
  if (earlier == state_->remembered.constEnd()) return false;
  ReadChoices& all = state_->choices;
  for (const auto& [field, column] : earlier->columns.asKeyValueRange()) {
    if (!all.columns.contains(field) && state_->stated.columns.key(column).isEmpty())
      all.columns.insert(field, column);
  }
  for (const QString& column : earlier->ignoredColumns) {
    if (!all.ignoredColumns.contains(column) && state_->stated.columns.key(column).isEmpty())
      all.ignoredColumns << column;
  }
  addMissing(all.units, earlier->units);
  addMissing(all.parts, earlier->parts);
  assume(Tr::tr("Your earlier choices for a file with these headings hold for this one too."));
  return true;
}

bool FileReading::remembersAny() const {
  return !state_->remembered.isEmpty();
}

const ReadChoices& FileReading::statedChoices() const {
  return state_->stated;
}

void requireChoicesApplied(const std::vector<FileReading>& readings) {
  QStringList keys;
  QSet<QString> names;
  QSet<QString> headings;
  for (const FileReading& reading : readings) {
    for (const ReadField& field : reading.account().fields) keys << field.key;
    for (const ReadColumn& column : reading.account().columns)
      headings << plainName(column.heading);
    for (const ReadPart& part : reading.account().parts) names << plainName(part.name);
  }
  keys.removeDuplicates();
  for (const FileReading& reading : readings) {
    const ReadChoices& stated = reading.statedChoices();
    const QString& origin = reading.account().origin;
    if (keys.isEmpty() && !(stated.columns.isEmpty() && stated.units.isEmpty() &&
                            stated.ignoredColumns.isEmpty() && !stated.header)) {
      throw InputError(
          Tr::tr("%1 has no columns or units to choose: its format fixes them.").arg(origin));
    }
    for (const QString& key : stated.columns.keys() + stated.units.keys()) {
      if (!keys.contains(key))
        throw InputError(
            Tr::tr("There is no field “%1”. The fields are %2.").arg(key, keys.join(", ")));
    }
    for (const QString& heading : stated.ignoredColumns) {
      if (heading.toInt() <= 0 && !headings.contains(plainName(heading)))
        throw InputError(Tr::tr("%1 has no column “%2”.").arg(origin, heading));
    }
    for (const QString& name : stated.parts.keys()) {
      if (!names.contains(plainName(name)))
        throw InputError(Tr::tr("%1 names no part “%2”.").arg(origin, name));
    }
  }
}

QString keyOfHeadings(const QStringList& headings) {
  QCryptographicHash hash(QCryptographicHash::Sha1);
  for (const QString& heading : headings) hash.addData(plainName(heading).toUtf8() + ',');
  return hash.result().toHex();
}

}  // namespace weft
