#pragma once

#include "model/core/settings/report_settings.h"
#include "views/results/section.h"

/// What a report says, apart from any file format. All text is plain: the writers escape it.
namespace weft::report {

inline constexpr double contentWidth = 660;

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
  std::vector<Section> sections;

  [[nodiscard]] std::vector<const Picture*> pictures() const {
    std::vector<const Picture*> all;
    for (const Section& section : sections) {
      for (const Item& item : section.items) {
        if (const auto* picture = std::get_if<Picture>(&item)) all.push_back(picture);
      }
    }
    return all;
  }
};

}  // namespace weft::report
