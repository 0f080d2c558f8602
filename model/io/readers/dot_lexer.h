#pragma once

#include <QString>

namespace weft {

struct DotToken {
  /// 'w' for a bare word, '"' for a string, '-' for an edge, 0 at the end, or else the sign itself.
  char16_t kind = 0;
  QString text;
  int line = 1;

  [[nodiscard]] bool isName() const { return kind == u'w' || kind == u'"'; }
  [[nodiscard]] bool isKeyword(QStringView word) const {
    return kind == u'w' && text.compare(word, Qt::CaseInsensitive) == 0;
  }
};

/// The tokens of Graphviz's DOT language. Boost.Graph's reader is not used because it gives
/// neither ports nor line numbers; the tests compare with it.
class DotLexer {
 public:
  DotLexer(QStringView text, QString origin) : rest_(text), origin_(std::move(origin)) {}
  /// Throws InputError.
  DotToken next();

 private:
  QStringView take(qsizetype length);
  void skipBlanks();
  QString quotedString();
  QString htmlString();

  QStringView rest_;
  QString origin_;
  int line_ = 1;
};

}  // namespace weft
