#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/writers/formats.h"
#include "views/drawing/painting.h"
#include "views/report/brief.h"
#include "views/report/comparison_page.h"
#include "views/report/contract/criteria.h"
#include "views/report/contract/test_files.h"
#include "views/report/documents/deployment.h"
#include "views/report/documents/documents.h"
#include "views/report/documents/further_figures.h"
#include "views/report/quote/quote_documents.h"
#include "views/report/report.h"
#include "views/report/slides/slides.h"
#include "views/report/writers/pages.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

Exported reportPdf(const Source& source, const QString& /*unused*/) {
  const Report& report = source.report();
  return {pdfOf(paginate(report).sheets, report.cover, report.paper)};
}

Exported comparisonPdf(const Source& source, const QString& /*unused*/) {
  return {pdfOf({comparisonPage(source)}, coverOf(source, Tr::tr("The options compared")),
                source.settings().get(setting::paper))};
}

Exported decisionPdf(const Source& source, const QString& /*unused*/) {
  return {pdfOf({decisionPage(source)}, coverOf(source, Tr::tr("Decision")),
                source.settings().get(setting::paper))};
}

Exported briefPdf(const Source& source, const QString& /*unused*/) {
  const Report brief = buildBrief(source);
  return {pdfOf(paginate(brief).sheets, brief.cover, brief.paper)};
}

Exported criteriaPdf(const Source& source, const QString& /*unused*/) {
  const Report criteria = acceptanceCriteria(source);
  return {pdfOf(paginate(criteria).sheets, criteria.cover, criteria.paper)};
}

Exported figureFile(const Source& source, const QString& figure, bool isVector) {
  for (const FurtherFigure& further : furtherFigures(source)) {
    if (further.key == figure) return {pictureFile(further.draw(source), isVector)};
  }
  return {pictureFile(pictureNamed(source.report(), figure), isVector)};
}

/// A file for programs is the same whatever the documents' language.
bool isForPeople(const DocumentFormat& format) {
  static const QStringList extensions{"pdf",  "docx",   "html", "xlsx",
                                      "pptx", "drawio", "svg",  "png"};
  return extensions.contains(format.extension()) || format.name == "acceptance-files";
}

/// A refusal or a note is for the user, so it is found again in the window's language.
void writeInReportLanguage(DocumentFormat& format) {
  format.make = [make = format.make](const Source& source, const QString& figure) {
    if (!source.language()) return make(source, figure);
    Exported made;
    try {
      const LanguageScope scope(source.language());
      made = make(source, figure);
    } catch (const InputError&) {
      make(source, figure);
      throw;
    }
    if (!made.notes.isEmpty()) made.notes = make(source, figure).notes;
    return made;
  };
}

