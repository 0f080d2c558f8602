#pragma once

#include <QWidget>

namespace weft {

/// A small painted chart that can be empty or stale, has tooltips, and can be saved as a picture.
class ChartWidget : public QWidget {
 public:
  explicit ChartWidget(const QString& accessibleName);
  void setEmptyText(const QString& text) { emptyText_ = text; }
  void setStale(bool isStale);

 protected:
  [[nodiscard]] virtual bool isEmpty() const = 0;
  virtual void paintChart(QPainter& painter) const = 0;
  [[nodiscard]] virtual QString describe(QPointF /*pixel*/) const { return {}; }

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  QString emptyText_;
  bool isStale_ = false;
};

}  // namespace weft
