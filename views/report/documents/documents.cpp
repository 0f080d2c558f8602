#include "views/report/documents/documents.h"

#include <future>

#include <QDir>
#include <QFileInfo>
#include <QThread>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/formats.h"
#include "model/io/writers/names.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/drawing/painting.h"
#include "views/report/brief.h"
#include "views/report/comparison_page.h"
#include "views/report/contract/criteria.h"
#include "views/report/contract/test_files.h"
#include "views/report/design_pictures.h"
#include "views/report/documents/deployment.h"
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

QByteArray pictureFile(const Picture& picture, bool isVector) {
  return isVector ? svgOf(framed(picture), picture.caption).toUtf8() : pngOf(framed(picture));
}

Exported figureFile(const Source& source, const QString& figure, bool isVector) {
  // The report draws these within the whole design.
  if (const auto network = enumFromName<Network>(figure);
      network && network != Network::Compute &&
      std::ranges::count(source.inventory().fabric.links, *network, &Link::network) > 0)
    return {pictureFile(networkPicture(source, *network), isVector)};
  return {pictureFile(pictureNamed(source.report(), figure), isVector)};
}

/// Without their section in the report, the other variants are not the reader's to know of.
bool hidesOtherVariants(const Source& source) {
  return leavesOut(source.settings(), ReportPart::Comparison);
}

bool isFigure(const DocumentFormat& format) {
  return format.name == "svg" || format.name == "png";
}

/// A file for programs is the same whatever the documents' language.
bool isForPeople(const DocumentFormat& format) {
  static const QStringList extensions{"pdf",  "docx",   "html", "xlsx",
                                      "pptx", "drawio", "svg",  "png"};
  return extensions.contains(format.extension()) || format.name == "acceptance-files";
}

