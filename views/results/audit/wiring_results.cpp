#include "views/results/audit/wiring_results.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

Value lineOfFile(int line) {
  return Value::count(line).shownAs(line > 0 ? QString::number(line) : QString());
}

}  // namespace

Table remarksTable(const std::vector<Remark>& remarks) {
  Table table{.columns = {Column::field("code"),
                          {Tr::tr("Kind"), "kind"},
                          {Tr::tr("Line"), "line"},
                          {Tr::tr("What"), "message"}},
              .key = "warnings"};
  for (const Remark& remark : remarks) {
    table.add({remark.code,
               {Value::term(remark.kind, remarkKindTitle),
                remark.kind == RemarkKind::Fault ? Tone::Bad : Tone::Muted},
               lineOfFile(remark.line),
               {remark.text, Tone::Plain, remark.text}},
              countOf(table.rows));
  }
  return table;
}

QString remarkCountsText(const std::vector<Remark>& remarks) {
  const auto count = [&](RemarkKind kind) {
    return formatCount(std::ranges::count(remarks, kind, &Remark::kind));
  };
  return Tr::tr("Faults: %1 · skipped: %2 · guessed: %3")
      .arg(count(RemarkKind::Fault), count(RemarkKind::Skipped), count(RemarkKind::Guessed));
}

QString planSizeText(const CablePlan& plan) {
  return Tr::tr("%1 devices and %2 links")
      .arg(formatCount(countOf(plan.devices)), formatCount(countOf(plan.cables)));
}

Section planSection(const CablePlan& plan) {
  Section section;
  section.add(remarksTable(plan.remarks));
  section.add(Metrics{field("format", plan.format),
                      field("devices", Value::count(countOf(plan.devices))),
                      field("links", Value::count(countOf(plan.cables)))});
  section.add(Paragraph{planSizeText(plan)});
  return section;
}

Table importedGroupsTable(const Scenario& scenario) {
  Table table{.columns = {Column::field("role"), Column::field("network"), Column({}, "name"),
                          Column({}, "count"), Column({}, "part")},
              .key = "groups"};
  for (const Group& group : scenario.design.groups)
    table.add({nameOf(group.role), nameOf(group.network), group.name, Value::count(group.count),
               scenario.catalog.at(group.part).name()});
  return table;
}

Table differencesTable(std::span<const LinkDifference> differences) {
  Table table{.columns = {{Tr::tr("Change"), "change"},
                          {Tr::tr("Line"), "line"},
                          {Tr::tr("Expected"), "expected"},
                          {Tr::tr("Found"), "found"}},
              .key = "differences"};
  for (const LinkDifference& one : differences)
    table.add(
        {Value::term(one.change, linkChangeTitle), lineOfFile(one.line), one.expected, one.found},
        countOf(table.rows));
  return table;
}

}  // namespace weft
