#include "model/io/sheets/remembered_choices.h"

#include <QSettings>

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {
namespace {

class ChoiceStore : public QSettings {
 public:
  ChoiceStore() : QSettings(IniFormat, UserScope, "Weft", "file-choices") {}

  /// Keys and values alternate, because a part's name would not do as a key of the store.
  void setPairs(const QString& key, const QMap<QString, QString>& pairs) {
    QStringList flat;
    for (const auto& [name, choice] : pairs.asKeyValueRange()) flat << name << choice;
    setValue(key, flat);
  }
  [[nodiscard]] QMap<QString, QString> pairsAt(const QString& key) const {
    const QStringList flat = value(key).toStringList();
    QMap<QString, QString> pairs;
    for (qsizetype i = 1; i < flat.size(); i += 2) pairs.insert(flat[i - 1], flat[i]);
    return pairs;
  }
};

}  // namespace

RememberedChoices rememberedChoices() {
  const ChoiceStore store;
  RememberedChoices all;
  for (const QString& key : store.childGroups()) {
    all.insert(key, {.columns = store.pairsAt(key + "/columns"),
                     .units = store.pairsAt(key + "/units"),
                     .parts = store.pairsAt(key + "/parts"),
                     .ignoredColumns = store.value(key + "/ignored").toStringList()});
  }
  return all;
}

void rememberChoices(const FileReading& reading) {
  const QString& key = reading.account().headingsKey;
  const ReadChoices& choices = reading.choices();
  if (key.isEmpty()) return;
  if (choices == ReadChoices{.encoding = choices.encoding, .header = choices.header}) {
    forgetChoices(reading.account());
    return;
  }
  ChoiceStore store;
  store.setPairs(key + "/columns", choices.columns);
  store.setPairs(key + "/units", choices.units);
  store.setPairs(key + "/parts", choices.parts);
  store.setValue(key + "/ignored", choices.ignoredColumns);
  store.sync();
  if (store.status() != QSettings::NoError)
    throw InputError(Tr::tr("Cannot remember the choices in %1.").arg(store.fileName()));
}

void forgetChoices(const Account& account) {
  ChoiceStore store;
  if (store.childGroups().contains(account.headingsKey)) store.remove(account.headingsKey);
}

}  // namespace weft
