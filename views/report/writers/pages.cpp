#include "views/report/writers/pages.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/report/writers/typesetting.h"

namespace weft::report {
namespace {

constexpr double topMargin = 66;
constexpr double bottomMargin = 76;

double sideMargin(const Drawing& sheet) {
  return (sheet.size.width() - contentWidth) / 2;
}

/// The strips one below the other.
Drawing column(const std::vector<Strip>& strips) {
  Drawing all{{contentWidth, 0}};
  for (const Strip& strip : strips) {
    const double top = all.shapes.empty() ? 0 : all.size.height() + strip.spaceAbove;
    all.place(strip.drawing, {0, top});
    all.size.setHeight(top + strip.drawing.size.height());
  }
  return all;
}

void placeToFit(Drawing& sheet, const Drawing& content, double top) {
  const double scale =
      std::min(1.0, (sheet.size.height() - bottomMargin - top) / content.size.height());
  sheet.place(content, {(sheet.size.width() - contentWidth * scale) / 2, top}, scale);
}

/// Pours strips on to sheets.
class PageFlow {
 public:
  PageFlow(std::vector<Drawing>& sheets, QSizeF size) : sheets_(sheets), size_(size) {}

  /// Returns the number of the page that it starts on.
  int addChapter(const Chapter& chapter) {
    std::vector<Strip> strips = typeset(chapter.items);
    strips.insert(strips.begin(), chapterTitleStrip(chapter.title));
    if (chapter.hasOwnPage) {
      turnPage();
      placeToFit(sheets_.back(), column(strips), topMargin);
      spaceLeft_ = 0;
      return countOf(sheets_);
    }
    // A title with a few lines under it, at the foot of a page, looks lost.
    constexpr double leastOpening = 260;
    const double opening =
        std::min(leastOpening, column(strips).size.height() + strips[0].spaceAbove);
    if (std::max(opening, heightKeptTogether(strips, 0)) > spaceLeft_) turnPage();
    const int firstPage = countOf(sheets_);
    pour(strips);
    return firstPage;
  }

  void pour(const std::vector<Strip>& strips) {
    for (int i = 0; i < countOf(strips); ++i) {
      const bool mayBreak = i > 0 && !strips[i - 1].keepsWithNext;
      const double needed =
          mayBreak ? heightKeptTogether(strips, i) : strips[i].drawing.size.height();
      if (needed > spaceLeft_ && !isAtTop_) {
        turnPage();
        if (strips[i].repeatedHeader) put(*strips[i].repeatedHeader, 0);
      }
      put(strips[i].drawing, strips[i].spaceAbove);
    }
  }

 private:
  static double heightKeptTogether(const std::vector<Strip>& strips, int first) {
    double height = 0;
    for (int i = first; i < countOf(strips) && (i == first || strips[i - 1].keepsWithNext); ++i)
      height += strips[i].spaceAbove + strips[i].drawing.size.height();
    return height;
  }

  void turnPage() {
    sheets_.push_back({size_});
    spaceLeft_ = size_.height() - topMargin - bottomMargin;
    isAtTop_ = true;
  }

  void put(const Drawing& drawing, double spaceAbove) {
    if (!std::exchange(isAtTop_, false)) spaceLeft_ -= spaceAbove;
    sheets_.back().place(drawing,
                         {sideMargin(sheets_.back()), size_.height() - bottomMargin - spaceLeft_});
    spaceLeft_ -= drawing.size.height();
  }

