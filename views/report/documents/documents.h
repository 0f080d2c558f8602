#pragma once

#include <functional>

#include "views/report/source.h"
#include "views/results/section.h"

namespace weft::report {

struct DocumentFormat {
  QString name;  ///< for --as
  QString fileName;
  const char* title;  ///< untranslated
  /// Throws InputError and Cancelled. Only SVG and PNG look at `figure`, the name of a picture in
  /// the report; empty is the compute network.
  std::function<Exported(const Source&, const QString& figure)> make;

  [[nodiscard]] bool isFolder() const { return fileName.endsWith('/'); }
  [[nodiscard]] QString extension() const { return fileName.section('.', -1); }
};

/// The window's Export menu and `weft-cli export` both list these.
const std::vector<DocumentFormat>& documentFormats();
/// By `name`, or if that is empty by the path's extension. Throws InputError.
const DocumentFormat& documentFormatFor(const QString& path, const QString& name = {});

/// As SVG or PNG, with a margin.
QByteArray pictureFile(const Picture& picture, bool isVector);
/// Without their section in the report, the other variants are not the reader's to know of.
bool hidesOtherVariants(const Source& source);

/// What an export wrote, and what the user should know about it.
struct Delivery {
  struct File {
    QString path;
    QString format;
    std::vector<Rename> renames;
    QStringList notes;
  };
  std::vector<File> files;
  QStringList skipped;  ///< the documents that this design cannot have, with the reason

  /// The notes and renames as lines of text, with at most `mostRenames` for each file.
  [[nodiscard]] QStringList remarks(int mostRenames) const;
};

/// These throw InputError and Cancelled, and then leave every earlier file whole.
Delivery exportDocument(const Source& source, const DocumentFormat& format, const QString& path,
                        const QString& figure = {});
/// Every format, and every figure in a subfolder. `progress` gets the share that is done.
Delivery exportAll(const Source& source, const QString& folder,
                   const std::function<void(double)>& progress = {});

}  // namespace weft::report
