#include "views/report/slides/slide_maker.h"

#include <algorithm>
#include <numeric>

#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/core/language.h"

namespace weft::report {
namespace {

constexpr double slideGap = 18;
constexpr double leastSlideText = 9;

/// Text is measured in the window's font, which is a little wider than the slides' Arial.
double heightOfText(const QString& text, TextStyle style, double width) {
  const double spacing = writesChinese() ? 1.36 : 1.22;
  return std::max(1, countOf(wrapText(text, style, width))) * style.size * spacing;
}

double heightOfBox(const SlideBox& box) {
  const double width = box.rect.marginsRemoved(box.margins).width();
  double height = box.margins.top() + box.margins.bottom();
  for (const SlideText& paragraph : box.paragraphs) {
    height += paragraph.spaceAbove + heightOfText(paragraph.text, paragraph.style,
                                                  width - (paragraph.isBullet ? bulletIndent : 0));
  }
  return height;
}

/// Returns the height that it then needs.
double shrinkToFit(SlideBox& box, double mostHeight) {
  const auto canShrink = [](const SlideText& text) { return text.style.size > leastSlideText; };
  while (heightOfBox(box) > mostHeight && std::ranges::all_of(box.paragraphs, canShrink)) {
    for (SlideText& paragraph : box.paragraphs) {
      paragraph.style.size *= 0.95;
      paragraph.spaceAbove *= 0.92;
    }
  }
  return heightOfBox(box);
}

double sizeThatFits(const QString& text, TextStyle style, const QRectF& area) {
  SlideBox box{area, {{text, style}}};
  shrinkToFit(box, area.height());
  return box.paragraphs.front().style.size;
}

double sumOf(const std::vector<double>& lengths) {
  return std::reduce(lengths.begin(), lengths.end());
}

/// The widest columns give way first.
std::vector<double> slideColumnWidths(const Table& table, double textSize, double width) {
  const TextStyle strong{textSize, ink.text, true};
  std::vector<double> widths;
  for (int column = 0; column < countOf(table.columns); ++column) {
    double widest = textWidth(table.columns[column].title, strong);
    for (const Table::Row& row : table.rows) {
      if (!row.spans()) widest = std::max(widest, textWidth(row.text(column), strong));
    }
    widths.push_back(widest + 2 * slideCellMargins.left() + 2);
  }
  for (int cap = qRound(width); sumOf(widths) > width; cap -= 2) {
    for (double& one : widths) one = std::min<double>(one, cap);
  }
  const double stretch = width / sumOf(widths);
  for (double& one : widths) one *= stretch;
  return widths;
}

SlideTable sizedTable(const Table& table, double textSize, const QRectF& area) {
  SlideTable sized{area.topLeft(), table, slideColumnWidths(table, textSize, area.width())};
  sized.textSize = textSize;
  const auto addRow = [&](const QStringList& cells, bool isStrong, bool spans) {
    double height = 0;
    for (int column = 0; column < std::min(countOf(cells), countOf(sized.widths)); ++column) {
      const double width = spans ? area.width() : sized.widths[column];
      height = std::max(height, heightOfText(cells[column], {textSize, ink.text, isStrong},
                                             width - 2 * slideCellMargins.left()));
    }
    sized.heights.push_back(height + 2 * slideCellMargins.top());
  };
  if (table.hasHeadings()) addRow(table.headings(), true, false);
  for (const Table::Row& row : table.rows)
    addRow(row.texts(), row.kind != Table::RowKind::Plain, row.spans());
  return sized;
}

/// An amount or a name must not be broken across lines.
bool breaksWords(const SlideTable& sized) {
  for (const Table::Row& row : sized.table.rows) {
    for (int column = 0; column < countOf(sized.widths) && !row.spans(); ++column) {
      for (const QString& word : row.text(column).split(' ')) {
        const bool isLatin = !word.isEmpty() && word.back().unicode() < 0x2e80;
        if (isLatin &&
            textWidth(word, {sized.textSize}) > sized.widths[column] - 2 * slideCellMargins.left())
          return true;
      }
    }
  }
  return false;
}

}  // namespace

SlideArea SlideArea::takeLeft(double share) {
  const SlideArea left(*slide_,
                       {rect_.topLeft(), QSizeF(rect_.width() * share - slideGap, rect_.height())});
  rect_.setLeft(left.rect().right() + 2 * slideGap);
  return left;
}

SlideArea SlideArea::takeBottom(double height) {
  const SlideArea bottom(*slide_, {rect_.left(), rect_.bottom() - height, rect_.width(), height});
  rect_.setBottom(bottom.rect().top() - slideGap / 2);
  return bottom;
}

void SlideArea::addFootnote(const QString& text) {
  constexpr double mostHeight = 76;
  if (text.isEmpty()) return;
  SlideBox box{
      .rect = rect_, .paragraphs = {{text, {14, ink.muted}}}, .anchor = TextAnchor::Bottom};
  box.rect = takeBottom(shrinkToFit(box, mostHeight)).rect();
  slide_->shapes.emplace_back(std::move(box));
}

void SlideArea::addCards(const Metrics& metrics) {
  if (metrics.empty()) return;
  const QMarginsF margins(18, 12, 12, 12);
  const double width = (rect_.width() + slideGap) / countOf(metrics) - slideGap;
  // Office adds space around each figure in Chinese.
  const double usable = (width - margins.left() - margins.right()) * (writesChinese() ? 0.82 : 1);
  TextStyle figure{34, ink.text, true};
  for (const Metric& metric : metrics) {
    while (figure.size > 18 && textWidth(metric.text(), figure) > usable) figure.size -= 1;
  }
  std::vector<SlideBox> cards;
  double height = 0;
  for (const Metric& metric : metrics) {
    SlideBox card{
        .rect = {rect_.left() + countOf(cards) * (width + slideGap), rect_.top(), width, 1},
        .paragraphs = {{metric.title, {16, ink.muted}}, {metric.text(), figure, Align::Left, 2}},
        .fill = ink.inset,
        .radius = 8,
        .margins = margins};
    if (!metric.note.isEmpty())
      card.paragraphs.push_back({metric.note, {15, ink.muted}, Align::Left, 2});
    height = std::max(height, heightOfBox(card));
    cards.push_back(std::move(card));
  }
  for (SlideBox& card : cards) {
    card.rect.setHeight(height);
    slide_->shapes.emplace_back(std::move(card));
  }
  rect_.setTop(rect_.top() + height + slideGap);
}

void SlideArea::addCallout(const Callout& callout, double mostShare) {
  SlideBox box{.rect = rect_,
               .paragraphs = {{callout.text, {20}}},
               .fill = ink.accentWash,
               .radius = 8,
               .margins = {20, 14, 20, 14},
               .anchor = TextAnchor::Middle};
  box.rect.setHeight(shrinkToFit(box, rect_.height() * mostShare));
  rect_.setTop(box.rect.bottom() + slideGap);
  slide_->shapes.emplace_back(std::move(box));
}

void SlideArea::addTable(const Table& table, double mostShare) {
  constexpr double mostAir = 20;
  constexpr double leastForEvenRows = 17;
  const Table shown = table.forPeople();
  if (shown.rows.empty()) return;
  const double room = rect_.height() * mostShare;
  SlideTable sized = sizedTable(shown, 20, rect_);
  // A little smaller, if that gives the rows one height.
  while (sized.textSize > leastForEvenRows &&
         std::ranges::max(sized.heights) > std::ranges::min(sized.heights))
    sized = sizedTable(shown, sized.textSize - 1, rect_);
  while ((sumOf(sized.heights) > room || breaksWords(sized)) && sized.textSize > leastSlideText)
    sized = sizedTable(shown, sized.textSize - 1, rect_);
  const double air =
      std::clamp((room - sumOf(sized.heights)) / countOf(sized.heights), 0.0, mostAir);
  for (double& height : sized.heights) height += air;
  rect_.setTop(rect_.top() + sumOf(sized.heights) + slideGap);
  slide_->shapes.emplace_back(std::move(sized));
}

void SlideArea::addBullets(const QStringList& items, const QString& heading, double textSize) {
  static const QRegularExpression beforePercent(R"((?<=\d) (?=%))");
  SlideBox box{.rect = rect_, .margins = {0, 8, 0, 0}};
  if (!heading.isEmpty()) box.paragraphs.push_back({heading, {textSize, ink.accent, true}});
  const std::size_t headings = box.paragraphs.size();
  for (const QString& item : items) {
    if (item.isEmpty()) continue;
    box.paragraphs.push_back({withoutChineseGaps(item).replace(beforePercent, QChar(QChar::Nbsp)),
                              {textSize},
                              Align::Left,
                              box.paragraphs.empty() ? 0 : 0.7 * textSize,
                              true});
  }
  if (box.paragraphs.size() == headings) return;
  shrinkToFit(box, rect_.height());
  slide_->shapes.emplace_back(std::move(box));
}

void SlideArea::addChart(const QString& title, Stacks stacks) {
  if (std::ranges::any_of(stacks, [](const Stack& stack) { return !stack.parts.empty(); }))
    slide_->shapes.emplace_back(SlideChart{rect_, title, std::move(stacks)});
}

Slide titledSlide(const QString& title) {
  constexpr double leastOnOneLine = 24;
  const QString line = title.simplified();
  // On one line, if a little less size does it. Office adds space around Latin words in Chinese.
  const double width = slideTitleArea.width() * (writesChinese() ? 0.88 : 1);
  TextStyle style = slideTitleText;
  while (style.size > leastOnOneLine && textWidth(line, style) > width) style.size -= 1;
  return {line, sizeThatFits(line, style, slideTitleArea)};
}

Slide coverSlide(const Cover& cover) {
  const QString title = cover.title.simplified();
  Slide slide{title, sizeThatFits(title, coverTitleText, coverTitleArea), cover.subtitle};
  const double left = coverTitleArea.left();
  const double width = coverTitleArea.width();
  const double column = width / std::max(3, countOf(cover.facts));
  double x = left;
  for (const auto& [label, value] : cover.facts) {
    SlideBox fact{{x, 540, column - slideGap, 100},
                  {{label, {16, paleOnNavy}}, {value, {22, ink.card, true}, Align::Left, 4}}};
    shrinkToFit(fact, fact.rect.height());
    slide.shapes.emplace_back(std::move(fact));
    x += column;
  }
  if (!cover.warning.isEmpty()) {
    slide.shapes.emplace_back(
        SlideBox{{left, 660, width, 30}, {{cover.warning, {18, ink.warm, true}}}});
  }
  if (!cover.logoPng.isEmpty()) {
    // A logo is made for a white ground.
    const QRectF logo(QPointF(left + 14, 70), cover.logoSize);
    slide.shapes.emplace_back(
        SlideBox{.rect = logo.adjusted(-14, -12, 14, 12), .fill = ink.card, .radius = 8});
    slide.shapes.emplace_back(SlideImage{logo, cover.logoPng});
  }
  return slide;
}

QString fittedLine(const QString& text, TextStyle style, double width) {
  const QStringList lines = wrapText(text.simplified(), style, width);
  return lines.size() > 1 ? lines.front() + "…" : lines.value(0);
}

}  // namespace weft::report
