#include "model/core/integers.h"
#include "views/report/pptx/chart_part.h"
#include "views/report/pptx/deck.h"
#include "views/report/pptx/drawing_ml.h"
#include "views/report/pptx/master.h"
#include "views/report/pptx/shape_xml.h"
#include "views/report/writers/open_xml.h"
#include "views/report/writers/zip_archive.h"

namespace weft::report {
namespace {

/// Those of one part. They are numbered from rId1.
class PartRelations {
 public:
  QString add(const QString& type, const QString& target) {
    QString id = "rId" + QString::number(++count_);
    xml_ += officeRelation(id, type, target);
    return id;
  }
  [[nodiscard]] const QString& xml() const { return xml_; }

 private:
  QString xml_;
  int count_ = 0;
};

/// The parts of a presentation. Paths are below ppt/.
class PptxPackage {
 public:
  /// Without a `type`, the extension gives it.
  void add(const QString& path, const QByteArray& content, const QString& type = {},
           const PartRelations& relations = {}) {
    const QString whole = "ppt/" + path;
    parts_.push_back({whole.toUtf8(), content});
    if (!type.isEmpty()) types_ += partType(whole, type);
    if (relations.xml().isEmpty()) return;
    const QString list = whole.section('/', 0, -2) + "/_rels/" + whole.section('/', -1) + ".rels";
    parts_.push_back({list.toUtf8(), relationsPart(relations.xml())});
  }

  /// These return the path by which a slide refers to it.
  QString addChart(const ChartFiles& files) {
    const QString name = "chart" + QString::number(++charts_);
    PartRelations relations;
    relations.add("package", "../embeddings/" + name + ".xlsx");
    add("embeddings/" + name + ".xlsx", files.workbook);
    add("charts/" + name + ".xml", files.chart, "drawingml.chart", relations);
    return "../charts/" + name + ".xml";
  }
  QString addImage(const QByteArray& png) {
    const QString path = QString("media/image%1.png").arg(++images_);
    add(path, png);
    return "../" + path;
  }

  [[nodiscard]] QByteArray finish(const Deck& deck) const {
    std::vector<ZipEntry> all{{"[Content_Types].xml", contentTypesPart(types_)},
                              {"_rels/.rels", packageRelationsPart("ppt/presentation.xml")},
                              {"docProps/core.xml", corePropertiesPart(deck.title, deck.author)}};
    all.insert(all.end(), parts_.begin(), parts_.end());
    return zipArchive(all);
  }

