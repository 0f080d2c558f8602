#pragma once

#include "model/core/settings/settings.h"

namespace weft {

enum class Paper { A4, Letter };
constexpr auto enumNames(Paper /*unused*/) {
  return std::array{"a4", "letter"};
}

enum class ReportLanguage { English, Chinese };
constexpr auto enumNames(ReportLanguage /*unused*/) {
  return std::array{"en", "zh"};
}

/// A section of the design report.
enum class ReportPart {
  Summary,
  Requirements,
  Networks,
  Racks,
  Addresses,
  Training,
  Serving,
  Transport,
  Acceptance,
  Comparison,
  Bom,
  Growth,
  FindingList,
  Assumptions
};
constexpr auto enumNames(ReportPart /*unused*/) {
  return std::array{"summary",  "requirements", "networks",  "racks",      "addresses",
                    "training", "serving",      "transport", "acceptance", "comparison",
                    "bom",      "growth",       "findings",  "assumptions"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<QString> author({
    .key = "author",
    .topic = SettingTopic::Report,
    .label = QT_TRANSLATE_NOOP("Weft", "Author"),
    .help = QT_TRANSLATE_NOOP("Weft", "The person or firm on the report's cover."),
});

inline const Setting<QString> reportDate({
    .key = "report-date",
    .topic = SettingTopic::Report,
    .label = QT_TRANSLATE_NOOP("Weft", "Date"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The date on the cover, as it should read. By default it is the day of the export."),
});

inline const Setting<QString> recommendation({
    .key = "recommendation",
    .topic = SettingTopic::Report,
    .label = QT_TRANSLATE_NOOP("Weft", "Recommendation"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Your own words, in place of the recommendation that Weft draws from the figures."),
});

inline const Setting<ReportLanguage> reportLanguage({
    .key = "report-language",
    .topic = SettingTopic::Report,
    .label = QT_TRANSLATE_NOOP("Weft", "Language of documents"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The language of reports, quotes, slides and workbooks. By default it is the window's."),
});

inline const Setting<Paper> paper({
    .key = "paper",
    .topic = SettingTopic::Report,
    .label = QT_TRANSLATE_NOOP("Weft", "Paper"),
    .help = QT_TRANSLATE_NOOP("Weft", "The page size of reports and workbooks."),
    .fallback = "a4",
});

inline const Setting<std::vector<ReportPart>> leaveOut({
    .key = "leave-out",
    .topic = SettingTopic::Report,
    .label = QT_TRANSLATE_NOOP("Weft", "Sections left out"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The report's sections to leave out, with commas between, as in bom,findings."),
    .isStoredUnchecked = true,
});

}  // namespace weft::setting
