#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/drawing/painting.h"
#include "views/report/writers/docx_package.h"
#include "views/report/writers/pages.h"
#include "views/report/writers/typesetting.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

constexpr const char* onNewPage = "<w:pageBreakBefore/>";

QString styled(const QString& style, const QString& text, const QString& extra = {}) {
  return docxParagraph(style, docxRun(text), extra);
}

QString wordCell(const QString& paragraphs, Colour ground, int span = 1) {
  return QString(
             R"(<w:tc><w:tcPr><w:gridSpan w:val="%1"/><w:shd w:val="clear" w:color="auto" w:fill="%2"/></w:tcPr>)")
             .arg(QString::number(span), colourName(ground).mid(1)) +
         paragraphs + "</w:tc>";
}

QString wordRow(const QString& cells, bool isHeader = false) {
  return QString("<w:tr><w:trPr><w:cantSplit/>") + (isHeader ? "<w:tblHeader/>" : "") +
         "</w:trPr>" + cells + "</w:tr>";
}

QString wordBorders(const QStringList& sides, int eighthPoints, Colour colour) {
  QString xml;
  for (const QString& side : sides)
    xml += QString(R"(<w:%1 w:val="single" w:sz="%2" w:color="%3"/>)")
               .arg(side, QString::number(eighthPoints), colourName(colour).mid(1));
  return xml;
}

/// A thin paragraph stands before it, since Word joins tables that touch.
QString wordTable(const std::vector<double>& widths, const QString& borders, double padding,
                  const QString& rows) {
  QString xml =
      docxParagraph("Gap", {}, "<w:keepNext/>") +
      QString(
          R"(<w:tbl><w:tblPr><w:tblW w:w="%1" w:type="dxa"/><w:tblBorders>%2</w:tblBorders><w:tblLayout w:type="fixed"/>)"
          R"(<w:tblCellMar><w:left w:w="%3" w:type="dxa"/><w:right w:w="%3" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>)")
          .arg(twips(contentWidth), borders, twips(padding));
  for (const double width : widths) xml += "<w:gridCol w:w=\"" + twips(width) + "\"/>";
  return xml + "</w:tblGrid>" + rows + "</w:tbl>";
}

/// A page breaks a table only where some rows remain on both sides, and more where they
/// would have the last page to themselves.
bool staysWithNextRow(int row, int rows, bool endsDocument) {
  constexpr int leastOnPage = 4;
  constexpr int leastOnLastPage = 14;
  return row + 1 < rows &&
         (row + 1 < leastOnPage || rows - row <= (endsDocument ? leastOnLastPage : leastOnPage));
}

class DocxBody {
 public:
  explicit DocxBody(const Report& report) : report_(report) {
    if (report.hasCoverPage) {
      addCover(report.cover);
      addContents();
    } else {
      addTitle(report.cover);
    }
    bool startsPage = report.hasCoverPage;
    for (int i = 0; i < countOf(report.chapters); ++i) {
      const Chapter& chapter = report.chapters[i];
      xml_ += docxParagraph("Heading1",
                            QString(R"(<w:bookmarkStart w:id="%1" w:name="_Toc%1"/>)").arg(i + 1) +
                                docxRun(chapter.title) +
                                QString(R"(<w:bookmarkEnd w:id="%1"/>)").arg(i + 1),
                            startsPage || chapter.hasOwnPage ? onNewPage : "");
      startsPage = false;  // Word sets text looser, so a full page may run over
      addItems(chapter.items);
    }
    xml_ += docxParagraph("Gap", {});
  }

  [[nodiscard]] QByteArray file() const { return package_.finish(xml_, report_); }

 private:
  void addCover(const Cover& cover) {
    const auto space = [](double above, double below) {
      return QString(R"(<w:spacing w:before="%1" w:after="%2"/>)").arg(twips(above), twips(below));
    };
    xml_ += docxParagraph(
        "Normal",
        cover.logoPng.isEmpty() ? QString() : imageRun(cover.logoPng, {}, cover.logoSize, {}),
        space(0, 10));
    xml_ += wordTable({contentWidth}, wordBorders({"bottom"}, 36, ink.accent), 40,
                      wordRow(wordCell(styled("Subtitle", cover.kind, space(60, 0)) +
                                           styled("Title", cover.title) +
                                           styled("Subtitle", cover.subtitle, space(0, 70)),
                                       ink.spine)));
    for (const auto& [label, value] : cover.facts)
      xml_ += styled("CardLabel", label, space(12, 0)) + styled("Callout", value, space(0, 0));
    if (!cover.warning.isEmpty()) xml_ += styled("Warning", cover.warning, space(24, 0));
  }

  void addTitle(const Cover& cover) {
    if (!cover.logoPng.isEmpty())
      xml_ += docxParagraph("Normal", imageRun(cover.logoPng, {}, cover.logoSize * 0.7, {}));
    xml_ += styled("CalloutTitle", cover.kind) + styled("CardFigure", cover.title) +
            styled("CardLabel", factsLine(cover));
    if (!cover.warning.isEmpty()) xml_ += styled("Warning", cover.warning);
  }

  /// Page references, and no TOC field: inside one, LibreOffice keeps the numbers as they were
  /// written, which are those of the PDF.
  void addContents() {
    const std::vector<int> pages = paginate(report_).pageOfChapter;
    xml_ += styled("TOCHeading", Tr::tr("Contents"));
    for (int i = 0; i < countOf(pages); ++i) {
      const QString anchor = "_Toc" + QString::number(i + 1);
      xml_ += docxParagraph(
          "TOC1", "<w:hyperlink w:anchor=\"" + anchor + "\">" + docxRun(report_.chapters[i].title) +
                      "<w:r><w:tab/></w:r>" +
                      docxField("PAGEREF " + anchor + " \\h", QString::number(pages[i])) +
                      "</w:hyperlink>");
    }
  }

