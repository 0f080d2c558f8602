#include "model/io/writers/design_file.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include "model/catalog/guessed_traits.h"
#include "model/catalog/model_json.h"
#include "model/catalog/part_json.h"
#include "model/checks/growth.h"
#include "model/core/files.h"
#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/design/design_json.h"
#include "model/design/layout_json.h"
#include "model/design/pricing.h"
#include "model/io/store/records.h"
#include "model/sizing/soundness.h"

namespace weft {
namespace {

/// A capital sorts it before the other keys, so that a file says what it is in its first line.
constexpr const char* designMarker = "Weft";
constexpr int designFileVersion = 1;
constexpr qint64 mostDesignFileBytes = 256 << 20;

QSet<QString> quotedParts(const Project& project) {
  QSet<QString> quoted;
  for (int variant = 0; variant < countOf(project.variants); ++variant) {
    const Bom purchases = planGrowth(project.scenario(variant)).allPurchases();
    for (const BomLine& line : purchases.lines) quoted.insert(line.part->id);
  }
  return quoted;
}

Project atSellingPrices(Project project) {
  Scenario scenario = project.scenario(0);
  PriceList list = project.prices;
  const QSet<QString> quoted = list.entries.empty() ? QSet<QString>() : quotedParts(project);
  // The rest of a supplier's list is not for the customer, at any price.
  const auto isWithheld = [&](const PriceEntry& entry) {
    return !entry.isOptional && !quoted.contains(entry.part);
  };
  const bool withholdsMedia = std::ranges::any_of(list.entries, [&](const PriceEntry& entry) {
    const Part* part = scenario.catalog.find(entry.part);
    return isWithheld(entry) && part != nullptr && part->media;
  });
  std::erase_if(list.entries, isWithheld);
  scenario.prices = list;
  const Catalog selling = pricedCatalog(scenario, PriceLevel::Selling);
  for (PriceEntry& entry : list.entries) {
    entry.discount.reset();
    entry.margin.reset();
    const Part* part = selling.find(entry.part);
    if (entry.listPrice || entry.length)
      entry.listPrice =
          part != nullptr ? unitPrice(*part, entry.length.value_or(Metres())) : std::nullopt;
  }
  // A stored catalog is in dollars, whatever the project's currency.
  Scenario inDollars = scenario;
  inDollars.settings.unset(setting::currency);
  const Catalog dollars = pricedCatalog(inDollars, PriceLevel::Selling);
  for (const Part* priced : dollars.all()) {
    Part part = *priced;
    if (part.media) part.media->priceByMetres.clear();
    // A withheld price kept some media off the bill, and no estimate may bring them back.
    if (part.media && withholdsMedia && !quoted.contains(part.id)) part.price.value.reset();
    scenario.catalog.add(part);
  }
  scenario.prices = list;
  scenario.settings.unset(setting::discount);
  scenario.settings.unset(setting::margin);
  project.store(0, scenario);
  project.sentQuotes.clear();  // some may have gone to another customer
  return project;
}

template <class Map>
QJsonObject objectOf(const Map& map) {
  QJsonObject object;
  for (const auto& [key, value] : map.asKeyValueRange()) object.insert(key, value);
  return object;
}

Settings settingsIn(const JsonReader& json) {
  const JsonReader values = json.object("settings");
  Settings settings;
  for (const QString& key : values.keys()) {
    const QString value = values.text(key);
    try {
      settings.restore(settingByKey(key), value);
    } catch (const InputError& error) {
      values.fail(key, error.message());
    }
  }
  return settings;
}

StoredRecords recordsIn(const JsonReader& json) {
  const JsonReader values = json.object("attachments");
  StoredRecords records;
  for (const QString& key : values.keys()) records.insert(key, values.object(key).raw());
  return records;
}

}  // namespace

Exported designJson(const ExportInput& input) {
  const Project project =
      input.audience == Audience::Internal ? input.project : atSellingPrices(input.project);
  QJsonArray parts;
  for (const Part* part : project.catalog.all()) parts << toJson(*part);
  QJsonArray variants;
  for (const Variant& variant : project.variants) {
    variants << QJsonObject{{"name", variant.name},
                            {"settings", objectOf(variant.settings.toSave())},
                            {"design", toJson(variant.design)},
                            {"layout", toJson(variant.layout)},
                            {"attachments", objectOf(recordsOf(variant))}};
  }
  return {QJsonDocument(QJsonObject{{designMarker, designFileVersion},
                                    {"baseline", project.baseline},
                                    {"settings", objectOf(project.shared.toSave())},
                                    {"model", toJson(project.model)},
                                    {"parts", parts},
                                    {"catalog_edition", nameOf(project.catalog.edition())},
                                    {"attachments", objectOf(recordsOf(project))},
                                    {"variants", variants}})
              .toJson()};
}

bool isDesignJson(const QString& path) {
  static const QRegularExpression opening(
      QString("^[^{]{0,4}\\{\\s*\"%1\"\\s*:").arg(designMarker));
  QFile file(path);
  return file.open(QIODevice::ReadOnly) &&
         QString::fromLatin1(file.read(128)).remove(QChar()).contains(opening);
}

Project readDesignJson(const QString& path) {
  const JsonReader json = JsonReader::parse(readTextFile(path, mostDesignFileBytes), path);
  if (!json.has(designMarker))
    throw InputError(Tr::tr("%1 is not a design that Weft exported.").arg(path));
  if (json.integer(designMarker, 1, INT_MAX) > designFileVersion)
    throw InputError(Tr::tr("%1 was exported by a newer Weft.").arg(path));
  Project project{.shared = settingsIn(json), .model = modelFromJson(json.object("model"))};
  readRecords(project, recordsIn(json), path);
  for (const JsonReader& part : json.objects("parts")) project.catalog.add(partFromJson(part));
  addLaterGpus(project.catalog);
  project.catalog.setEdition(json.has("catalog_edition") ? json.choice<Edition>("catalog_edition")
                                                         : Edition::First);
  for (const JsonReader& variant : json.objects("variants")) {
    project.variants.push_back({variant.text("name"), settingsIn(variant),
                                designFromJson(variant.object("design")),
                                layoutFromJson(variant.object("layout"))});
    readRecords(project.variants.back(), recordsIn(variant), path);
  }
  requireSoundProject(project, path);
  project.baseline = json.integer("baseline", 0, countOf(project.variants) - 1);
  return project;
}

}  // namespace weft