/// A refusal is for the user, so it is found again in the window's language.
void writeInReportLanguage(DocumentFormat& format) {
  format.make = [make = format.make](const Source& source, const QString& figure) {
    if (!source.language()) return make(source, figure);
    try {
      const LanguageScope scope(source.language());
      return make(source, figure);
    } catch (const InputError&) {
      make(source, figure);
      throw;
    }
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

struct PlannedFile {
  QString fileName;
  QString format;
  std::function<Exported(const Source&)> make;
  Exported made;
  QString refusal;  ///< why this design has no such document
};

/// On a few threads, each with a Source of its own.
void makeAll(std::vector<PlannedFile>& files, const Source& source,
             const std::function<void(double)>& progress) {
  constexpr int mostThreads = 4;
  std::atomic<int> next = 0;
  const auto work = [&](const Source& own) {
    for (int index = next++; index < countOf(files); index = next++) {
      own.cancel().throwIfCancelled();
      if (progress) progress(1.0 * index / countOf(files));
      try {
        files[index].made = files[index].make(own);
      } catch (const NotApplicable& reason) {
        files[index].refusal = reason.message();
      }
    }
  };
  std::vector<std::future<void>> threads(std::clamp(QThread::idealThreadCount(), 1, mostThreads));
  for (auto& thread : threads) thread = std::async(std::launch::async, work, source);
  for (auto& thread : threads) thread.get();
}

/// The customer may order any of the variants, so each gets its bills.
void planOtherBills(std::vector<PlannedFile>& files, const Source& source) {
  for (int variant = 0; variant < countOf(source.project().variants); ++variant) {
    if (variant == source.variant()) continue;
    const QString folder = QString("variants/%1-%2/")
                               .arg(variant + 1)
                               .arg(hostName(source.project().variants[variant].name));
    for (const DocumentFormat& format : documentFormats()) {
      if (!format.name.startsWith("xlsx")) continue;
      files.push_back(
          {folder + format.fileName, format.name, [&format, variant](const Source& own) {
             return format.make(own.showing(variant), {});
           }});
    }
  }
}

std::vector<FileContent> filesOf(const Exported& made, const QString& path) {
  if (made.folder.empty()) return {{path, made.bytes}};
  std::vector<FileContent> files = made.folder;
  std::erase_if(files, [](const FileContent& file) { return file.bytes.isEmpty(); });
  for (FileContent& file : files) file.path = QDir(path).filePath(file.path);
  return files;
}

/// Every entry is a file that a script can open. A folder's remarks go with its first.
void listFiles(Delivery& delivery, const std::vector<FileContent>& files, const QString& format,
               const Exported& made) {
  delivery.files.push_back({files.front().path, format, made.renames, made.notes});
  for (const FileContent& file : std::span(files).subspan(1))
    delivery.files.push_back({file.path, format});
}

QString onOneLine(QString name) {
  return name.replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
}

}  // namespace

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

QStringList Delivery::remarks(int mostRenames) const {
  QStringList lines = skipped;
  for (const File& file : files) {
    const QString name = QFileInfo(file.path).fileName();
    for (const QString& note : file.notes) lines << name + ": " + note;
    for (int i = 0; i < std::min(mostRenames, countOf(file.renames)); ++i)
      lines << Tr::tr("%1: \"%2\" is written as \"%3\".")
                   .arg(name, onOneLine(file.renames[i].name), onOneLine(file.renames[i].written));
    if (const int more = countOf(file.renames) - mostRenames; more > 0)
      lines << Tr::tr("%1: other names that are written differently: %2.")
                   .arg(name, QString::number(more));
  }
  return lines;
}

Delivery exportDocument(const Source& source, const DocumentFormat& format, const QString& path,
                        const QString& figure) {
  const Exported made = format.make(source, figure);
  source.cancel().throwIfCancelled();
  const std::vector<FileContent> files = filesOf(made, path);
  if (format.isFolder()) {
    writeFilesAtomically(files);
  } else {
    writeFileAtomically(path, made.bytes);
  }
  Delivery delivery;
  listFiles(delivery, files, format.name, made);
  return delivery;
}

Delivery exportAll(const Source& source, const QString& folder,
                   const std::function<void(double)>& progress) {
  // The criteria need the tests at any size. Run first, they are in every copy of the report too.
  if (const LanguageScope scope(source.language()); source.inventory().counts.gpus > 0)
    acceptanceOf(source.study(), source.cancel());
  const Report& report = source.report();
  std::vector<PlannedFile> files;
  for (const DocumentFormat& format : documentFormats()) {
    const bool showsAllVariants =
        format.name == "decision" || format.name == "comparison" || format.name == "price-request";
    if (showsAllVariants && hidesOtherVariants(source)) continue;
    if (!isFigure(format)) {
      files.push_back({format.fileName, format.name,
                       [&format](const Source& own) { return format.make(own, {}); }});
      continue;
    }
    for (const Picture* picture : report.pictures()) {
      files.push_back({"figures/" + picture->key + '.' + format.name, format.name,
                       [picture, &format](const Source& /*unused*/) {
                         return Exported{pictureFile(*picture, format.name == "svg")};
                       }});
    }
  }
  if (!hidesOtherVariants(source)) planOtherBills(files, source);
  // All are made before any is written, so that a failure in making one changes nothing.
  makeAll(files, source, progress);
  source.cancel().throwIfCancelled();
  Delivery delivery;
  std::vector<FileContent> contents;
  for (const PlannedFile& file : files) {
    if (file.refusal.isEmpty()) {
      const QString path = QDir(folder).filePath(file.fileName);
      std::vector<FileContent> own = filesOf(file.made, path);
      listFiles(delivery, own, file.format, file.made);
      std::ranges::move(own, std::back_inserter(contents));
    } else if (!file.format.startsWith("xlsx-")) {  // one room or phase has its bill in bom.xlsx
      delivery.skipped << Tr::tr("%1 was not written. %2").arg(file.fileName, file.refusal);
    }
  }
  writeFilesAtomically(contents);
  return delivery;
}

}  // namespace weft::report
