#pragma once

#include "views/report/content.h"
#include "views/report/source.h"

namespace weft::report {

/// A section of the design report. One that adds nothing to its chapter is left out.
struct SectionSpec {
  const char* name;   ///< for the setting leave-out
  const char* title;  ///< untranslated
  int position;       ///< sections are in this order
  void (*write)(const Source&, Chapter&);
  bool hasOwnPage = false;
};

/// A file in views/report/sections defines one of these, as a constant, and so joins the report.
struct ReportSection {
  explicit ReportSection(SectionSpec spec);
  static const std::vector<SectionSpec>& all();
};

/// The names in the setting leave-out, whether or not there are such sections.
QStringList sectionsLeftOut(const Settings& settings);

Cover coverOf(const Source& source, const QString& kind);
/// Throws InputError and Cancelled.
Report buildReport(const Source& source);

}  // namespace weft::report
