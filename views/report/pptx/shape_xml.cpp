#include "views/report/pptx/shape_xml.h"

#include <algorithm>
#include <numeric>

#include "model/core/integers.h"
#include "views/report/pptx/drawing_ml.h"
#include "views/report/writers/typesetting.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

/// The name is what PowerPoint's selection pane and screen readers show.
QString identityXml(int id, const QString& name) {
  constexpr int mostLetters = 60;
  return QString(R"(<p:cNvPr id="%1" name="%2"/>)")
      .arg(QString::number(id), escaped(name.simplified().left(mostLetters)));
}

QString boxName(const SlideBox& box) {
  return box.paragraphs.empty() ? "Shape" : box.paragraphs.front().text;
}

QString geometryXml(const SlideBox& box) {
  const double shorter = std::min(box.rect.width(), box.rect.height());
  if (box.radius <= 0 || shorter <= 0) return R"(<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>)";
  return QString(R"(<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val %1"/>)"
                 "</a:avLst></a:prstGeom>")
      .arg(qRound(std::min(0.5, box.radius / shorter) * 100000));
}

/// `kind` is "table" or "chart".
QString graphicFrame(int id, const QString& name, const QRectF& rect, const QString& kind,
                     const QString& content) {
  return "<p:graphicFrame><p:nvGraphicFramePr>" + identityXml(id, name) +
         R"(<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/>)"
         "</p:nvGraphicFramePr><p:xfrm>" +
         offsetAndExtent(rect) +
         R"(</p:xfrm><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/)" +
         kind + "\">" + content + "</a:graphicData></a:graphic></p:graphicFrame>";
}

Colour colourOfTone(Tone tone) {
  switch (tone) {
    case Tone::Plain:
      break;
    case Tone::Muted:
      return ink.muted;
    case Tone::Good:
      return ink.good;
    case Tone::Warning:
      return ink.warning;
    case Tone::Bad:
      return ink.bad;
  }
  return ink.text;
}

QString slideCellXml(const SlideText& text, Colour ground, const QString& span,
                     const QString& language) {
  QString borders;
  for (const char* side : {"L", "R", "T"})
    borders += QString(R"(<a:ln%1 w="0"><a:noFill/></a:ln%1>)").arg(side);
  return "<a:tc" + span + "><a:txBody><a:bodyPr/><a:lstStyle/>" + paragraphXml(text, language) +
         QString(R"(</a:txBody><a:tcPr marL="%1" marR="%1" marT="%2" marB="%2" anchor="ctr">)")
             .arg(emu(slideCellMargins.left()), emu(slideCellMargins.top())) +
         borders + R"(<a:lnB w="9525">)" + solidFill(ink.border) + "</a:lnB>" + solidFill(ground) +
         "</a:tcPr></a:tc>";
}

QString straightXml(const SlideConnector& connector, int id, const std::vector<int>& ids) {
  const auto glue = [&](const char* tag, const SlideConnector::End& end) {
    if (end.shape < 0) return QString();
    return QString(R"(<a:%1 id="%2" idx="%3"/>)")
        .arg(tag)
        .arg(ids.at(end.shape))
        .arg(static_cast<int>(end.side));
  };
  const QPointF from = connector.from.point;
  const QPointF to = connector.to.point;
  return "<p:cxnSp><p:nvCxnSpPr>" + identityXml(id, "Connector") + "<p:cNvCxnSpPr>" +
         glue("stCxn", connector.from) + glue("endCxn", connector.to) +
         "</p:cNvCxnSpPr><p:nvPr/></p:nvCxnSpPr><p:spPr><a:xfrm" +
         (to.x() < from.x() ? R"( flipH="1")" : "") + (to.y() < from.y() ? R"( flipV="1")" : "") +
         '>' + offsetAndExtent({from, to}) +
         R"(</a:xfrm><a:prstGeom prst="straightConnector1"><a:avLst/></a:prstGeom>)" +
         lineXml(connector.stroke, connector.hasArrow) + "</p:spPr></p:cxnSp>";
}

}  // namespace

