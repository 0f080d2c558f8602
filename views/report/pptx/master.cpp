#include "views/report/pptx/master.h"

#include "model/core/tr.h"
#include "views/report/pptx/drawing_ml.h"
#include "views/report/writers/open_xml.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

/// `bullet` is XML.
QString levelStyle(int level, TextStyle style, const QString& attributes,
                   const QString& bullet = "<a:buNone/>", const QString& font = "mn") {
  return QString(R"(<a:lvl%1pPr %2>%3<a:defRPr sz="%4" b="%5">%6<a:latin typeface="+%7-lt"/>)"
                 R"(<a:ea typeface="+%7-ea"/><a:cs typeface="+%7-cs"/></a:defRPr></a:lvl%1pPr>)")
      .arg(QString::number(level), attributes, bullet, fontSize(style.size),
           style.isBold ? "1" : "0", solidFill(style.colour), font);
}

QString promptParagraph(const QString& text) {
  return "<a:p>" + runsXml(text, {}) + "</a:p>";
}

QString styledBody(TextAnchor anchor, const QString& style, const QString& paragraph) {
  return bodyProperties({}, anchor) + "<a:lstStyle>" + style + "</a:lstStyle>" + paragraph;
}

QString inheritedBody(const QString& paragraph) {
  return "<a:bodyPr/><a:lstStyle/>" + paragraph;
}

QString accentBar(int id, const QRectF& rect) {
  return QString(R"(<p:sp><p:nvSpPr><p:cNvPr id="%1" name="Accent"/><p:cNvSpPr/>)"
                 R"(<p:nvPr userDrawn="1"/></p:nvSpPr><p:spPr>%2</p:spPr></p:sp>)")
      .arg(QString::number(id), placedAt(rect) + solidFill(ink.accent) + lineXml({}));
}

QString backgroundXml(Colour colour) {
  return "<p:bg><p:bgPr>" + solidFill(colour) + "<a:effectLst/></p:bgPr></p:bg>";
}

QString masterTextStyles() {
  QString body;
  for (int level = 1; level <= 5; ++level) {
    body += levelStyle(
        level, {level == 1 ? 24.0 : 20.0},
        QString(R"(marL="%1" indent="-%2")").arg(emu(24.0 * level), emu(24)),
        R"(<a:spcBef><a:spcPts val="800"/></a:spcBef><a:buFont typeface="Arial"/><a:buChar char="•"/>)");
  }
  return "<p:txStyles><p:titleStyle>" +
         levelStyle(1, slideTitleText, R"(algn="l")", "<a:buNone/>", "mj") +
         "</p:titleStyle><p:bodyStyle>" + body + "</p:bodyStyle><p:otherStyle>" +
         levelStyle(1, {20}, R"(algn="l")") + "</p:otherStyle></p:txStyles>";
}

QByteArray layoutOf(const QString& name, const QString& attributes, const QString& background,
                    const QString& shapes) {
  return presentationPart("p:sldLayout",
                          "<p:cSld name=\"" + escaped(name) + "\">" + background +
                              shapeTree(shapes) +
                              "</p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>",
                          attributes + R"( preserve="1")");
}

QByteArray coverLayout() {
  const QString flush = R"(marL="0" indent="0" algn="l")";
  return layoutOf(
      Tr::tr("Title slide"), R"(showMasterSp="0" type="title")", backgroundXml(ink.spine),
      placeholderXml(
          2, "Title", coverTitleKind, placedAt(coverTitleArea),
          styledBody(TextAnchor::Bottom, levelStyle(1, coverTitleText, flush, "<a:buNone/>", "mj"),
                     promptParagraph(Tr::tr("Title")))) +
          placeholderXml(3, "Subtitle", subtitleKind, placedAt(coverSubtitleArea),
                         styledBody(TextAnchor::Top, levelStyle(1, {26, paleOnNavy}, flush),
                                    promptParagraph(Tr::tr("Text")))) +
          accentBar(4, {0, 0, 16, slideSize.height()}));
}

}  // namespace

