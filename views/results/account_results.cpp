#include "views/results/account_results.h"

#include <QFileInfo>
#include <QJsonArray>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

QString abridgedNames(const QStringList& names) {
  constexpr int mostNames = 16;
  return names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : "");
}

}  // namespace

QString accountTitle(const Account& account) {
  QStringList kind{account.format, account.encoding};
  kind.removeAll(QString());
  const QString name = QFileInfo(account.origin).fileName();
  return kind.isEmpty() ? name : Tr::tr("%1: %2").arg(name, kind.join(", "));
}

QString columnTitle(const Account& account, int column) {
  const QString& heading = account.columns[column].heading;
  return heading.isEmpty() ? Tr::tr("Column %1").arg(column + 1) : excerpt(heading);
}

QStringList accountRemarks(const Account& account, int mostIgnored) {
  QStringList lines;
  for (const QString& sentence : account.assumed) lines << Tr::tr("Assumed: %1").arg(sentence);
  for (const QString& sentence : account.ignored.mid(0, mostIgnored))
    lines << Tr::tr("Ignored: %1").arg(sentence);
  const int more = std::max(0, countOf(account.ignored) - mostIgnored) + account.moreIgnored;
  if (more > 0) lines << Tr::tr("Ignored, and not listed: %1 more.").arg(formatCount(more));
  return lines;
}

QStringList accountLines(const Account& account) {
  QStringList used;
  QStringList ignored;
  for (int i = 0; i < countOf(account.columns); ++i) {
    const ReadColumn& column = account.columns[i];
    const QString title = columnTitle(account, i);
    if (column.meaning.isEmpty()) {
      if (!column.heading.isEmpty() || !column.sample.isEmpty()) ignored << title;
      continue;
    }
    const QString meaning = column.field.isEmpty() ? column.meaning : column.field;
    used << (plainName(meaning) == plainName(title) ? title : title + " → " + meaning) +
                (column.unit.isEmpty() ? QString() : " (" + column.unit + ')');
  }
  QStringList lines{Tr::tr("Read %1").arg(accountTitle(account))};
  if (!used.isEmpty()) lines << Tr::tr("Used: %1").arg(abridgedNames(used));
  if (!ignored.isEmpty()) lines << Tr::tr("Not used: %1").arg(abridgedNames(ignored));
  return lines + accountRemarks(account, ignoredInFewLines);
}

QJsonObject accountJson(const Account& account) {
  QJsonArray columns;
  for (const ReadColumn& column : account.columns) {
    columns << QJsonObject{{"heading", column.heading},
                           {"used", !column.meaning.isEmpty()},
                           {"field", column.field},
                           {"unit", column.unit}};
  }
  QJsonArray parts;
  for (const ReadPart& part : account.parts)
    parts << QJsonObject{{"name", part.name}, {"match", part.choice}};
  QJsonArray fields;
  for (const ReadField& field : account.fields) fields << field.key;
  return {{"file", QFileInfo(account.origin).fileName()},
          {"format", account.format},
          {"encoding", account.encoding},
          {"columns", columns},
          {"fields", fields},
          {"parts", parts},
          {"assumed", QJsonArray::fromStringList(account.assumed)},
          {"ignored", QJsonArray::fromStringList(account.ignored)},
          {"more_ignored", account.moreIgnored}};
}

}  // namespace weft
