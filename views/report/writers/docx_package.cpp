#include "views/report/writers/docx_package.h"

#include "views/report/writers/open_xml.h"
#include "views/report/writers/pages.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

QByteArray wordPart(const QString& root, const QString& content) {
  return xmlPart(
      root,
      R"(xmlns:w="%1wordprocessingml/2006/main" xmlns:r="%1officeDocument/2006/relationships" )"
      R"(xmlns:wp="%1drawingml/2006/wordprocessingDrawing" xmlns:a="%1drawingml/2006/main" )"
      R"(xmlns:pic="%1drawingml/2006/picture")",
      content);
}

struct WordStyle {
  const char* id;
  const char* name;
  TextStyle text;
  double above = 0;
  double below = 0;
  QString before;  ///< the properties that the schema puts before the spacing, and after it
  QString after;
};

QByteArray stylesPart() {
  const QString keep = "<w:keepNext/>";
  const QString rule =
      keep +
      R"(<w:pBdr><w:bottom w:val="single" w:sz="10" w:space="4" w:color="2B5FD9"/></w:pBdr>)";
  const QString rightTab =
      QString(R"(<w:tabs><w:tab w:val="right" w:pos="%1"/></w:tabs>)").arg(twips(contentWidth));
  const std::vector<WordStyle> styles{
      {"Normal", "Normal", {13}, 9, 4},
      {"Title", "Title", {38, ink.card, true}, 6, 8},
      {"Subtitle", "Subtitle", {16, paleOnNavy}},
      {"Heading1", "heading 1", {21, ink.text, true}, 32, 10, rule, R"(<w:outlineLvl w:val="0"/>)"},
      {"Heading2", "heading 2", {14, ink.text, true}, 18, 6, keep, R"(<w:outlineLvl w:val="1"/>)"},
      {"TOCHeading", "TOC Heading", {14, ink.text, true}, 28, 6, rule},
      {"TOC1", "toc 1", {12}, 2, 2, rightTab},
      {"ListBullet", "List Bullet", {13}, 3, 3, R"(<w:numPr><w:numId w:val="1"/></w:numPr>)"},
      {"Caption", "caption", {11, ink.muted}, 6, 10},
      {"Figure", "Figure", {13}, 14, 0, keep},
      {"Footer", "footer", {9, ink.muted}, 0, 0, rightTab},
      {"Warning", "Warning", {11, ink.bad, true}},
      {"Gap", "Gap", {6}},
      {"Cell", "Cell", {10.5}, 3, 3},
      {"CellStrong", "Cell Strong", {10.5, ink.text, true}, 3, 3},
      {"CellHeader", "Cell Header", {10.5, ink.card, true}, 3, 3, keep},
      {"CardLabel", "Card Label", {10.5, ink.muted}, 4, 4},
      {"CardFigure", "Card Figure", {19, ink.text, true}},
      {"CalloutTitle", "Callout Title", {11, ink.accent, true}, 8, 0},
      {"Callout", "Callout", {13}, 3, 9}};
  // In each style too, since LibreOffice gives headings a font of its own in place of the default.
  const QString fonts =
      R"(<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:eastAsia="Microsoft YaHei" w:cs="Arial"/>)";
  QString xml = "<w:docDefaults><w:rPrDefault><w:rPr>" + fonts +
                R"(<w:lang w:val="en-GB" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault>)"
                "<w:pPrDefault><w:pPr><w:widowControl/></w:pPr></w:pPrDefault></w:docDefaults>";
  for (const WordStyle& style : styles) {
    xml +=
        QString(
            R"(<w:style w:type="paragraph"%1 w:styleId="%2"><w:name w:val="%3"/><w:qFormat/><w:pPr>%4)"
            R"(<w:spacing w:before="%5" w:after="%6" w:line="271" w:lineRule="auto"/>%7</w:pPr>)")
            .arg(&style == &styles.front() ? " w:default=\"1\"" : "", style.id, style.name,
                 style.before, twips(style.above), twips(style.below), style.after) +
        QString(R"(<w:rPr>%1<w:color w:val="%2"/><w:sz w:val="%3"/></w:rPr></w:style>)")
            .arg(fonts + (style.text.isBold ? "<w:b/>" : ""), colourName(style.text.colour).mid(1),
                 QString::number(qRound(style.text.size * 1.5)));
  }
  return wordPart("w:styles", xml);
}