QString boxXml(const SlideBox& box, int id, const QString& language) {
  QString paragraphs;
  for (const SlideText& paragraph : box.paragraphs) paragraphs += paragraphXml(paragraph, language);
  return "<p:sp><p:nvSpPr>" + identityXml(id, boxName(box)) +
         (box.fill || box.outline ? "<p:cNvSpPr/>" : R"(<p:cNvSpPr txBox="1"/>)") +
         "<p:nvPr/></p:nvSpPr><p:spPr><a:xfrm>" + offsetAndExtent(box.rect) + "</a:xfrm>" +
         geometryXml(box) + solidFill(box.fill) + lineXml(box.outline) + "</p:spPr><p:txBody>" +
         bodyProperties(box.margins, box.anchor, box.wraps) + "<a:lstStyle/>" +
         (paragraphs.isEmpty() ? QString("<a:p/>") : paragraphs) + "</p:txBody></p:sp>";
}

QString groupXml(const SlideGroup& group, int firstId, const QString& language) {
  QRectF bounds;
  QString boxes;
  QString name = "Group";
  int id = firstId;
  for (const SlideBox& box : group.boxes) {
    bounds |= box.rect;
    boxes += boxXml(box, id++, language);
    if (!box.paragraphs.empty()) name = boxName(box);
  }
  const QString place = offsetAndExtent(bounds);
  return "<p:grpSp><p:nvGrpSpPr>" + identityXml(id, name) +
         "<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>" + place +
         QString(place).replace("a:off", "a:chOff").replace("a:ext", "a:chExt") +
         "</a:xfrm></p:grpSpPr>" + boxes + "</p:grpSp>";
}

QString connectorXml(const SlideConnector& connector, int firstId, const std::vector<int>& ids) {
  QString xml;
  int id = firstId;
  SlideConnector::End from = connector.from;
  for (const QPointF& bend : connector.bends) {
    xml += straightXml({from, {bend}, connector.stroke}, id++, ids);
    from = {bend};
  }
  return xml + straightXml({from, connector.to, connector.stroke, connector.hasArrow}, id, ids);
}

QString tableXml(const SlideTable& placed, int id, const QString& language) {
  const Table& table = placed.table;
  const int columns = countOf(table.columns);
  QString xml =
      QString(R"(<a:tbl><a:tblPr firstRow="%1"/><a:tblGrid>)").arg(table.hasHeadings() ? 1 : 0);
  for (const double width : placed.widths) xml += "<a:gridCol w=\"" + emu(width) + "\"/>";
  xml += "</a:tblGrid>";
  auto height = placed.heights.begin();
  const auto addRow = [&](const Table::Row& row, bool isHeading) {
    xml += "<a:tr h=\"" + emu(*height++) + "\">";
    for (int column = 0; column < columns; ++column) {
      const Tone tone = column < countOf(row.cells) ? row.cells[column].tone : Tone::Plain;
      const TextStyle style{placed.textSize, isHeading ? ink.card : colourOfTone(tone),
                            isHeading || row.kind != Table::RowKind::Plain};
      const bool isRight = table.holdsNumbers(column) && !row.spans();
      QString span;
      if (row.spans() && columns > 1)
        span = column == 0 ? QString(R"( gridSpan="%1")").arg(columns) : QString(R"( hMerge="1")");
      xml += slideCellXml({row.text(column), style, isRight ? Align::Right : Align::Left},
                          isHeading ? ink.spine : groundOf(row), span, language);
    }
    xml += "</a:tr>";
  };
  if (table.hasHeadings()) {
    Table::Row headings;
    for (const Column& column : table.columns) headings.cells.emplace_back(column.title);
    addRow(headings, true);
  }
  for (const Table::Row& row : table.rows) addRow(row, false);
  const QSizeF size(std::reduce(placed.widths.begin(), placed.widths.end()),
                    std::reduce(placed.heights.begin(), placed.heights.end()));
  return graphicFrame(id, "Table", {placed.topLeft, size}, "table", xml + "</a:tbl>");
}

QString chartFrameXml(const SlideChart& chart, int id, const QString& relation) {
  return graphicFrame(
      id, chart.title, chart.rect, "chart",
      R"(<c:chart xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" r:id=")" +
          relation + "\"/>");
}

QString imageXml(const SlideImage& image, int id, const QString& relation) {
  return "<p:pic><p:nvPicPr>" + identityXml(id, "Logo") +
         R"(<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>)"
         R"(<p:blipFill><a:blip r:embed=")" +
         relation + R"("/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>)" +
         placedAt(image.rect) + "</p:spPr></p:pic>";
}

}  // namespace weft::report
