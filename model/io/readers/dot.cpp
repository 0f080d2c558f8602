#include <set>

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/dot_lexer.h"
#include "model/io/readers/readers.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

class DotParser {
 public:
  DotParser(const QString& text, const QString& origin)
      : plan_{origin, "dot"}, index_(plan_), lexer_(text, origin), token_(lexer_.next()) {}

  CablePlan parse() {
    isStrict_ = token_.isKeyword(u"strict");
    if (isStrict_) advance();
    advance();
    if (token_.isName()) name();
    block({}, 0);
    if (token_.kind != 0) {
      plan_.remark(RemarkKind::Skipped, "after-graph", token_.line,
                   Tr::tr("What follows the first graph is not read."));
    }
    return std::move(plan_);
  }

 private:
  using Attributes = QMap<QString, QString>;
  using Ends = std::vector<CableEnd>;
  struct Defaults {
    Attributes node;
    Attributes edge;
  };

  DotToken advance() { return std::exchange(token_, lexer_.next()); }
  bool accept(char16_t kind) {
    if (token_.kind != kind) return false;
    advance();
    return true;
  }
  [[noreturn]] void failExpecting(const QString& what) const {
    failAtLine(plan_.origin, token_.line,
               token_.kind == 0 ? Tr::tr("the file ends where %1 should follow.").arg(what)
                                : Tr::tr("expected %1, not “%2”.").arg(what, excerpt(token_.text)));
  }

  QString name() {
    QString text;
    do {
      if (!token_.isName()) failExpecting(Tr::tr("a name"));
      text += advance().text;
    } while (accept(u'+'));
    return text.trimmed();
  }

  Attributes attributes(Attributes all) {
    static const QStringList wanted{"role",  "function",  "group",    "model",   "network",
                                    "speed", "bandwidth", "tailport", "headport"};
    while (accept(u'[')) {
      while (!accept(u']')) {
        const QString key = name().toLower();
        const QString value = accept(u'=') ? name() : QString();
        if (wanted.contains(key)) all.insert(key, value);
        if (!accept(u',')) accept(u';');
      }
    }
    return all;
  }

  void describe(int device, const Attributes& all) {
    for (const auto& [key, value] : all.asKeyValueRange())
      describeDevice(plan_, plan_.devices[device], key, value);
  }

  /// Gives the nodes inside, since a subgraph may be one end of an edge.
  Ends block(Defaults defaults, int depth) {
    if (depth > limit::fileNesting) {
      failAtLine(plan_.origin, token_.line,
                 Tr::tr("nested deeper than the limit of %1.").arg(limit::fileNesting));
    }
    if (!accept(u'{')) failExpecting("“{”");
    Ends inside;
    QSet<int> seen;
    while (!accept(u'}')) {
      if (token_.kind == 0) failExpecting("“}”");
      if (accept(u';') || accept(u',')) continue;
      for (const CableEnd& end : statement(defaults, depth)) {
        if (depth == 0 || seen.contains(end.device)) continue;
        seen.insert(end.device);
        inside.push_back(end);
      }
    }
    return inside;
  }

  /// A node or a subgraph; nothing for "key = value".
  Ends operand(const Defaults& defaults, int depth) {
    if (token_.isKeyword(u"subgraph") || token_.kind == u'{') {
      if (accept(u'w') && token_.isName()) name();
      return block(defaults, depth + 1);
    }
    const int line = token_.line;
    const QString node = name();
    if (accept(u'=')) {
      name();
      return {};
    }
    const bool isNew = index_.find(node) < 0;
    CableEnd end{index_.add(node, node, line)};
    if (isNew) describe(end.device, defaults.node);
    if (accept(u':')) end.port = name();
    if (accept(u':')) name();  // a compass point
    return {end};
  }

  Ends statement(Defaults& defaults, int depth) {
    if (token_.isKeyword(u"node") || token_.isKeyword(u"edge") || token_.isKeyword(u"graph")) {
      const DotToken keyword = advance();
      Attributes ignored;
      Attributes& changed = keyword.isKeyword(u"node")   ? defaults.node
                            : keyword.isKeyword(u"edge") ? defaults.edge
                                                         : ignored;
      changed = attributes(changed);
      return {};
    }
    const int line = token_.line;
    std::vector<Ends> chain{operand(defaults, depth)};
    while (accept(u'-')) chain.push_back(operand(defaults, depth));
    const Attributes all = attributes(chain.size() > 1 ? defaults.edge : Attributes());
    Ends mentioned;
    for (int i = 0; i < countOf(chain); ++i) {
      if (i > 0) join(chain[i - 1], chain[i], all, line);
      mentioned.insert(mentioned.end(), chain[i].begin(), chain[i].end());
    }
    if (chain.size() == 1 && mentioned.size() == 1) describe(mentioned[0].device, all);
    return mentioned;
  }

  void join(const Ends& tails, const Ends& heads, const Attributes& all, int line) {
    asked_ += static_cast<qint64>(tails.size() * heads.size());
    if (asked_ > limit::importedCables) {
      failAtLine(
          plan_.origin, line,
          Tr::tr("more than the limit of %1 links.").arg(formatCount(limit::importedCables)));
    }
    PlanCable cable{.line = line};
    for (const auto& [key, value] : all.asKeyValueRange()) describeCable(plan_, cable, key, value);
    for (const CableEnd& tail : tails) {
      for (const CableEnd& head : heads) {
        cable.lower = {tail.device, tail.port.isEmpty() ? all.value("tailport") : tail.port};
        cable.upper = {head.device, head.port.isEmpty() ? all.value("headport") : head.port};
        const bool repeats = isStrict_ && cable.lower.port.isEmpty() &&
                             !joined_.insert(std::minmax(tail.device, head.device)).second;
        if (!repeats) plan_.cables.push_back(cable);
      }
    }
  }

  CablePlan plan_;
  DeviceIndex index_;
  DotLexer lexer_;
  DotToken token_;
  bool isStrict_ = false;
  std::set<std::pair<int, int>> joined_;
  qint64 asked_ = 0;
};

}  // namespace

bool looksLikeDot(const QString& text) {
  try {
    DotLexer lexer(text, {});
    DotToken token = lexer.next();
    if (token.isKeyword(u"strict")) token = lexer.next();
    if (!token.isKeyword(u"graph") && !token.isKeyword(u"digraph")) return false;
    return lexer.next().kind == u'{' || lexer.next().kind == u'{';
  } catch (const InputError&) {
    return false;
  }
}

CablePlan readDot(const QString& text, const QString& origin) {
  return DotParser(text, origin).parse();
}

}  // namespace weft