QString wordPartTypes() {
  QString xml;
  for (const QString part : {"document.main", "styles", "footer", "settings", "numbering"})
    xml += partType("word/" + part.section('.', 0, 0) + ".xml", "wordprocessingml." + part);
  return xml;
}

QString pageSetup(Paper paper) {
  const QSizeF size = paperSize(paper);
  return QString(
             R"(<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="%1" w:h="%2"/>)"
             R"(<w:pgMar w:top="990" w:right="%3" w:bottom="1140" w:left="%3" w:header="500" w:footer="560" w:gutter="0"/>)"
             R"(<w:titlePg/></w:sectPr>)")
      .arg(twips(size.width()), twips(size.height()), twips((size.width() - contentWidth) / 2));
}

}  // namespace

QString twips(double pixels) {
  return QString::number(qRound(pixels * 15));
}

QString docxRun(const QString& text) {
  const QString open = "<w:t xml:space=\"preserve\">";
  return "<w:r>" + open + escaped(text).replace('\n', "</w:t><w:br/>" + open) + "</w:t></w:r>";
}

QString docxField(const QString& instruction, const QString& shown) {
  return "<w:fldSimple w:instr=\"" + instruction + "\">" + docxRun(shown) + "</w:fldSimple>";
}

QString docxParagraph(const QString& style, const QString& runs, const QString& extra) {
  return "<w:p><w:pPr><w:pStyle w:val=\"" + style + "\"/>" + extra + "</w:pPr>" + runs + "</w:p>";
}

QString DocxPackage::addMedia(const QByteArray& content, const QString& extension) {
  QString id = "image" + QString::number(media_.size() + 1);
  const QString path = "media/" + id + '.' + extension;
  media_.push_back({"word/" + path.toUtf8(), content});
  mediaRelations_ += officeRelation(id, "image", path);
  return id;
}

QByteArray DocxPackage::finish(const QString& body, const Report& report) const {
  const Cover& cover = report.cover;
  QString relations = mediaRelations_;
  for (const QString part : {"styles", "footer", "settings", "numbering"})
    relations += officeRelation(part, part, part + ".xml");
  QString footer =
      docxParagraph("Footer", docxRun((cover.kind + " · " + cover.title).simplified()) +
                                  "<w:r><w:tab/></w:r>" + docxField("PAGE", "2"));
  if (!cover.warning.isEmpty()) footer += docxParagraph("Warning", docxRun(cover.warning));
  std::vector<ZipEntry> parts{
      {"[Content_Types].xml", contentTypesPart(wordPartTypes())},
      {"_rels/.rels", packageRelationsPart("word/document.xml")},
      {"docProps/core.xml", corePropertiesPart(cover.title, cover.author)},
      {"word/_rels/document.xml.rels", relationsPart(relations)},
      {"word/document.xml",
       wordPart("w:document", "<w:body>" + body + pageSetup(report.paper) + "</w:body>")},
      {"word/styles.xml", stylesPart()},
      {"word/footer.xml", wordPart("w:ftr", footer)},
      // Word breaks pages in its own way, so it is asked to renumber the contents.
      {"word/settings.xml",
       wordPart(
           "w:settings",
           R"(<w:updateFields w:val="true"/><w:compat><w:compatSetting w:name="compatibilityMode" )"
           R"(w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>)")},
      {"word/numbering.xml",
       wordPart(
           "w:numbering",
           R"(<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/>)"
           R"(<w:lvlText w:val="•"/><w:pPr><w:ind w:left="260" w:hanging="260"/></w:pPr></w:lvl></w:abstractNum>)"
           R"(<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>)")}};
  parts.insert(parts.end(), media_.begin(), media_.end());
  return zipArchive(parts);
}

}  // namespace weft::report
