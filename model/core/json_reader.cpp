#include "model/core/json_reader.h"

#include <cmath>

#include <QJsonDocument>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/limits.h"

namespace weft {

JsonReader::JsonReader(QJsonObject object, QString origin, QString path)
    : object_(std::move(object)), origin_(std::move(origin)), path_(std::move(path)) {}

JsonReader JsonReader::parse(const QByteArray& json, const QString& origin) {
  QJsonParseError error;
  const QJsonDocument document = QJsonDocument::fromJson(json, &error);
  if (error.error != QJsonParseError::NoError) {
    const QString line = QString::number(json.left(error.offset).count('\n') + 1);
    throw InputError(
        Tr::tr("%1, line %2: not valid JSON (%3).").arg(origin, line, error.errorString()));
  }
  if (!document.isObject()) throw InputError(Tr::tr("%1 is not a JSON object.").arg(origin));
  return {document.object(), origin};
}

JsonReader JsonReader::fromFile(const QString& path) {
  return parse(readTextFile(path, limit::jsonFileBytes), path);
}

bool JsonReader::has(const QString& key) const {
  const QJsonValue value = object_.value(key);
  return !value.isUndefined() && !value.isNull();
}

QJsonValue JsonReader::required(const QString& key) const {
  if (!has(key)) fail(key, Tr::tr("is missing"));
  return object_.value(key);
}

QJsonArray JsonReader::list(const QString& key) const {
  if (has(key) && !object_.value(key).isArray()) fail(key, Tr::tr("must be a list"));
  return object_.value(key).toArray();
}

QString JsonReader::text(const QString& key) const {
  const QJsonValue value = required(key);
  if (!value.isString()) fail(key, Tr::tr("must be text"));
  return value.toString();
}

QString JsonReader::textOr(const QString& key, const QString& fallback) const {
  return has(key) ? text(key) : fallback;
}

QStringList JsonReader::texts(const QString& key) const {
  QStringList all;
  for (const auto& item : list(key)) {
    if (!item.isString()) fail(key, Tr::tr("must be a list of text"));
    all << item.toString();
  }
  return all;
}

bool JsonReader::flag(const QString& key, bool fallback) const {
  if (has(key) && !object_.value(key).isBool()) fail(key, Tr::tr("must be true or false"));
  return object_.value(key).toBool(fallback);
}

double JsonReader::number(const QString& key, double least, double most) const {
  const QJsonValue value = required(key);
  bool isNumber = value.isDouble();
  const double found = value.isString() ? value.toString().toDouble(&isNumber) : value.toDouble();
  if (!isNumber || !(found >= least && found <= most)) {
    fail(key,
         Tr::tr("must be a number from %1 to %2").arg(least, 0, 'g', 12).arg(most, 0, 'g', 12));
  }
  return found;
}

double JsonReader::numberOr(const QString& key, double fallback, double least, double most) const {
  return has(key) ? number(key, least, most) : fallback;
}

int JsonReader::integer(const QString& key, int least, int most) const {
  const double found = number(key, least, most);
  if (found != std::floor(found)) fail(key, Tr::tr("must be a whole number"));
  return static_cast<int>(found);
}

int JsonReader::integerOr(const QString& key, int fallback, int least, int most) const {
  return has(key) ? integer(key, least, most) : fallback;
}

JsonReader JsonReader::object(const QString& key) const {
  const QJsonValue value = required(key);
  if (!value.isObject()) fail(key, Tr::tr("must be an object"));
  return {value.toObject(), origin_, path_ + key + '.'};
}

std::vector<JsonReader> JsonReader::objects(const QString& key) const {
  std::vector<JsonReader> all;
  for (const auto& item : list(key)) {
    if (!item.isObject()) fail(key, Tr::tr("must be a list of objects"));
    all.emplace_back(item.toObject(), origin_, path_ + key + QString("[%1].").arg(all.size()));
  }
  return all;
}

void JsonReader::fail(const QString& key, const QString& cause) const {
  throw InputError(Tr::tr("%1: \"%2\" %3.").arg(origin_, path_ + key, cause));
}

QByteArray compactJson(const QJsonObject& object) {
  return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

}  // namespace weft
