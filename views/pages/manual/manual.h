#pragma once

#include <vector>

#include <QStringList>
#include <QUrl>

/// The files of docs/, which are built into the program. A place in them is an address such as
/// "qrc:/docs/window.md#saving".
namespace weft {

struct ManualEntry {
  QString title;
  QUrl place;  ///< empty for the heading of a part
  QString excerpt;
};

QStringList manualFiles();
QUrl manualPlace(const QString& file);
QUrl manualStart();
/// Empty for a place outside the manual.
QString manualText(const QUrl& place);
/// The fragment that leads to a heading, by GitHub's rule.
QString anchorOfHeading(const QString& heading);

/// The pages in the order and under the headings that the first page links them, then the rest.
std::vector<ManualEntry> manualContents();
/// The sections that hold every word, those with the words in their heading first.
std::vector<ManualEntry> searchManual(const QString& query);

}  // namespace weft
