#pragma once

#include "views/document/document.h"
#include "views/widgets/basics.h"

namespace weft {

/// A pill for each variant, "What if…", and the workload. Variants that find no room are in a menu.
class VariantBar : public QWidget {
 public:
  explicit VariantBar(Document& document);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void refresh();
  /// Returns the width that they take.
  int layPills(int room);
  void showWorkload(int room);
  void fillWhatIfs(QMenu& menu);
  void fillVariants(QMenu& menu);
  QPushButton* makePill(int variant);

  Document& document_;
  QHBoxLayout* row_;
  std::vector<QPushButton*> pills_;
  QPushButton* more_;
  QPushButton* whatIf_;
  QPushButton* workload_;
};

}  // namespace weft
