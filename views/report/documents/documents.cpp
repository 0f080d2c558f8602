#include "views/report/documents/documents.h"

#include <future>

#include <QDir>
#include <QFileInfo>
#include <QThread>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/report/cautions.h"
#include "views/report/documents/further_figures.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

bool isFigure(const DocumentFormat& format) {
  return format.name == "svg" || format.name == "png";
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
  Exported made = format.make(source, figure);
  made.notes << cautionsFor(format.name, source);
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
    for (const FurtherFigure& further : furtherFigures(source)) {
      if (std::ranges::count(report.pictures(), further.key, &Picture::key) > 0) continue;
      files.push_back(
          {"figures/" + further.key + '.' + format.name, format.name,
           [key = further.key, &format](const Source& own) { return format.make(own, key); }});
    }
  }
  if (!hidesOtherVariants(source)) planOtherBills(files, source);
  // All are made before any is written, so that a failure in making one changes nothing.
  makeAll(files, source, progress);
  // Once is enough for the whole set.
  files.front().made.notes << cautionsFor(files.front().format, source);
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
