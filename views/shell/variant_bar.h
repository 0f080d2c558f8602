#pragma once

#include "views/document/document.h"
#include "views/widgets/basics.h"

namespace weft {

/// A pill for each variant, "What if…", and the workload that they share.
class VariantBar : public QWidget {
 public:
  explicit VariantBar(Document& document);

 private:
  void refreshPills();
  void refreshWorkload();
  void fillWhatIfs(QMenu& menu);
  QPushButton* makePill(int variant, const QString& caption);

  Document& document_;
  QHBoxLayout* pills_;
  QPushButton* workload_;
  QStringList captions_;
};

}  // namespace weft
