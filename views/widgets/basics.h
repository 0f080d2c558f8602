#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

/// Small widgets in the looks of resources/style/weft.qss. They all show text as plain text.
namespace weft {

void setLook(QWidget* widget, const char* look);
QLabel* makeLabel(const QString& text, const char* look = "");
QLabel* makeParagraph(const QString& text, const char* look = "muted");
/// Calls `action` on a click, for as long as the button lives.
QPushButton* makeButton(const QString& text, std::function<void()> action, const char* look = "");
/// A frameless area that scrolls up and down only.
QWidget* makeScrolling(QWidget* content);
/// Tooltips guess whether text is HTML, so the user's text is escaped and wrapped here.
QString plainToolTip(const QString& text);
/// Keeps an ampersand from becoming a mnemonic on a button or in a menu.
QString plainCaption(QString text);
/// Hides the layout's widgets at once and deletes them later, so it is safe in their own signals.
void clearLayout(QLayout* layout);

/// One line that ends in an ellipsis where there is too little room.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(const char* look = "");
  [[nodiscard]] QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;
};

/// A white panel with a title.
class Card : public QFrame {
 public:
  explicit Card(const QString& title = {});
  void setTitle(const QString& title);
  [[nodiscard]] QVBoxLayout* body() const { return body_; }

 private:
  QVBoxLayout* body_;
  ElidedLabel* title_;
};

/// A combo box that does not grow with its longest entry, nor change when the form scrolls past.
class ChoiceBox : public QComboBox {
 public:
  ChoiceBox();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
};

}  // namespace weft
