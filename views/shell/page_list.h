#pragma once

#include <vector>

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "views/document/extensions.h"

namespace weft {

/// The canvas's page, which has no `make`, and then the registered ones.
std::vector<PageSpec> allPages();
/// Whether the page is given the side panel's room until the user asks for the panel.
bool needsWidth(const PageSpec& page, int windowWidth);

/// The pages down the left, in the groups of a deal. It folds to their icons.
class PageList : public QFrame {
 public:
  explicit PageList(Document& document);

  void markPage(const QString& name);
  [[nodiscard]] bool isFolded() const { return isFolded_; }
  void setFolded(bool folds);
  /// The user's own choice, which the window's width no longer overrules.
  std::optional<bool> chosenFold;

 private:
  struct Heading {
    QLabel* label;
    QString title;
  };

  std::vector<QPushButton*> buttons_;
  std::vector<Heading> headings_;
  QPushButton* fold_;
  bool isFolded_ = false;
};

}  // namespace weft
