#pragma once

#include <QAbstractButton>
#include <QSplitter>

namespace weft {

/// A main area with a panel to its right or below it. A button on the handle folds the panel away
/// and brings it back.
class FoldSplitter : public QSplitter {
 public:
  /// `name` is the button's object name, and `title` what it does.
  FoldSplitter(Qt::Orientation direction, QWidget* main, QWidget* panel, const QString& name,
               const QString& title);

  [[nodiscard]] bool isFolded() const { return isFolded_; }
  void setFolded(bool folds);
  /// The panel's width or height while it is open.
  [[nodiscard]] int panelSize() const { return panelSize_; }
  void setPanelSize(int pixels);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void divide();

  QAbstractButton* button_;
  int panelSize_ = 200;
  bool isFolded_ = false;
};

}  // namespace weft
