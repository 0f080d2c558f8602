#pragma once

#include "model/core/settings/report_settings.h"
#include "views/results/section.h"

/// What a report says, apart from any file format. All text is plain: the writers escape it.
namespace weft::report {

inline constexpr double contentWidth = 660;

/// An Item as paper takes it: charts are drawn, and what is only for programs is gone.
using PaperItem = std::variant<Heading, Paragraph, Callout, Bullets, Cards, Table, Picture>;

struct Chapter {
  QString key;
  QString title;  ///< with its number
  std::vector<PaperItem> items;
  bool hasOwnPage = false;

  /// Leaves out empty tables and charts.
  static Chapter of(const Section& section);
};

struct Cover {
  QString kind;  ///< as in "Design report"
  QString title;
  QString subtitle;
  std::vector<std::pair<QString, QString>> facts;  ///< customer, author, date
  QString author;
  QString warning;  ///< on every page of the internal copy
  QByteArray logoPng;
  QSizeF logoSize;
};

struct Report {
  Cover cover;
  Paper paper = Paper::A4;
  std::vector<Chapter> chapters;
  bool hasCoverPage = true;  ///< with the contents; without it, the title heads the first page

  [[nodiscard]] std::vector<const Picture*> pictures() const {
    std::vector<const Picture*> all;
    for (const Chapter& chapter : chapters) {
      for (const PaperItem& item : chapter.items) {
        if (const auto* picture = std::get_if<Picture>(&item)) all.push_back(picture);
      }
    }
    return all;
  }
};

}  // namespace weft::report
