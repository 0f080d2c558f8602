#include "views/report/pptx/drawing_ml.h"

#include <algorithm>

#include <QRegularExpression>

#include "views/report/writers/open_xml.h"
#include "views/report/writers/writers.h"

namespace weft::report {

std::array<ThemeColour, 12> themeColours() {
  return {{{"dk1", ink.text},
           {"lt1", ink.card},
           {"dk2", ink.spine},
           {"lt2", ink.inset},
           {"accent1", ink.accent},
           {"accent2", ink.of(Hue::Orange)},
           {"accent3", ink.of(Hue::Teal)},
           {"accent4", ink.of(Hue::Violet)},
           {"accent5", ink.of(Hue::Gold)},
           {"accent6", ink.muted},
           {"hlink", ink.accent},
           {"folHlink", ink.of(Hue::Violet)}}};
}

QString emu(double pixels) {
  return QString::number(qRound64(pixels * 9525));
}

QString fontSize(double pixels) {
  // PowerPoint shows tenths of a point, and refuses less than one point.
  return QString::number(std::clamp(qRound(pixels * 7.5), 10, 4000) * 10);
}

QString offsetAndExtent(const QRectF& rect) {
  const QRectF place = rect.normalized();
  return QString(R"(<a:off x="%1" y="%2"/><a:ext cx="%3" cy="%4"/>)")
      .arg(emu(place.x()), emu(place.y()), emu(place.width()), emu(place.height()));
}

QString placedAt(const QRectF& rect) {
  return "<a:xfrm>" + offsetAndExtent(rect) +
         R"(</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>)";
}

QString solidFill(std::optional<Colour> colour) {
  if (!colour) return "<a:noFill/>";
  const auto theme = themeColours();
  const auto* const found = std::ranges::find(theme, *colour, &ThemeColour::colour);
  if (found == theme.end())
    return R"(<a:solidFill><a:srgbClr val=")" + colourName(*colour).mid(1).toUpper() +
           R"("/></a:solidFill>)";
  // A slide knows the first four by what they are for.
  return QString(R"(<a:solidFill><a:schemeClr val="%1"/></a:solidFill>)")
      .arg(QString(found->name).replace("dk", "tx").replace("lt", "bg"));
}

QString lineXml(const std::optional<Stroke>& stroke, bool hasArrow) {
  if (!stroke) return "<a:ln><a:noFill/></a:ln>";
  return QString(R"(<a:ln w="%1">%2%3%4</a:ln>)")
      .arg(emu(stroke->width), solidFill(stroke->colour),
           stroke->isDashed ? R"(<a:prstDash val="dash"/>)" : "",
           hasArrow ? R"(<a:tailEnd type="triangle"/>)" : "");
}

QString textProperties(const QString& tag, TextStyle style, const QString& language) {
  return QString(R"(<%1%2 sz="%3" b="%4">%5<a:latin typeface="+mn-lt"/>)"
                 R"(<a:ea typeface="+mn-ea"/></%1>)")
      .arg(tag, language.isEmpty() ? QString() : " lang=\"" + language + '"', fontSize(style.size),
           style.isBold ? "1" : "0", solidFill(style.colour));
}

QString runsXml(const QString& text, const QString& properties) {
  // Office reads _x0041_ as a letter's code, unless a run ends inside it.
  static const QRegularExpression insideCode("(?<=_)(?=x[0-9A-Fa-f]{4}_)");
  QStringList lines;
  for (const QString& line : text.split('\n')) {
    QString runs;
    for (const QString& piece : line.split(insideCode, Qt::SkipEmptyParts))
      runs += "<a:r>" + properties + "<a:t>" + escaped(piece) + "</a:t></a:r>";
    lines << runs;
  }
  return lines.join("<a:br>" + properties + "</a:br>");
}

QString paragraphXml(const SlideText& paragraph, const QString& language) {
  const char* align = paragraph.align == Align::Left     ? "l"
                      : paragraph.align == Align::Centre ? "ctr"
                                                         : "r";
  QString indent;
  QString inside;
  if (paragraph.spaceAbove > 0)
    inside = QString(R"(<a:spcBef><a:spcPts val="%1"/></a:spcBef>)")
                 .arg(qRound(paragraph.spaceAbove * 75));
  if (paragraph.isBullet) {
    indent = QString(R"( marL="%1" indent="-%1")").arg(emu(bulletIndent));
    inside += R"(<a:buClr><a:schemeClr val="accent1"/></a:buClr><a:buFont typeface="Arial"/>)"
              R"(<a:buChar char="•"/>)";
  }
  return QString(R"(<a:p><a:pPr%1 algn="%2">%3</a:pPr>)").arg(indent, align, inside) +
         runsXml(paragraph.text, textProperties("a:rPr", paragraph.style, language)) +
         textProperties("a:endParaRPr", paragraph.style, language) + "</a:p>";
}

QString bodyProperties(const QMarginsF& margins, TextAnchor anchor, bool wraps) {
  const char* place = anchor == TextAnchor::Top ? "t" : anchor == TextAnchor::Middle ? "ctr" : "b";
  return QString(R"(<a:bodyPr wrap="%1" lIns="%2" tIns="%3" rIns="%4" bIns="%5" anchor="%6">)"
                 "<a:noAutofit/></a:bodyPr>")
      .arg(wraps ? "square" : "none", emu(margins.left()), emu(margins.top()), emu(margins.right()),
           emu(margins.bottom()), place);
}

QByteArray presentationPart(const QString& root, const QString& content,
                            const QString& attributes) {
  return xmlPart(root,
                 R"(xmlns:a="%1drawingml/2006/main" xmlns:r="%1officeDocument/2006/relationships" )"
                 R"(xmlns:p="%1presentationml/2006/main" )" +
                     attributes,
                 content);
}

QString shapeTree(const QString& shapes) {
  return R"(<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/>)"
         "</p:nvGrpSpPr><p:grpSpPr/>" +
         shapes + "</p:spTree>";
}

QString placeholderXml(int id, const QString& name, const QString& kind, const QString& properties,
                       const QString& textBody) {
  return QString(R"(<p:sp><p:nvSpPr><p:cNvPr id="%1" name="%2"/><p:cNvSpPr><a:spLocks noGrp="1"/>)"
                 "</p:cNvSpPr><p:nvPr><p:ph %3/></p:nvPr></p:nvSpPr><p:spPr>%4</p:spPr>"
                 "<p:txBody>%5</p:txBody></p:sp>")
      .arg(QString::number(id), name, kind, properties, textBody);
}

QString slideNumberParagraph(const QString& shown) {
  return R"(<a:p><a:fld id="{7B0A4E52-3C1D-4F6B-9A57-2E8D61C40F93}" type="slidenum"><a:rPr/><a:t>)" +
         shown + "</a:t></a:fld></a:p>";
}

}  // namespace weft::report