std::vector<DocumentFormat> listFormats() {
  std::vector<DocumentFormat> formats{
      {"pdf", "report.pdf", QT_TRANSLATE_NOOP("Weft", "Design report as PDF"), reportPdf},
      {"docx", "report.docx", QT_TRANSLATE_NOOP("Weft", "Design report for Word"),
       [](const Source& source, const QString& /*unused*/) {
         return Exported{docxOf(source.report())};
       }},
      {"html", "report.html", QT_TRANSLATE_NOOP("Weft", "Design report as a web page"),
       [](const Source& source, const QString& /*unused*/) {
         return Exported{htmlOf(source.report())};
       }},
      {"brief", "brief.pdf", QT_TRANSLATE_NOOP("Weft", "Short report for the buyer, as PDF"),
       briefPdf},
      {"brief-docx", "brief.docx",
       QT_TRANSLATE_NOOP("Weft", "Short report for the buyer, for Word"),
       [](const Source& source, const QString& /*unused*/) {
         return Exported{docxOf(buildBrief(source))};
       }},
      {"decision", "decision.pdf", QT_TRANSLATE_NOOP("Weft", "One-page decision as PDF"),
       decisionPdf},
      {"comparison", "comparison.pdf", QT_TRANSLATE_NOOP("Weft", "One-page comparison as PDF"),
       comparisonPdf},
      {"quote", "quote.pdf", QT_TRANSLATE_NOOP("Weft", "Quote as PDF"), quotePdf},
      {"pptx", "slides.pptx", QT_TRANSLATE_NOOP("Weft", "Slides for PowerPoint"),
       [](const Source& source, const QString& /*unused*/) { return slidesFile(source); }},
      {"slide", "drawing.pptx", QT_TRANSLATE_NOOP("Weft", "The drawing as one slide"),
       [](const Source& source, const QString& /*unused*/) { return drawingSlideFile(source); }},
      {"drawio", "drawing.drawio", QT_TRANSLATE_NOOP("Weft", "The drawing for draw.io"),
       [](const Source& source, const QString& /*unused*/) { return drawioFile(source); }},
      {"acceptance", "acceptance-criteria.pdf",
       QT_TRANSLATE_NOOP("Weft", "Acceptance criteria as PDF"), criteriaPdf},
      {"acceptance-docx", "acceptance-criteria.docx",
       QT_TRANSLATE_NOOP("Weft", "Acceptance criteria for Word"),
       [](const Source& source, const QString& /*unused*/) {
         return Exported{docxOf(acceptanceCriteria(source))};
       }},
      {"acceptance-files", "acceptance-files/",
       QT_TRANSLATE_NOOP("Weft", "Host lists for the acceptance tests, into a folder"),
       [](const Source& source, const QString& /*unused*/) { return testFiles(source); }},
      {"frr", "frr/", QT_TRANSLATE_NOOP("Weft", "Switch configurations for FRR, into a folder"),
       [](const Source& source, const QString& /*unused*/) { return deploymentFolder(source); }},
      {"svg", "figure.svg", QT_TRANSLATE_NOOP("Weft", "A figure of the report as SVG"),
       [](const Source& source, const QString& figure) {
         return figureFile(source, figure, true);
       }},
      {"png", "figure.png", QT_TRANSLATE_NOOP("Weft", "A figure of the report as PNG"),
       [](const Source& source, const QString& figure) {
         return figureFile(source, figure, false);
       }}};
  for (const ExportFormat& format : exportFormats()) {
    formats.push_back(
        {format.name, format.fileName, format.title,
         [make = format.make](const Source& source, const QString& /*unused*/) {
           if (!hidesOtherVariants(source)) return make(source.exportInput());
           Project alone = Project::of(source.scenario());
           alone.variants.front().name = source.project().variants[source.variant()].name;
           return make({alone, source.scenario(), source.inventory(), source.audience()});
         }});
  }
  // After the bill, which is what a plain .xlsx means.
  formats.push_back(
      {"quote-xlsx", "quote.xlsx", QT_TRANSLATE_NOOP("Weft", "Quote as a workbook"), quoteXlsx});
  formats.push_back({"price-request", "price-request.xlsx",
                     QT_TRANSLATE_NOOP("Weft", "Request for prices, for a distributor"),
                     priceRequestXlsx});
  for (DocumentFormat& format : formats) {
    if (isForPeople(format)) writeInReportLanguage(format);
  }
  return formats;
}

}  // namespace

QByteArray pictureFile(const Picture& picture, bool isVector) {
  return isVector ? svgOf(framed(picture), picture.caption).toUtf8() : pngOf(framed(picture));
}

bool hidesOtherVariants(const Source& source) {
  return leavesOut(source.settings(), ReportPart::Comparison);
}

const std::vector<DocumentFormat>& documentFormats() {
  static const std::vector<DocumentFormat> formats = listFormats();
  return formats;
}

const DocumentFormat& documentFormatFor(const QString& path, const QString& name) {
  static const QHash<QString, QString> otherExtensions{
      {"htm", "html"}, {"yaml", "yml"}, {"gv", "dot"}};
  const QString extension = QFileInfo(path).suffix().toLower();
  const QString wanted =
      name.isEmpty() ? otherExtensions.value(extension, extension) : name.toLower();
  QStringList known;
  for (const DocumentFormat& format : documentFormats()) {
    if (wanted == (name.isEmpty() ? format.extension() : format.name)) return format;
    known << format.name;
  }
  throw InputError(Tr::tr("Cannot export %1: there is no format \"%2\". There are: %3, all.")
                       .arg(path, wanted, known.join(", ")));
}

}  // namespace weft::report
