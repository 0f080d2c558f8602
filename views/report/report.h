#pragma once

#include "views/report/source.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// A section of the design report. One that has nothing to say is left out.
struct SectionSpec {
  ReportPart part;
  const char* title;  ///< untranslated
  int position;       ///< sections are in this order
  void (*write)(const Source&, Section&);
  bool hasOwnPage = false;
};

/// A file in views/report/sections defines one of these, as a constant, and so joins the report.
struct ReportSection {
  explicit ReportSection(SectionSpec spec);
  static const std::vector<SectionSpec>& all();
};

bool leavesOut(const Settings& settings, ReportPart part);

/// Throws NotApplicable for a design without any.
void requireDevices(const Source& source);

Cover coverOf(const Source& source, const QString& kind);
/// Throws InputError and Cancelled.
Report buildReport(const Source& source);

inline constexpr const char* firstFigure = "compute";
/// An empty name is `firstFigure`. Throws InputError, which lists the report's figures.
const Picture& pictureNamed(const Report& report, const QString& name);
/// With a white margin, so that it can stand on any slide.
Drawing framed(const Picture& picture);

}  // namespace weft::report
