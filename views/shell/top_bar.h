#pragma once

#include <QFrame>

#include "views/shell/menus.h"
#include "views/shell/variant_bar.h"

namespace weft {

/// The menus, the project's name, its variants and workload, Present and Hand over.
class TopBar : public QFrame {
 public:
  TopBar(Document& document, const Menus& menus);

  /// On the welcome page there is none to show.
  void showProject(bool isShown);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void refresh();

  Document& document_;
  QWidget* menu_;
  QLabel* name_;
  QLabel* unsaved_;
  VariantBar* variants_;
  QPushButton* present_;
  std::vector<QWidget*> forEditing_;
  bool hasProject_ = true;
};

}  // namespace weft
