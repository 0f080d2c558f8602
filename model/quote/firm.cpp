#include "model/quote/firm.h"

#include <QFileInfo>
#include <QStandardPaths>

#include "model/catalog/part_json.h"
#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/format.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/quote_settings.h"
#include "model/core/settings/report_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/editing/apply_settings.h"
#include "model/io/store/records_json.h"
#include "model/quote/own_parts.h"
#include "model/quote/wording.h"

namespace weft {
namespace {

constexpr int firmFileVersion = 1;
constexpr qint64 mostFirmFileBytes = 64 << 20;

std::vector<const SettingSpec*> keptSettings(FirmData data) {
  if (data == FirmData::Parts) return {};
  if (data == FirmData::Prices)
    return {&setting::currency, &setting::exchangeRates, &setting::discount, &setting::margin};
  return {&setting::firm,      &setting::firmAddress,    &setting::author,
          &setting::paper,     &setting::quoteValidDays, &setting::tax,
          &setting::taxName,   &setting::paymentTerms,   &setting::deliveryTerms,
          &setting::quoteTerms};
}

void copySettings(const Settings& from, Settings& to, FirmData data) {
  for (const SettingSpec* spec : keptSettings(data)) {
    if (from.isSet(*spec)) to.set(*spec, from.text(*spec));
  }
}

/// `ids` has the names that the user's parts go by in `to`. Any that it lacks are not there.
void copyPrices(const PriceList& from, PriceList& to, const QMap<QString, QString>& ids) {
  std::map<std::pair<QString, std::optional<Metres>>, std::size_t> places;
  for (std::size_t i = 0; i < to.entries.size(); ++i)
    places[{to.entries[i].part, to.entries[i].length}] = i;
  for (PriceEntry entry : from.entries) {
    entry.part = ids.value(entry.part, entry.part);
    if (entry.part.isEmpty()) continue;
    const auto [place, isNew] = places.try_emplace({entry.part, entry.length}, to.entries.size());
    if (isNew) to.entries.emplace_back();
    entry.sellingPrice = to.entries[place->second].sellingPrice;
    to.entries[place->second] = entry;
  }
}

Firm firmFromJson(const JsonReader& json, const QString& path) {
  if (json.integer("version", 1, INT_MAX) > firmFileVersion)
    throw InputError(Tr::tr("%1 was written by a newer Weft.").arg(path));
  Firm firm{.logoPng = QByteArray::fromBase64(json.textOr("logo").toLatin1()),
            .prices = pricesFromJson(json.object("prices")),
            .pricesKept = QDate::fromString(json.textOr("prices_kept"), Qt::ISODate)};
  if (!firm.logoPng.isEmpty() && !firm.logoPng.startsWith("\x89PNG"))
    json.fail("logo", Tr::tr("is no PNG picture"));
  const JsonReader values = json.object("settings");
  for (const QString& key : values.keys()) {
    const QString value = values.text(key);
    try {
      firm.settings.set(settingByKey(key), value);
      requireReadablePrices(firm.settings);
    } catch (const InputError& error) {
      values.fail(key, error.message());
    }
  }
  for (const JsonReader& part : json.objects("parts")) firm.parts.add(partFromJson(part));
  return firm;
}

}  // namespace

Firm Firm::of(const Scenario& scenario) {
  Firm firm{.logoPng = scenario.logoPng, .parts = ownPartsOf(scenario.catalog)};
  for (const FirmData data : allFirmData) copySettings(scenario.settings, firm.settings, data);
  for (PriceEntry entry : scenario.prices.entries) {
    entry.sellingPrice.reset();
    if (nameOfOwnLine(entry.part).isEmpty() && entry != PriceEntry{entry.part, entry.length})
      firm.prices.entries.push_back(entry);
  }
  return firm;
}

bool Firm::has(FirmData data) const {
  if (data == FirmData::Parts) return !parts.all().empty();
  return (data == FirmData::Details ? !logoPng.isEmpty() : !prices.entries.empty()) ||
         std::ranges::any_of(keptSettings(data),
                             [this](const SettingSpec* spec) { return settings.isSet(*spec); });
}

bool Firm::isEmpty() const {
  return std::ranges::none_of(allFirmData, [this](FirmData data) { return has(data); });
}

QString Firm::describe(FirmData data) const {
  if (!has(data)) return {};
  if (data == FirmData::Parts)
    return Tr::tr("parts of your own (%1)").arg(formatCount(std::ssize(parts.all())));
  if (data == FirmData::Details)
    return settings.isSet(setting::firm)
               ? Tr::tr("the details of %1").arg(settings.get(setting::firm).simplified())
               : Tr::tr("your details");
  const QString count = formatCount(std::ssize(prices.entries));
  const QString code = settings.get(setting::currency).toUpper();
  if (prices.entries.empty()) return Tr::tr("the settings for quoting in %1").arg(code);
  return pricesKept.isValid() ? Tr::tr("prices (%1) for quoting in %2, kept on %3")
                                    .arg(count, code, formatDay(pricesKept))
                              : Tr::tr("prices (%1) for quoting in %2").arg(count, code);
}

QString Firm::describe() const {
  QStringList all;
  for (const FirmData data : allFirmData) {
    if (has(data)) all << describe(data);
  }
  return all.join("; ");
}

void Firm::keep(const Scenario& scenario, const FirmChoice& chosen, QDate today) {
  const Firm offered = of(scenario);
  for (const FirmData data : chosen) {
    // A project that has none of something never wipes what is kept of it.
    if (!offered.has(data)) continue;
    if (data == FirmData::Details) {
      forget({data});
      logoPng = offered.logoPng;
    }
    copySettings(offered.settings, settings, data);
  }
  if (chosen.contains(FirmData::Parts)) addOwnParts(offered.parts, parts, SameName::Replaced);
  if (!chosen.contains(FirmData::Prices) || !offered.has(FirmData::Prices)) return;
  copyPrices(offered.prices, prices, idsOfOwnParts(offered.parts, parts));
  pricesKept = today;
}

void Firm::forget(const FirmChoice& chosen) {
  for (const FirmData data : chosen) {
    for (const SettingSpec* spec : keptSettings(data)) settings.unset(*spec);
  }
  if (chosen.contains(FirmData::Details)) logoPng.clear();
  if (chosen.contains(FirmData::Prices)) {
    prices = {};
    pricesKept = {};
  }
  if (!chosen.contains(FirmData::Parts)) return;
  // Another part may get the same id later, and must not get the price with it.
  const QMap<QString, QString> gone = idsOfOwnParts(parts, {});
  std::erase_if(prices.entries, [&](const PriceEntry& entry) { return gone.contains(entry.part); });
  parts = {};
}

void Firm::applyTo(Scenario& scenario, const FirmChoice& chosen) const {
  Settings kept;
  for (const FirmData data : chosen) copySettings(settings, kept, data);
  // The deal's currency and rates are the project's to choose.
  for (const SettingSpec* spec :
       std::array<const SettingSpec*, 2>{&setting::currency, &setting::exchangeRates}) {
    if (scenario.settings.isSet(*spec)) kept.unset(*spec);
  }
  scenario.settings.overlay(kept);
  if (chosen.contains(FirmData::Details) && !logoPng.isEmpty()) scenario.logoPng = logoPng;
  if (chosen.contains(FirmData::Parts)) addOwnParts(parts, scenario.catalog, SameName::Kept);
  if (chosen.contains(FirmData::Prices))
    copyPrices(prices, scenario.prices, idsOfOwnParts(parts, scenario.catalog));
}

Scenario Firm::blank() const {
  Scenario scenario = emptyScenario();
  applyTo(scenario);
  return scenario;
}

Scenario Firm::sized(const std::vector<Assignment>& assignments, const ReadingSource& files) const {
  Scenario scenario = blank();
  applySettings(scenario, assignments, files);
  if (!scenario.design.isSized)
    applySettings(scenario, {{setting::gpus.key, setting::gpus.fallback}});
  return scenario;
}

QString firmPath() {
  const QString stated = qEnvironmentVariable("WEFT_FIRM");
  if (!stated.isEmpty()) return stated == "none" ? QString() : stated;
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Weft/firm.json";
}

Firm loadFirm() {
  const QString path = firmPath();
  if (path.isEmpty() || !QFileInfo::exists(path)) return {};
  return firmFromJson(JsonReader::parse(readTextFile(path, mostFirmFileBytes), path), path);
}

void saveFirm(const Firm& firm) {
  const QString path = firmPath();
  if (path.isEmpty()) throw InputError(Tr::tr("WEFT_FIRM is none, so nothing can be kept."));
  QJsonObject values;
  for (const auto& [key, value] : firm.settings.stored().asKeyValueRange()) values[key] = value;
  QJsonArray parts;
  for (const Part* part : firm.parts.all()) parts << toJson(*part);
  writeFilesAtomically({{path, compactJson({{"version", firmFileVersion},
                                            {"settings", values},
                                            {"logo", QString::fromLatin1(firm.logoPng.toBase64())},
                                            {"prices", toJson(firm.prices)},
                                            {"prices_kept", firm.pricesKept.toString(Qt::ISODate)},
                                            {"parts", parts}})}});
}

}  // namespace weft
