#include "views/results/purchasing/finding_results.h"

#include <algorithm>
#include <map>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {

QString severityTitle(Severity severity) {
  switch (severity) {
    case Severity::Error:
      return Tr::tr("Error");
    case Severity::Warning:
      return Tr::tr("Warning");
    case Severity::Note:
      return Tr::tr("Note");
  }
  return {};
}

Tone toneOf(Severity severity) {
  switch (severity) {
    case Severity::Error:
      return Tone::Bad;
    case Severity::Warning:
      return Tone::Warning;
    case Severity::Note:
      return Tone::Plain;
  }
  return Tone::Plain;
}

QString waiverText(const Finding& finding) {
  return Tr::tr("Waived: %1").arg(finding.waivedBecause);
}

Table findingTable(const Findings& findings, int mostOfAKind) {
  const bool areAllWaived = !findings.empty() && std::ranges::all_of(findings, &Finding::isWaived);
  Table table{.columns = {Tr::tr("Severity"), Tr::tr("Finding"),
                          areAllWaived ? Tr::tr("Why it was waived") : Tr::tr("What it means")}};
  std::map<const FindingKind*, int> seen;
  for (int index = 0; index < countOf(findings); ++index) {
    const Finding& finding = findings[index];
    const Cell severity(Value::term(finding.severity(), severityTitle),
                        finding.isWaived() ? Tone::Muted : toneOf(finding.severity()));
    const int earlier = seen[finding.kind]++;
    if (earlier < mostOfAKind) {
      const QString words = areAllWaived         ? finding.waivedBecause
                            : finding.isWaived() ? waiverText(finding)
                                                 : finding.detail();
      table.add({severity, {finding.title(), Tone::Plain, finding.message()}, words}, index);
    } else if (earlier == mostOfAKind) {
      const auto others = std::ranges::count(findings, finding.kind, &Finding::kind) - mostOfAKind;
      table.add({severity, Tr::tr("Others of this kind: %1").arg(formatCount(others))});
    }
  }
  return table;
}

Table findingListing(const Findings& findings) {
  Table table{
      .columns = {Column({}, "severity"), Column({}, "code"), Column({}, "message"),
                  Column::field("subject"), Column::field("fix"), Column::field("accepted")},
      .key = "findings"};
  for (const Finding& finding : findings) {
    const QString afterword = finding.isWaived() ? waiverText(finding)
                              : finding.fix      ? Tr::tr("Fix: %1.").arg(finding.fixLabel())
                                                 : QString();
    table.add({nameOf(finding.severity()), finding.code(),
               Value(finding.message()).shownAs((finding.message() + ' ' + afterword).trimmed()),
               finding.subject.text, finding.fix ? Value(finding.fixLabel()) : Value(),
               finding.isWaived() ? Value(finding.waivedBecause) : Value()});
  }
  return table;
}

}  // namespace weft
