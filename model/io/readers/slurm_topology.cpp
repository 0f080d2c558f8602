#include <QRegularExpression>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/io/readers/name_ranges.h"
#include "model/io/readers/readers.h"
#include "model/io/readers/terminal_text.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

struct SlurmSwitch {
  QHash<QString, QString> values;  ///< by key in lower case
  int line = 0;
  int device = 0;
};

/// Lines may be far longer than a terminal's, and go on after a backslash.
std::vector<SlurmSwitch> listSlurmSwitches(const QString& text, CablePlan& plan) {
  static const QRegularExpression pair(R"re((?<!\S)(\w+)\s*=\s*(?|"([^"]*)"|(?!\w+=)(\S*)))re");
  std::vector<SlurmSwitch> switches;
  QString row;
  int line = 0;
  int start = 1;
  for (const QStringView raw : QStringTokenizer(text, u'\n')) {
    ++line;
    if (row.isEmpty()) start = line;
    row += (raw.contains(u'#') ? raw.left(raw.indexOf(u'#')) : raw).trimmed();
    if (row.endsWith(u'\\')) {
      row.chop(1);
      continue;
    }
    SlurmSwitch one{.line = start};
    for (const QRegularExpressionMatch& match : pair.globalMatch(row)) {
      const QString key = match.captured(1).toLower();
      if (match.captured(2) != u"(null)") one.values[key] = match.captured(2);
      const bool isUsed = key == u"switchname" || key == u"nodes" || key == u"switches";
      (isUsed ? plan.usedKeys : plan.ignoredKeys).insert(match.captured(1));
    }
    if (!one.values.value("switchname").isEmpty()) {
      switches.push_back(std::move(one));
    } else if (!row.isEmpty() && !isPromptLine(raw.left(200).toString())) {
      plan.remark(RemarkKind::Skipped, "unknown-line", start,
                  Tr::tr("“%1” does not describe a switch.").arg(excerpt(row)));
    }
    row.clear();
  }
  return switches;
}

}  // namespace

bool looksLikeSlurmTopology(const QString& text) {
  static const QRegularExpression start(R"(^\s*SwitchName\s*=)",
                                        QRegularExpression::CaseInsensitiveOption);
  return hasTerminalLine(text, [](const QString& row) { return row.contains(start); });
}

CablePlan readSlurmTopology(const QString& text, const QString& origin) {
  CablePlan plan{origin, "slurm"};
  DeviceIndex index(plan);
  std::vector<SlurmSwitch> switches = listSlurmSwitches(text, plan);
  // A node and a switch may have the same name.
  const auto switchKey = [](const QString& name) { return '\n' + name; };
  for (SlurmSwitch& one : switches) {
    const QString name = one.values.value("switchname");
    one.device = index.add(switchKey(name), name, one.line);
    plan.devices[one.device].isServer = false;
  }
  for (const SlurmSwitch& one : switches) {
    // "scontrol show topology" repeats at each level the nodes of the levels below.
    const bool isLeaf = one.values.value("switches").isEmpty();
    const QString list = one.values.value(isLeaf ? "nodes" : "switches");
    const auto children = expandNameRanges(list, limit::portsPerDevice);
    if (!children) {
      failAtLine(origin, one.line,
                 Tr::tr("“%1” is not a list of at most %2 names, such as gpu[01-32].")
                     .arg(excerpt(list), formatCount(limit::portsPerDevice)));
    }
    if (countOf(plan.cables) + children->size() > limit::importedCables) {
      failAtLine(
          origin, one.line,
          Tr::tr("more than the limit of %1 links.").arg(formatCount(limit::importedCables)));
    }
    for (const QString& name : *children) {
      const int child = isLeaf ? index.add(name, name, one.line) : index.find(switchKey(name));
      if (child < 0) {
        failAtLine(origin, one.line,
                   Tr::tr("the switch “%1” has no line of its own.").arg(excerpt(name)));
      }
      if (isLeaf) plan.devices[child].isServer = true;
      plan.cables.push_back({{child}, {one.device}, one.line, {}, Network::Compute});
    }
  }
  plan.remark(RemarkKind::Guessed, "one-link-each", 0,
              Tr::tr("Slurm's file says what hangs off which switch, not by how many cables, and "
                     "one of its switches may stand for several. One link is assumed for each, so "
                     "the bill and the bandwidth are not those of the real cluster."));
  return plan;
}

}  // namespace weft
