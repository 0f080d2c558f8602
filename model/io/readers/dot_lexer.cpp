#include "model/io/readers/dot_lexer.h"

#include "model/core/tr.h"
#include "model/io/readers/readers.h"

namespace weft {

QStringView DotLexer::take(qsizetype length) {
  const QStringView taken = rest_.left(length);
  for (const QChar c : taken) line_ += c == u'\n' ? 1 : 0;
  rest_ = rest_.mid(taken.size());
  return taken;
}

void DotLexer::skipBlanks() {
  while (!rest_.isEmpty()) {
    if (rest_[0].isSpace()) {
      take(1);
    } else if (rest_[0] == u'#' || (rest_[0] == u'/' && rest_.startsWith(u"//"))) {
      take(rest_.indexOf(u'\n'));
    } else if (rest_[0] == u'/' && rest_.startsWith(u"/*")) {
      const qsizetype end = rest_.indexOf(u"*/", 2);
      if (end < 0) failAtLine(origin_, line_, Tr::tr("a comment is never closed."));
      take(end + 2);
    } else {
      return;
    }
  }
}

QString DotLexer::quotedString() {
  for (qsizetype i = 1; i < rest_.size(); i += rest_[i] == u'\\' ? 2 : 1) {
    if (rest_[i] != u'"') continue;
    QString text = take(i + 1).mid(1, i - 1).toString();
    if (text.contains(u'\\')) text.replace("\\\"", "\"").remove("\\\n");
    return text;
  }
  failAtLine(origin_, line_, Tr::tr("a quotation mark is never closed."));
}

QString DotLexer::htmlString() {
  int depth = 0;
  for (qsizetype i = 0; i < rest_.size(); ++i) {
    depth += rest_[i] == u'<' ? 1 : rest_[i] == u'>' ? -1 : 0;
    if (depth == 0) return take(i + 1).mid(1, i - 1).toString();
  }
  failAtLine(origin_, line_, Tr::tr("a “<” is never closed."));
}

DotToken DotLexer::next() {
  skipBlanks();
  const int line = line_;
  if (rest_.isEmpty()) return {0, {}, line};
  if (rest_[0] == u'"') return {u'"', quotedString(), line};
  if (rest_[0] == u'<') return {u'"', htmlString(), line};
  const auto startsEdge = [&](qsizetype i) {
    return rest_[i] == u'-' && i + 1 < rest_.size() &&
           (rest_[i + 1] == u'-' || rest_[i + 1] == u'>');
  };
  if (startsEdge(0)) return {u'-', take(2).toString(), line};
  // Graphviz wants quotes around "leaf-1" and "Ethernet1/1", which people leave out.
  const auto isInWord = [](QChar c) {
    return c.isLetterOrNumber() || c.unicode() > 127 || c == u'_' || c == u'.' || c == u'-' ||
           c == u'/';
  };
  qsizetype length = 0;
  while (length < rest_.size() && isInWord(rest_[length]) && !startsEdge(length) &&
         !(rest_[length] == u'/' &&
           (rest_.mid(length).startsWith(u"//") || rest_.mid(length).startsWith(u"/*")))) {
    ++length;
  }
  if (length > 0) return {u'w', take(length).toString(), line};
  const QStringView sign = take(1);
  return {sign[0].unicode(), sign.toString(), line};
}

}  // namespace weft
