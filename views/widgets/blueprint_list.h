#pragma once

#include "model/catalog/blueprint.h"
#include "views/widgets/search_table.h"

namespace weft {

/// The blueprints to search and choose from, above what the marked one is and where it is from.
class BlueprintList : public QWidget {
 public:
  /// An empty id stands for no blueprint, here and below.
  explicit BlueprintList(const QString& marked);

  [[nodiscard]] SearchTable& list() const { return *list_; }

  std::function<void(const QString& id)> onMarked;

 private:
  [[nodiscard]] Table matches(const QString& query) const;
  void describe(const Blueprint& blueprint);

  friend std::optional<QString> askForBlueprint(QWidget* parent, const QString& present);

  std::vector<Blueprint> all_;
  SearchTable* list_;
  QLabel* hardware_ = makeParagraph({}, "");
  QLabel* source_ = makeParagraph({}, "small");
};

std::optional<QString> askForBlueprint(QWidget* parent, const QString& present);

}  // namespace weft
