#pragma once

#include "views/report/writers/report_content.h"
#include "views/report/writers/zip_archive.h"

namespace weft::report {

/// Everything in a Word file but its body: styles, footer, pictures and the lists of its parts.
class DocxPackage {
 public:
  /// Returns the id that the body refers to it by.
  QString addMedia(const QByteArray& content, const QString& extension);
  [[nodiscard]] QByteArray finish(const QString& body, const Report& report) const;

 private:
  std::vector<ZipEntry> media_;
  QString mediaRelations_;
};

/// Word's unit of length, a twentieth of a point.
QString twips(double pixels);
QString docxRun(const QString& text);
QString docxField(const QString& instruction, const QString& shown);
/// `runs` and `extra` are XML.
QString docxParagraph(const QString& style, const QString& runs, const QString& extra = {});

}  // namespace weft::report
