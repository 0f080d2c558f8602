#include "views/charts/bar_charts.h"

#include <QPainter>

#include "model/core/integers.h"
#include "views/style/theme.h"

namespace weft {
namespace {

constexpr double stackTitleHeight = 16;
constexpr double legendRowHeight = 17;

double totalOf(const Stack& stack) {
  double total = 0;
  for (const Bar& part : stack.parts) total += part.value;
  return total;
}

}  // namespace

void BarChart::setBars(std::vector<Bar> bars) {
  bars_ = std::move(bars);
  QStringList spoken;
  for (const Bar& bar : bars_) spoken << bar.title + ' ' + bar.figure;
  setAccessibleDescription(spoken.join(", "));
  update();
}

void BarChart::paintChart(QPainter& painter) const {
  const QFontMetrics metrics = painter.fontMetrics();
  int titleWidth = 0;
  int figureWidth = 0;
  for (const Bar& bar : bars_) {
    titleWidth = std::clamp(metrics.horizontalAdvance(bar.title) + 10, titleWidth, width() * 2 / 5);
    figureWidth = std::max(figureWidth, metrics.horizontalAdvance(bar.figure) + 8);
  }
  const double most = std::max(1e-300, std::ranges::max(bars_, {}, &Bar::value).value);
  const double step = std::min(32.0, 1.0 * height() / countOf(bars_));
  const double thickness = std::min(17.0, step - 4);
  for (int i = 0; i < countOf(bars_); ++i) {
    const Bar& bar = bars_[i];
    const QRectF body(titleWidth, step * (i + 0.5) - thickness / 2,
                      std::max(2.0, (width() - titleWidth - figureWidth) * bar.value / most),
                      thickness);
    painter.setPen(Qt::NoPen);
    painter.setBrush(bar.colour.isValid() ? bar.colour : theme().accent);
    painter.drawRoundedRect(body, 3, 3);
    painter.setPen(theme().muted);
    painter.drawText(QRectF(0, step * i - 2, titleWidth, step + 4), Qt::AlignVCenter,
                     metrics.elidedText(bar.title, Qt::ElideRight, titleWidth - 4));
    painter.setPen(theme().text);
    painter.drawText(QRectF(body.right() + 6, step * i - 2, figureWidth, step + 4),
                     Qt::AlignVCenter, bar.figure);
  }
}

void StackChart::setStacks(std::vector<Stack> stacks) {
  stacks_ = std::move(stacks);
  update();
}

double StackChart::stackHeight() const {
  const double legend = legendRowHeight * ceilDiv(countOf(stacks_.back().parts), 2) + 4;
  return std::clamp((height() - legend) / countOf(stacks_), stackTitleHeight + 14, 54.0);
}

std::vector<std::pair<QRectF, const Bar*>> StackChart::segments() const {
  const double longest = totalOf(std::ranges::max(stacks_, {}, totalOf));
  std::vector<std::pair<QRectF, const Bar*>> all;
  for (int i = 0; i < countOf(stacks_); ++i) {
    QRectF segment(0, i * stackHeight() + stackTitleHeight, 0,
                   (stackHeight() - stackTitleHeight) * 0.72);
    for (const Bar& part : stacks_[i].parts) {
      segment.moveLeft(segment.right());
      segment.setWidth(width() * part.value / longest);
      all.emplace_back(segment, &part);
    }
  }
  return all;
}

void StackChart::paintChart(QPainter& painter) const {
  for (const auto& [area, part] : segments()) painter.fillRect(area, part->colour);
  // Where the legend has no room for all, it names the largest.
  const double top = stackHeight() * countOf(stacks_) + 2;
  std::vector<Bar> listed = stacks_.back().parts;
  const int room = 2 * std::max(0, static_cast<int>((height() - top + 3) / legendRowHeight));
  while (countOf(listed) > room) listed.erase(std::ranges::min_element(listed, {}, &Bar::value));
  for (int i = 0; i < countOf(listed); ++i) {
    const auto [row, column] = std::div(i, 2);
    const QRectF entry(column * (width() / 2.0 + 5), top + row * legendRowHeight, width() / 2.0 - 5,
                       legendRowHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(listed[i].colour);
    painter.drawRoundedRect(QRectF(entry.left(), entry.center().y() - 4.5, 9, 9), 2, 2);
    const QFontMetrics metrics = painter.fontMetrics();
    const int spare = static_cast<int>(entry.width()) - 14;
    const int figureWidth = spare > 130 ? metrics.horizontalAdvance(listed[i].figure) + 4 : 0;
    painter.setPen(theme().muted);
    painter.drawText(entry.adjusted(14, 0, 0, 0), Qt::AlignVCenter,
                     metrics.elidedText(listed[i].title, Qt::ElideRight, spare - figureWidth));
    painter.setPen(theme().text);
    if (figureWidth > 0)
      painter.drawText(entry, Qt::AlignVCenter | Qt::AlignRight, listed[i].figure);
  }
  painter.setFont(uiFont(11, QFont::Medium));
  painter.setPen(theme().text);
  for (int i = 0; i < countOf(stacks_); ++i) {
    painter.drawText(QRectF(0, i * stackHeight(), width(), stackTitleHeight),
                     painter.fontMetrics().elidedText(stacks_[i].title, Qt::ElideMiddle, width()));
  }
}

QString StackChart::describe(QPointF pixel) const {
  for (const auto& [area, part] : segments()) {
    if (area.contains(pixel)) return part->title + ": " + part->figure;
  }
  QStringList lines;
  for (const Bar& part : stacks_.back().parts) lines << part.title + ": " + part.figure;
  return lines.join('\n');
}

}  // namespace weft
