#pragma once

#include <vector>

#include <QJsonArray>
#include <QJsonObject>

#include "model/core/enum_names.h"
#include "model/core/tr.h"

namespace weft {

/// Reads an untrusted JSON object. Every fault is an InputError that names the origin and the
/// field. A field that is null counts as absent.
class JsonReader {
 public:
  JsonReader(QJsonObject object, QString origin, QString path = {});
  static JsonReader parse(const QByteArray& json, const QString& origin);
  static JsonReader fromFile(const QString& path);

  [[nodiscard]] bool has(const QString& key) const;
  [[nodiscard]] const QJsonObject& raw() const { return object_; }
  [[nodiscard]] QStringList keys() const { return object_.keys(); }
  [[nodiscard]] QString text(const QString& key) const;
  [[nodiscard]] QString textOr(const QString& key, const QString& fallback = {}) const;
  [[nodiscard]] QStringList texts(const QString& key) const;
  [[nodiscard]] bool flag(const QString& key, bool fallback = false) const;
  [[nodiscard]] double number(const QString& key, double least, double most) const;
  [[nodiscard]] double numberOr(const QString& key, double fallback, double least,
                                double most) const;
  [[nodiscard]] int integer(const QString& key, int least, int most) const;
  [[nodiscard]] int integerOr(const QString& key, int fallback, int least, int most) const;
  [[nodiscard]] JsonReader object(const QString& key) const;
  /// An absent list is empty.
  [[nodiscard]] std::vector<JsonReader> objects(const QString& key) const;

  template <NamedEnum E>
  [[nodiscard]] E choice(const QString& key) const {
    if (const auto value = enumFromName<E>(text(key))) return *value;
    fail(key, Tr::tr("must be one of %1").arg(allNames<E>().join(", ")));
  }

  [[noreturn]] void fail(const QString& key, const QString& cause) const;

 private:
  [[nodiscard]] QJsonValue required(const QString& key) const;
  [[nodiscard]] QJsonArray list(const QString& key) const;

  QJsonObject object_;
  QString origin_;
  QString path_;
};

QByteArray compactJson(const QJsonObject& object);

}  // namespace weft
