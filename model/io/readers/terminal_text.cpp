#include "model/io/readers/terminal_text.h"

#include <QRegularExpression>

namespace weft {
namespace {

QString withoutTerminalMarks(QStringView raw) {
  static const QRegularExpression controls(
      R"(\x1b\[[\d;?]*[ -/]*[@-~]|\x1b\][^\a]*\a|[\x00-\x07\x0e-\x1f])");
  static const QRegularExpression pager(R"(^ *-{2,4} ?\(?more[^-]{0,8}-{2,4}(?:[ \x08]*\x08)?)",
                                        QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression stamp(R"(^\[[\w ./-]{0,16}\d\d:\d\d:\d\d[\d .:]*\] ?)");
  QString row = raw.left(2000).toString();
  if (std::ranges::any_of(std::as_const(row), [](QChar c) { return c < u' ' && c != u'\t'; }))
    row.remove(controls);
  if (row.contains(u"--")) row.remove(pager);
  if (row.startsWith(u'[')) row.remove(stamp);
  // Mail programs and word processors curl the quotes and lengthen the dashes.
  row.replace(u'–', u'-').replace(u'—', u'-');
  return row.replace(u'“', u'"').replace(u'”', u'"').replace(u'‘', u'\'').replace(u'’', u'\'');
}

}  // namespace

void forEachTerminalLine(QStringView text, const std::function<void(const QString&, int)>& visit) {
  int line = 0;
  for (const QStringView raw : QStringTokenizer(text, u'\n')) {
    ++line;
    if (raw.trimmed().isEmpty()) continue;
    const QString row = withoutTerminalMarks(raw);
    if (!QStringView(row).trimmed().isEmpty()) visit(row, line);
  }
}

bool hasTerminalLine(QStringView text, const std::function<bool(const QString&)>& test) {
  bool isFound = false;
  forEachTerminalLine(text.left(1 << 16),
                      [&](const QString& row, int /*line*/) { isFound = isFound || test(row); });
  return isFound;
}

QString hostInPrompt(const QString& row) {
  static const QRegularExpression form(
      R"(^\s*(?|(?:\([\w.-]+\) )?\[?[\w.-]+@(\w[\w.-]*)(?:[: ][^#$>]*)?\]?[#$>%])"
      R"(|<(\w[\w.-]*)>|\[[~*]?([A-Za-z][\w.-]*)\] ?(?:dis|$))"
      R"(|(?:[AB]:|RP/[\w/]+:)?([A-Za-z][\w.-]*)(?: \[[\w: -]+\] )?(?:\([\w/-]+\) ?)?[#>]))");
  return form.match(row).captured(1);
}

bool isPromptLine(const QString& row) {
  return row.startsWith(u"$ ") || !hostInPrompt(row).isEmpty();
}

}  // namespace weft
