#include "views/report/writers/pages.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/report/writers/page_plan.h"
#include "views/report/writers/typesetting.h"

namespace weft::report {
namespace {

constexpr double topMargin = 66;
constexpr double bottomMargin = 76;
constexpr double titleBandEnd = 128;
constexpr double contentsTop = 806;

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

/// A chapter with a page of its own is one strip, which fills that page.
std::vector<Strip> stripsOf(const Chapter& chapter, double height) {
  std::vector<Strip> strips = typeset(chapter.items);
  strips.insert(strips.begin(), chapterTitleStrip(chapter.title));
  if (!chapter.hasOwnPage) return strips;
  const Drawing whole = column(strips);
  const double scale = std::min(1.0, height / whole.size.height());
  Drawing page{{contentWidth, height}};
  page.place(whole, {contentWidth * (1 - scale) / 2, 0}, scale);
  return {{page}};
}

std::vector<Drawing> sheetsOf(const PagePlan& plan, QSizeF size) {
  std::vector<Drawing> sheets(plan.filled.size(), Drawing{size});
  for (const PagePlan::Place& place : plan.places) {
    Drawing& sheet = sheets[place.page];
    sheet.place(*place.drawing, {sideMargin(sheet), topMargin + place.top});
  }
  return sheets;
}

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
  const QRectF band(0, 140, size.width(), 520);
  sheet.box(band, ink.spine);
  sheet.box({0, band.bottom(), size.width(), 7}, ink.accent);
  addWeave(sheet, {left, band.bottom() - 140, contentWidth, 100});
  sheet.label(cover.kind, {left, band.top() + 78}, {16, paleOnNavy});
  TextStyle title{38, ink.card, true};
  const QString name = cover.title.simplified();
  while (title.size > 12 && countOf(wrapText(name, title, contentWidth)) * title.lineHeight() > 200)
    title.size -= 2;
  const double height = sheet.text(name, {left, band.top() + 100, contentWidth, 0}, title);
  sheet.text(cover.subtitle, {left, band.top() + 112 + height, contentWidth, 0}, {16, paleOnNavy});
  double x = left;
  for (const auto& [label, value] : cover.facts) {
    sheet.label(label, {x, band.bottom() + 50}, {11, ink.muted});
    sheet.text(value.simplified(), {x, band.bottom() + 62, contentWidth / 3 - 20, 0},
               {value.size() > 80 ? 10.0 : 14.0, ink.text, true});
    x += contentWidth / 3;
  }
  sheet.label(cover.warning, {left + contentWidth, 84}, {13, ink.bad, true}, Align::Right);
  return sheet;
}

/// In two columns, at the foot of the cover.
void addContents(Drawing& sheet, const Report& report, const std::vector<int>& pageOfChapter) {
  constexpr double width = contentWidth / 2 - 20;
  constexpr double pitch = 25;
  const int rows = std::max(1, ceilDiv(countOf(report.chapters), 2));
  sheet.label(Tr::tr("Contents"), {sideMargin(sheet), contentsTop}, {11, ink.muted});
  for (int i = 0; i < countOf(report.chapters); ++i) {
    const int row = i % rows;
    const QPointF at(sideMargin(sheet) + (i < rows ? 0 : contentWidth - width),
                     contentsTop + (row + 1) * pitch);
    sheet.label(report.chapters[i].title, at, {12}, Align::Left, width - 30);
    sheet.label(QString::number(pageOfChapter[i]), at + QPointF(width, 0), {12, ink.accent, true},
                Align::Right);
    sheet.line({at + QPointF(0, pitch / 2), at + QPointF(width, pitch / 2)}, ink.border, 0.75);
  }
}

/// In place of a cover. It ends at `titleBandEnd`.
void addTitleBand(Drawing& sheet, const Cover& cover) {
  const double left = sideMargin(sheet);
  const QSizeF logo = cover.logoPng.isEmpty() ? QSizeF(0, 0) : cover.logoSize * 0.7;
  if (!logo.isEmpty())
    sheet.shapes.emplace_back(
        Drawing::Image{{QPointF(left + contentWidth - logo.width(), 48), logo}, cover.logoPng});
  const double width = contentWidth - logo.width() - 12;
  sheet.label(cover.kind, {left, 54}, {12, ink.accent, true});
  TextStyle title{23, ink.text, true};
  while (title.size > 13 && textWidth(cover.title, title) > width) --title.size;
  sheet.label(cover.title, {left, 80}, title, Align::Left, width);
  constexpr TextStyle small{10.5, ink.muted};
  const QStringList facts = wrapText(factsLine(cover).simplified(), small, contentWidth);
  sheet.label(facts.value(0), {left, facts.size() > 1 ? 102.0 : 106.0}, small);
  sheet.label(facts.mid(1).join(' '), {left, 116}, small, Align::Left, contentWidth);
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

QString factsLine(const Cover& cover) {
  QStringList facts;
  for (const auto& [label, value] : cover.facts) facts << Tr::tr("%1: %2").arg(label, value);
  return facts.join(" · ");
}

Pages paginate(const Report& report) {
  const QSizeF size = paperSize(report.paper);
  const double height = size.height() - topMargin - bottomMargin;
  const int first = report.hasCoverPage ? 1 : 0;
  std::vector<std::vector<Strip>> chapters;
  chapters.reserve(report.chapters.size());
  for (const Chapter& chapter : report.chapters) chapters.push_back(stripsOf(chapter, height));
  const PagePlan plan =
      planPages(chapters, height, report.hasCoverPage ? 0 : titleBandEnd + 10 - topMargin);
  Pages pages{sheetsOf(plan, size)};
  for (const int page : plan.pageOfChapter) pages.pageOfChapter.push_back(first + page + 1);
  if (report.hasCoverPage) {
    pages.sheets.insert(pages.sheets.begin(), coverSheet(report.cover, size));
    addContents(pages.sheets.front(), report, pages.pageOfChapter);
  } else {
    addTitleBand(pages.sheets.front(), report.cover);
  }
  for (int page = first; page < countOf(pages.sheets); ++page) {
    addFooter(pages.sheets[page], report.cover, report.cover.kind + " · " + report.cover.title,
              Tr::tr("Page %1 of %2").arg(page + 1).arg(pages.sheets.size()));
  }
  return pages;
}

std::vector<Drawing> pourOntoPages(const std::vector<Strip>& strips, Paper paper,
                                   const QString& footer) {
  const QSizeF size = paperSize(paper);
  const std::vector<std::vector<Strip>> whole{strips};
  std::vector<Drawing> sheets =
      sheetsOf(planPages(whole, size.height() - topMargin - bottomMargin, 0), size);
  for (int page = 0; page < countOf(sheets); ++page)
    addFooter(sheets[page], {}, footer, Tr::tr("Page %1 of %2").arg(page + 1).arg(sheets.size()));
  return sheets;
}

Drawing onePage(const Cover& cover, const Section& section, Paper paper) {
  Drawing sheet{paperSize(paper)};
  addTitleBand(sheet, cover);
  placeToFit(sheet, column(typeset(Chapter::of(section).items)), titleBandEnd);
  addFooter(sheet, cover, cover.kind + " · " + cover.title, {});
  return sheet;
}

}  // namespace weft::report