  std::vector<Drawing>& sheets_;
  QSizeF size_;
  double spaceLeft_ = 0;
  bool isAtTop_ = false;
};

/// Threads that fan out between two rows, as a leaf-spine fabric's links do.
void addWeave(Drawing& sheet, const QRectF& area) {
  constexpr int upper = 4;
  constexpr int lower = 8;
  const auto node = [&](int index, int count, double y) {
    return QPointF(area.left() + area.width() * (index + 0.5) / count, y);
  };
  for (int i = 0; i < upper * lower; ++i) {
    sheet.line({node(i % upper, upper, area.top()), node(i / upper, lower, area.bottom())},
               blend(ink.spine, ink.accent, 0.55), 0.8);
  }
  for (const auto& [count, y] : {std::pair(upper, area.top()), std::pair(lower, area.bottom())}) {
    for (int i = 0; i < count; ++i)
      sheet.box({node(i, count, y) - QPointF(4, 4), QSizeF(8, 8)}, ink.of(Hue::PaleBlue), 4);
  }
}

Drawing coverSheet(const Cover& cover, QSizeF size) {
  Drawing sheet{size};
  const double left = sideMargin(sheet);
  if (!cover.logoPng.isEmpty())
    sheet.shapes.emplace_back(Drawing::Image{
        {QPointF(left, 84 - cover.logoSize.height() / 2), cover.logoSize}, cover.logoPng});
  const QRectF band(0, 160, size.width(), 590);
  sheet.box(band, ink.spine);
  sheet.box({0, band.bottom(), size.width(), 7}, ink.accent);
  addWeave(sheet, {left, band.bottom() - 170, contentWidth, 120});
  sheet.label(cover.kind, {left, band.top() + 78}, {16, paleOnNavy});
  TextStyle title{38, ink.card, true};
  const QString name = cover.title.simplified();
  while (title.size > 12 && countOf(wrapText(name, title, contentWidth)) * title.lineHeight() > 200)
    title.size -= 2;
  const double height = sheet.text(name, {left, band.top() + 100, contentWidth, 0}, title);
  sheet.text(cover.subtitle, {left, band.top() + 112 + height, contentWidth, 0}, {16, paleOnNavy});
  double x = left;
  for (const auto& [label, value] : cover.facts) {
    sheet.label(label, {x, band.bottom() + 66}, {11, ink.muted});
    sheet.text(value.simplified(), {x, band.bottom() + 78, contentWidth / 3 - 20, 0},
               {value.size() > 80 ? 10.0 : 14.0, ink.text, true});
    x += contentWidth / 3;
  }
  sheet.label(cover.warning, {left + contentWidth, 84}, {13, ink.bad, true}, Align::Right);
  return sheet;
}

Drawing contentsSheet(const Report& report, const std::vector<int>& pageOfChapter, QSizeF size) {
  std::vector<Strip> strips{chapterTitleStrip(Tr::tr("Contents"))};
  for (int i = 0; i < countOf(report.chapters); ++i) {
    Drawing entry{{contentWidth, 38}};
    entry.label(report.chapters[i].title, {0, 19}, {14});
    entry.label(QString::number(pageOfChapter[i]), {contentWidth, 19}, {14, ink.accent, true},
                Align::Right);
    entry.line({{0, 38}, {contentWidth, 38}}, ink.border, 0.75);
    strips.push_back({entry});
  }
  Drawing sheet{size};
  placeToFit(sheet, column(strips), topMargin);
  return sheet;
}

void addFooter(Drawing& sheet, const Cover& cover, const QString& left, const QString& right) {
  constexpr TextStyle small{9, ink.muted};
  const double x = sideMargin(sheet);
  const double y = sheet.size.height() - 42;
  sheet.line({{x, y - 12}, {x + contentWidth, y - 12}}, ink.border, 0.75);
  sheet.label(left, {x, y}, small, Align::Left, contentWidth - textWidth(right, small) - 20);
  sheet.label(right, {x + contentWidth, y}, small, Align::Right);
  sheet.label(cover.warning, {x + contentWidth, 30}, {9, ink.bad, true}, Align::Right);
}

}  // namespace

QSizeF paperSize(Paper paper) {
  return paper == Paper::A4 ? QSizeF(793.7, 1122.5) : QSizeF(816, 1056);
}

Pages paginate(const Report& report) {
  const QSizeF size = paperSize(report.paper);
  Pages pages{{coverSheet(report.cover, size), {}}};
  PageFlow flow(pages.sheets, size);
  for (const Chapter& chapter : report.chapters)
    pages.pageOfChapter.push_back(flow.addChapter(chapter));
  pages.sheets[1] = contentsSheet(report, pages.pageOfChapter, size);
  for (int page = 1; page < countOf(pages.sheets); ++page) {
    addFooter(pages.sheets[page], report.cover, report.cover.kind + " · " + report.cover.title,
              Tr::tr("Page %1 of %2").arg(page + 1).arg(pages.sheets.size()));
  }
  return pages;
}

std::vector<Drawing> pourOntoPages(const std::vector<Strip>& strips, Paper paper,
                                   const QString& footer) {
  std::vector<Drawing> sheets;
  PageFlow(sheets, paperSize(paper)).pour(strips);
  for (int page = 0; page < countOf(sheets); ++page)
    addFooter(sheets[page], {}, footer, Tr::tr("Page %1 of %2").arg(page + 1).arg(sheets.size()));
  return sheets;
}

Drawing onePage(const Cover& cover, const Section& section, Paper paper) {
  Drawing sheet{paperSize(paper)};
  const double left = sideMargin(sheet);
  const QSizeF logo = cover.logoPng.isEmpty() ? QSizeF(0, 0) : cover.logoSize * 0.7;
  if (!logo.isEmpty())
    sheet.shapes.emplace_back(
        Drawing::Image{{QPointF(left + contentWidth - logo.width(), 48), logo}, cover.logoPng});
  sheet.label(cover.kind, {left, 54}, {12, ink.accent, true});
  sheet.label(cover.title, {left, 80}, {23, ink.text, true}, Align::Left,
              contentWidth - logo.width() - 12);
  sheet.line({{left, 104}, {left + contentWidth, 104}}, ink.accent, 1.5);
  placeToFit(sheet, column(typeset(Chapter::of(section).items)), 120);
  QStringList facts;
  for (const auto& [label, value] : cover.facts) facts << label + ": " + value;
  addFooter(sheet, cover, facts.join(" · "), {});
  return sheet;
}

}  // namespace weft::report
