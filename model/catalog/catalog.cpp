#include "model/catalog/catalog.h"

#include <algorithm>

#include <QDir>
#include <QFileInfo>

#include "model/catalog/part_json.h"
#include "model/catalog/price_list.h"
#include "model/core/error.h"

namespace weft {

const Catalog& Catalog::shipped() {
  static const Catalog catalog = [] {
    Catalog parts;
    for (const QFileInfo& file : QDir(":/catalog").entryInfoList(QDir::Files, QDir::Name)) {
      for (const JsonReader& part : JsonReader::fromFile(file.filePath()).objects("parts")) {
        parts.add(partFromJson(part));
      }
    }
    return parts;
  }();
  return catalog;
}

void Catalog::add(Part part) {
  const qsizetype index = indexById_.value(part.id, parts_.size());
  if (index == parts_.size()) parts_.emplace_back();
  indexById_.insert(part.id, index);
  parts_[index] = std::make_shared<const Part>(std::move(part));
}

void Catalog::remove(const QString& id) {
  parts_.removeIf([&](const auto& part) { return part->id == id; });
  indexById_.clear();
  for (qsizetype i = 0; i < parts_.size(); ++i) indexById_.insert(parts_[i]->id, i);
}

QStringList Catalog::switchVendors() const {
  QStringList vendors;
  for (const Part* part : ofKind(PartKind::Switch)) {
    if (!part->vendor.isEmpty() && !vendors.contains(part->vendor, Qt::CaseInsensitive))
      vendors << part->vendor;
  }
  vendors.sort(Qt::CaseInsensitive);
  return vendors;
}

const Part* Catalog::find(const QString& id) const {
  const qsizetype index = indexById_.value(id, -1);
  return index < 0 ? nullptr : parts_[index].get();
}

const Part& Catalog::at(const QString& id) const {
  if (const Part* part = find(id)) return *part;
  throw InputError(Tr::tr("The project's catalog has no part \"%1\".").arg(id));
}

const Part& Catalog::named(PartKind kind, const QString& name) const {
  QStringList models;
  for (const Part* part : ofKind(kind)) {
    if (QStringList{part->id, part->model, part->name()}.contains(name, Qt::CaseInsensitive)) {
      return *part;
    }
    models << part->model;
  }
  std::vector<const Part*> series = ofKind(kind);
  std::erase_if(series, [&](const Part* part) {
    return !part->model.startsWith(name + '-', Qt::CaseInsensitive);
  });
  // Of several models of a series, the one whose id was given when it was the only one.
  for (const Part* part : series) {
    if (part->id.endsWith('-' + name, Qt::CaseInsensitive)) return *part;
  }
  throw InputError(Tr::tr("The catalog has no %1 \"%2\". It has: %3.")
                       .arg(nameOf(kind), name, models.join(", ")));
}

std::vector<const Part*> Catalog::all() const {
  std::vector<const Part*> parts;
  parts.reserve(parts_.size());
  for (const auto& part : parts_) parts.push_back(part.get());
  return parts;
}

std::vector<const Part*> Catalog::ofKind(PartKind kind) const {
  std::vector<const Part*> parts = all();
  std::erase_if(parts, [kind](const Part* part) { return part->kind != kind; });
  return parts;
}

const Part* Catalog::cheapest(PartKind kind, const std::function<bool(const Part&)>& willDo) const {
  std::vector<const Part*> parts = ofKind(kind);
  std::erase_if(parts, [&](const Part* part) {
    return !nameOfOwnLine(part->id).isEmpty() || (willDo && !willDo(*part));
  });
  const auto found = std::ranges::min_element(parts, {}, [](const Part* part) {
    return std::tuple(!part->price.value, part->vendor.isEmpty(),
                      part->price.value.value_or(Money()).cents());
  });
  return found == parts.end() ? nullptr : *found;
}

bool Catalog::operator==(const Catalog& other) const {
  return edition_ == other.edition_ &&
         std::ranges::equal(parts_, other.parts_,
                            [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

}  // namespace weft
