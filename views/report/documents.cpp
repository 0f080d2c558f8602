#include "views/report/documents.h"

#include <QDir>
#include <QFileInfo>

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/exchange/formats.h"
#include "views/report/report.h"
#include "views/report/writers/pages.h"
#include "views/report/writers/painting.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

Exported reportPdf(const Source& source, const QString& /*unused*/) {
  const Report report = buildReport(source);
  return {pdfOf(paginate(report).sheets, report.cover, report.paper)};
}

QByteArray pictureFile(const Picture& picture, bool isVector) {
  return isVector ? svgOf(framed(picture), picture.caption).toUtf8() : pngOf(framed(picture));
}

Exported figureFile(const Source& source, const QString& figure, bool isVector) {
  return {pictureFile(pictureNamed(buildReport(source), figure), isVector)};
}

bool isFigure(const DocumentFormat& format) {
  return format.name == "svg" || format.name == "png";
}

std::vector<DocumentFormat> listFormats() {
  std::vector<DocumentFormat> formats{
      {"pdf", "report.pdf", QT_TRANSLATE_NOOP("Weft", "Design report as PDF"), reportPdf},
      {"docx", "report.docx", QT_TRANSLATE_NOOP("Weft", "Design report for Word"),
       [](const Source& source, const QString& /*unused*/) {
         return Exported{docxOf(buildReport(source))};
       }},
      {"html", "report.html", QT_TRANSLATE_NOOP("Weft", "Design report as a web page"),
       [](const Source& source, const QString& /*unused*/) {
         return Exported{htmlOf(buildReport(source))};
       }},
      {"svg", "figure.svg", QT_TRANSLATE_NOOP("Weft", "A figure of the report as SVG"),
       [](const Source& source, const QString& figure) {
         return figureFile(source, figure, true);
       }},
      {"png", "figure.png", QT_TRANSLATE_NOOP("Weft", "A figure of the report as PNG"),
       [](const Source& source, const QString& figure) {
         return figureFile(source, figure, false);
       }}};
  for (const ExportFormat& format : exportFormats()) {
    formats.push_back({format.name, format.fileName, format.title,
                       [make = format.make](const Source& source, const QString& /*unused*/) {
                         return make(source.exportInput());
                       }});
  }
  return formats;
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
  writeFileAtomically(path, made.bytes);
  return {{{path, format.name, made.renames, made.notes}}};
}

Delivery exportAll(const Source& source, const QString& folder,
                   const std::function<void(double)>& progress) {
  // All are made before any is written, so that a failure leaves no mix of old and new.
  Delivery delivery;
  std::vector<QByteArray> contents;
  const auto keep = [&](const QString& fileName, const QString& format, const Exported& made) {
    delivery.files.push_back({QDir(folder).filePath(fileName), format, made.renames, made.notes});
    contents.push_back(made.bytes);
  };
  const Report report = buildReport(source);
  int done = 0;
  for (const DocumentFormat& format : documentFormats()) {
    source.cancel().throwIfCancelled();
    if (progress) progress(1.0 * done++ / countOf(documentFormats()));
    if (isFigure(format)) {
      for (const Picture* picture : report.pictures())
        keep("figures/" + picture->name + '.' + format.name, format.name,
             {pictureFile(*picture, format.name == "svg")});
      continue;
    }
    try {
      keep(format.fileName, format.name, format.make(source, {}));
    } catch (const NotApplicable& reason) {
      delivery.skipped << Tr::tr("%1 was not written. %2").arg(format.fileName, reason.message());
    }
  }
  source.cancel().throwIfCancelled();
  if (!QDir(folder).mkpath("figures"))
    throw InputError(Tr::tr("Cannot make the folder %1.").arg(QDir(folder).filePath("figures")));
  for (int i = 0; i < countOf(contents); ++i)
    writeFileAtomically(delivery.files[i].path, contents[i]);
  return delivery;
}

}  // namespace weft::report