 private:
  std::vector<ZipEntry> parts_;
  QString types_;
  int charts_ = 0;
  int images_ = 0;
};

constexpr const char* masterPath = "slideMasters/slideMaster1.xml";
constexpr const char* themePath = "theme/theme1.xml";

QString layoutPath(SlideLayout layout) {
  return QString("slideLayouts/slideLayout%1.xml").arg(layoutNumber(layout));
}

void addMaster(PptxPackage& package) {
  PartRelations toMaster;
  toMaster.add("slideMaster", QString("../") + masterPath);
  PartRelations ofMaster;
  for (const SlideLayout layout : slideLayouts) {
    package.add(layoutPath(layout), layoutPart(layout), "presentationml.slideLayout", toMaster);
    ofMaster.add("slideLayout", "../" + layoutPath(layout));
  }
  ofMaster.add("theme", QString("../") + themePath);
  package.add(masterPath, masterPart(), "presentationml.slideMaster", ofMaster);
  package.add(themePath, themePart(), "theme");
}

/// They take the ids 2 to 5. All but a shrunken title's size comes from the layout.
QString placeholdersOf(const Deck& deck, const Slide& slide, int number) {
  const QString plain = "<a:rPr lang=\"" + deck.language + "\"/>";
  const auto body = [](const QString& runs) {
    return "<a:bodyPr/><a:lstStyle/><a:p>" + runs + "</a:p>";
  };
  const double usual = slide.subtitle ? coverTitleText.size : slideTitleText.size;
  const QString sized =
      QString(R"(<a:rPr lang="%1" sz="%2"/>)").arg(deck.language, fontSize(slide.titleSize));
  const QString title =
      placeholderXml(2, "Title", slide.subtitle ? coverTitleKind : titleKind, {},
                     body(runsXml(slide.title, slide.titleSize == usual ? plain : sized)));
  if (slide.subtitle)
    return title +
           placeholderXml(3, "Subtitle", subtitleKind, {}, body(runsXml(*slide.subtitle, plain)));
  QString footer = runsXml(deck.footer, textProperties("a:rPr", footerText, deck.language));
  if (!deck.warning.isEmpty())
    footer = runsXml(deck.warning + "  ",
                     textProperties("a:rPr", {footerText.size, ink.bad, true}, deck.language)) +
             footer;
  // LibreOffice drops the look of a footer that has no place of its own.
  return title + placeholderXml(4, "Footer", footerKind, placedAt(slideFooterArea), body(footer)) +
         placeholderXml(5, "Slide number", numberKind, {},
                        "<a:bodyPr/><a:lstStyle/>" + slideNumberParagraph(QString::number(number)));
}

std::vector<int> shapeIds(const Slide& slide) {
  std::vector<int> ids;
  int next = 6;
  for (const SlideShape& shape : slide.shapes) {
    ids.push_back(next++);
    if (const auto* group = std::get_if<SlideGroup>(&shape)) next += countOf(group->boxes);
    if (const auto* line = std::get_if<SlideConnector>(&shape)) next += countOf(line->bends);
  }
  return ids;
}

/// Returns its path.
QString addSlidePart(PptxPackage& package, const Deck& deck, int index) {
  const Slide& slide = deck.slides[index];
  PartRelations relations;
  relations.add("slideLayout",
                "../" + layoutPath(slide.subtitle ? SlideLayout::Cover : SlideLayout::TitleOnly));
  const std::vector<int> ids = shapeIds(slide);
  QString shapes = placeholdersOf(deck, slide, index + 1);
  for (int i = 0; i < countOf(slide.shapes); ++i) {
    const int id = ids[i];
    shapes += std::visit(
        Overloaded{[&](const SlideBox& box) { return boxXml(box, id, deck.language); },
                   [&](const SlideGroup& group) { return groupXml(group, id, deck.language); },
                   [&](const SlideConnector& line) { return connectorXml(line, id, ids); },
                   [&](const SlideTable& table) { return tableXml(table, id, deck.language); },
                   [&](const SlideChart& chart) {
                     const QString target = package.addChart(chartFiles(chart, deck.language));
                     return chartFrameXml(chart, id, relations.add("chart", target));
                   },
                   [&](const SlideImage& image) {
                     return imageXml(image, id,
                                     relations.add("image", package.addImage(image.png)));
                   }},
        slide.shapes[i]);
  }
  QString path = QString("slides/slide%1.xml").arg(index + 1);
  package.add(
      path,
      presentationPart("p:sld", "<p:cSld>" + shapeTree(shapes) +
                                    "</p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>"),
      "presentationml.slide", relations);
  return path;
}

}  // namespace

QByteArray pptxOf(const Deck& deck) {
  constexpr int firstSlideId = 256;
  PptxPackage package;
  addMaster(package);
  PartRelations relations;
  QString lists =
      QString(
          R"(<p:sldMasterIdLst><p:sldMasterId id="%1" r:id="%2"/></p:sldMasterIdLst><p:sldIdLst>)")
          .arg(QString::number(masterId), relations.add("slideMaster", masterPath));
  for (int i = 0; i < countOf(deck.slides); ++i) {
    lists += QString(R"(<p:sldId id="%1" r:id="%2"/>)")
                 .arg(QString::number(firstSlideId + i),
                      relations.add("slide", addSlidePart(package, deck, i)));
  }
  relations.add("theme", themePath);
  const auto addPlain = [&](const QString& name, const QByteArray& content) {
    package.add(name + ".xml", content, "presentationml." + name);
    relations.add(name, name + ".xml");
  };
  addPlain("presProps", presentationPart("p:presentationPr", {}));
  addPlain("viewProps", presentationPart("p:viewPr", {}));
  addPlain(
      "tableStyles",
      xmlPart("a:tblStyleLst",
              R"(xmlns:a="%1drawingml/2006/main" def="{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}")",
              {}));
  const QString sizes =
      QString(R"(</p:sldIdLst><p:sldSz cx="%1" cy="%2"/><p:notesSz cx="6858000" cy="9144000"/>)")
          .arg(emu(slideSize.width()), emu(slideSize.height()));
  package.add("presentation.xml", presentationPart("p:presentation", lists + sizes),
              "presentationml.presentation.main", relations);
  return package.finish(deck);
}

}  // namespace weft::report