  /// Word draws the SVG; older readers draw the PNG.
  QString imageRun(const QByteArray& png, const QString& svg, QSizeF size,
                   const QString& description) {
    constexpr double emuPerPixel = 9525;
    const QString extent = QString(R"(cx="%1" cy="%2")")
                               .arg(qRound(size.width() * emuPerPixel))
                               .arg(qRound(size.height() * emuPerPixel));
    const QString identity = QString(R"(id="%1" name="Picture %1" descr="%2")")
                                 .arg(QString::number(++pictures_), escaped(description));
    QString blip = "<a:blip r:embed=\"" + package_.addMedia(png, "png") + "\">";
    if (!svg.isEmpty()) {
      blip +=
          R"(<a:extLst><a:ext uri="{96DAC541-7B7A-43D3-8B79-37D633B846F1}"><asvg:svgBlip )"
          R"(xmlns:asvg="http://schemas.microsoft.com/office/drawing/2016/SVG/main" r:embed=")" +
          package_.addMedia(svg.toUtf8(), "svg") + "\"/></a:ext></a:extLst>";
    }
    return QString(
               R"(<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent %1/><wp:docPr %2/><a:graphic>)"
               R"(<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>)"
               R"(<pic:nvPicPr><pic:cNvPr %2/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill>%3</a:blip>)"
               R"(<a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext %1/></a:xfrm>)"
               R"(<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic>)"
               R"(</wp:inline></w:drawing></w:r>)")
        .arg(extent, identity, blip);
  }

  /// A paragraph stays with the figure or table that it introduces.
  void addItems(const std::vector<PaperItem>& items) {
    for (auto item = items.begin(); item != items.end(); ++item) {
      const auto next = std::next(item);
      introduces_ = next != items.end() && (std::holds_alternative<Table>(*next) ||
                                            std::holds_alternative<Picture>(*next));
      isLast_ = next == items.end() && &items == &report_.chapters.back().items;
      std::visit([this](const auto& one) { add(one); }, *item);
    }
  }

  void add(const Heading& heading) { xml_ += styled("Heading2", heading.text); }
  void add(const Paragraph& paragraph) {
    xml_ += styled(paragraph.isAside ? "Caption" : "Normal", paragraph.text,
                   introduces_ && !paragraph.isAside ? "<w:keepNext/>" : "");
  }
  void add(const Callout& callout) {
    xml_ += wordTable(
        {contentWidth}, wordBorders({"left"}, 24, ink.accent), 14,
        wordRow(wordCell(styled("CalloutTitle", callout.title) + styled("Callout", callout.text),
                         ink.accentWash)));
  }
  void add(const Bullets& bullets) {
    for (const QString& item : bullets.items) xml_ += styled("ListBullet", item);
  }
  void add(const Picture& picture) {
    const Drawing& drawing = picture.drawing;
    xml_ += docxParagraph("Figure", imageRun(pngOf(drawing), svgOf(drawing, picture.caption),
                                             drawing.size, picture.caption));
    xml_ += styled("Caption", picture.caption);
  }

  void add(const Cards& cards) {
    const int perRow = cards.perRow();
    QString rows;
    for (int first = 0; first < countOf(cards.metrics); first += perRow) {
      QString cells;
      for (int i = first; i < std::min(first + perRow, countOf(cards.metrics)); ++i) {
        const Metric& card = cards.metrics[i];
        cells += wordCell(styled("CardLabel", card.title) + styled("CardFigure", card.text()) +
                              styled("CardLabel", card.note),
                          ink.inset);
      }
      rows += wordRow(cells);
    }
    xml_ += wordTable(std::vector(perRow, contentWidth / perRow),
                      wordBorders({"insideH", "insideV"}, 36, ink.card), 12, rows);
  }

  void add(const Table& table) {
    const int columns = countOf(table.columns);
    const auto cells = [&](const QStringList& texts, const QString& style, Colour ground,
                           const QString& keep = {}) {
      QString xml;
      for (int column = 0; column < columns; ++column) {
        const QString align = table.holdsNumbers(column) ? R"(<w:jc w:val="right"/>)" : "";
        xml += wordCell(styled(style, texts.value(column), keep + align), ground);
      }
      return xml;
    };
    QString rows;
    if (table.hasHeadings()) rows = wordRow(cells(table.headings(), "CellHeader", ink.spine), true);
    for (int i = 0; i < countOf(table.rows); ++i) {
      const Table::Row& row = table.rows[i];
      const QString style = row.kind == Table::RowKind::Plain ? "Cell" : "CellStrong";
      const bool isAboveTotal =
          i + 1 < countOf(table.rows) && table.rows[i + 1].kind == Table::RowKind::Total;
      const QString keep =
          row.spans() || isAboveTotal || staysWithNextRow(i, countOf(table.rows), isLast_)
              ? "<w:keepNext/>"
              : "";
      rows +=
          wordRow(row.spans() ? wordCell(styled(style, row.text(0), keep), groundOf(row), columns)
                              : cells(row.texts(), style, groundOf(row), keep));
    }
    xml_ +=
        wordTable(columnWidths(table), wordBorders({"bottom", "insideH"}, 4, ink.border), 5, rows);
  }

  const Report& report_;
  DocxPackage package_;
  QString xml_;
  int pictures_ = 0;
  bool introduces_ = false;
  bool isLast_ = false;  ///< the item that is being added ends the document
};

}  // namespace

QByteArray docxOf(const Report& report) {
  return DocxBody(report).file();
}

}  // namespace weft::report