QByteArray themePart() {
  QString colours;
  for (const auto& [name, colour] : themeColours())
    colours += QString(R"(<a:%1><a:srgbClr val="%2"/></a:%1>)")
                   .arg(name, colourName(colour).mid(1).toUpper());
  const QString fonts =
      R"(<a:latin typeface="Arial"/><a:ea typeface="Microsoft YaHei"/><a:cs typeface=""/>)"
      R"(<a:font script="Hans" typeface="Microsoft YaHei"/>)";
  // Each of the four lists must have three styles.
  const QString fill = R"(<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>)";
  const auto list = [](const QString& tag, const QString& style) {
    return "<a:" + tag + '>' + style.repeated(3) + "</a:" + tag + '>';
  };
  return xmlPart("a:theme", R"(xmlns:a="%1drawingml/2006/main" name="Weft")",
                 R"(<a:themeElements><a:clrScheme name="Weft">)" + colours +
                     R"(</a:clrScheme><a:fontScheme name="Weft"><a:majorFont>)" + fonts +
                     "</a:majorFont><a:minorFont>" + fonts +
                     R"(</a:minorFont></a:fontScheme><a:fmtScheme name="Weft">)" +
                     list("fillStyleLst", fill) +
                     list("lnStyleLst", R"(<a:ln w="12700">)" + fill + "</a:ln>") +
                     list("effectStyleLst", "<a:effectStyle><a:effectLst/></a:effectStyle>") +
                     list("bgFillStyleLst", fill) + "</a:fmtScheme></a:themeElements>");
}

QByteArray masterPart() {
  const QRectF& foot = slideFooterArea;
  const QString shapes =
      placeholderXml(2, "Title", titleKind, placedAt(slideTitleArea),
                     styledBody(TextAnchor::Middle, {}, promptParagraph(Tr::tr("Title")))) +
      placeholderXml(3, "Text", R"(type="body" idx="1")", placedAt(slideBodyArea),
                     styledBody(TextAnchor::Top, {}, promptParagraph(Tr::tr("Text")))) +
      placeholderXml(
          4, "Footer", R"(type="ftr" sz="quarter" idx="3")", placedAt(foot),
          styledBody(TextAnchor::Middle, levelStyle(1, footerText, R"(algn="l")"), "<a:p/>")) +
      placeholderXml(5, "Slide number", R"(type="sldNum" sz="quarter" idx="4")",
                     placedAt({foot.right() + 10, foot.top(), 70, foot.height()}),
                     styledBody(TextAnchor::Middle, levelStyle(1, footerText, R"(algn="r")"),
                                slideNumberParagraph("‹#›"))) +
      accentBar(6, {0, slideTitleArea.top() + 14, 10, slideTitleArea.height() - 28});
  QString layouts;
  for (const SlideLayout layout : slideLayouts) {
    layouts += QString(R"(<p:sldLayoutId id="%1" r:id="rId%2"/>)")
                   .arg(masterId + layoutNumber(layout))
                   .arg(layoutNumber(layout));
  }
  return presentationPart(
      "p:sldMaster",
      "<p:cSld>" + backgroundXml(ink.card) + shapeTree(shapes) +
          R"(</p:cSld><p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" )"
          R"(accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" )"
          R"(accent6="accent6" hlink="hlink" folHlink="folHlink"/><p:sldLayoutIdLst>)" +
          layouts + "</p:sldLayoutIdLst>" + masterTextStyles());
}

QByteArray layoutPart(SlideLayout layout) {
  if (layout == SlideLayout::Cover) return coverLayout();
  const QString frame =
      placeholderXml(2, "Title", titleKind, {}, inheritedBody(promptParagraph(Tr::tr("Title")))) +
      placeholderXml(3, "Footer", footerKind, {}, inheritedBody("<a:p/>")) +
      placeholderXml(4, "Slide number", numberKind, {}, inheritedBody(slideNumberParagraph("‹#›")));
  if (layout == SlideLayout::TitleOnly)
    return layoutOf(Tr::tr("Title only"), R"(type="titleOnly")", {}, frame);
  return layoutOf(Tr::tr("Title and content"), R"(type="obj")", {},
                  frame + placeholderXml(5, "Content", R"(idx="1")", {},
                                         inheritedBody(promptParagraph(Tr::tr("Text")))));
}

}  // namespace weft::report
