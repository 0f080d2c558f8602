#include <QLocale>

#include "model/core/integers.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

constexpr const char* htmlStyle = R"(
body{font:15px/1.55 Inter,"Segoe UI",Arial,sans-serif;color:var(--text);max-width:860px;margin:0 auto;padding:32px 24px 64px;overflow-wrap:break-word}
header{background:var(--navy);color:#fff;padding:56px 44px 40px;border-bottom:6px solid var(--accent);margin-top:24px}
header p{color:var(--pale);margin:0}h1{font-size:36px;line-height:1.2;margin:10px 0 14px}
dl{display:flex;flex-wrap:wrap;gap:16px 56px;margin:44px 0 0}dt{color:var(--pale);font-size:13px}dd{margin:0;font-weight:600}
h2{font-size:24px;margin:52px 0 14px;padding-bottom:8px;border-bottom:2px solid var(--accent);break-after:avoid}
h3{font-size:17px;margin:28px 0 8px;break-after:avoid}p,li,td,dd{white-space:pre-line}
nav a{display:block;padding:6px 0;color:var(--accent);text-decoration:none;border-bottom:1px solid var(--border)}
.aside,figcaption{color:var(--muted);font-size:13px}.warning{color:var(--bad);font-weight:600}
.callout{background:var(--wash);border-left:4px solid var(--accent);padding:14px 18px}.callout b{display:block;color:var(--accent)}
.figures{display:grid;grid-template-columns:repeat(auto-fit,minmax(220px,1fr));gap:10px;margin:18px 0}
.figures div{background:var(--inset);border-radius:8px;padding:12px 16px;color:var(--muted);font-size:13px}
.figures b{display:block;font-size:24px;color:var(--text)}
.scroll{overflow-x:auto;margin:14px 0}table{border-collapse:collapse;width:100%;font-size:13px;font-variant-numeric:tabular-nums}
th,td{padding:6px 8px;text-align:left;vertical-align:top;border-bottom:1px solid var(--border)}
th{background:var(--navy);color:#fff}.r{text-align:right}tr,figure{break-inside:avoid}
.group td{background:var(--wash);font-weight:600}.total td{background:var(--inset);font-weight:600}
figure{margin:20px 0}svg{width:100%;height:auto}
@media print{body{padding:0;font-size:10pt;print-color-adjust:exact}nav{break-after:page}.scroll{overflow:visible}}
)";

QString htmlColours() {
  const std::initializer_list<std::pair<const char*, Colour>> colours{
      {"text", ink.text},   {"navy", ink.spine},      {"accent", ink.accent},
      {"pale", paleOnNavy}, {"border", ink.border},   {"muted", ink.muted},
      {"bad", ink.bad},     {"wash", ink.accentWash}, {"inset", ink.inset}};
  QString css = ":root{";
  for (const auto& [name, colour] : colours)
    css += QString("--%1:%2;").arg(name, colourName(colour));
  return css + '}';
}

QString tag(const QString& name, const QString& text, const QString& style = {}) {
  return '<' + name + (style.isEmpty() ? "" : " class=\"" + style + '"') + '>' + escaped(text) +
         "</" + name + '>';
}

QString htmlItem(const Heading& heading) {
  return tag("h3", heading.text);
}

QString htmlItem(const Paragraph& paragraph) {
  return tag("p", paragraph.text, paragraph.isAside ? "aside" : "");
}

QString htmlItem(const Callout& callout) {
  return "<p class=\"callout\">" + tag("b", callout.title) + escaped(callout.text) + "</p>";
}

QString htmlItem(const Bullets& bullets) {
  QString html = "<ul>";
  for (const QString& item : bullets.items) html += tag("li", item);
  return html + "</ul>";
}

QString htmlItem(const Cards& row) {
  QString html = "<div class=\"figures\">";
  for (const Metric& figure : row.metrics)
    html +=
        "<div>" + escaped(figure.title) + tag("b", figure.text()) + escaped(figure.note) + "</div>";
  return html + "</div>";
}

QString htmlItem(const Table& table) {
  const auto cells = [&](const QString& name, const QStringList& texts) {
    QString html;
    for (int column = 0; column < countOf(table.columns); ++column)
      html += tag(name, texts.value(column), table.holdsNumbers(column) ? "r" : "");
    return html;
  };
  QString html = "<div class=\"scroll\"><table>";
  if (table.hasHeadings()) html += "<thead><tr>" + cells("th", table.headings()) + "</tr></thead>";
  html += "<tbody>\n";
  for (const Table::Row& row : table.rows) {
    html += row.kind == Table::RowKind::Group   ? "<tr class=\"group\">"
            : row.kind == Table::RowKind::Total ? "<tr class=\"total\">"
                                                : "<tr>";
    html += row.spans() ? QString(R"(<td colspan="%1">)").arg(table.columns.size()) +
                              escaped(row.text(0)) + "</td>"
                        : cells("td", row.texts());
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>";
}

QString htmlItem(const Picture& picture) {
  return "<figure>" + svgOf(picture.drawing, picture.caption) + tag("figcaption", picture.caption) +
         "</figure>";
}

QString htmlCover(const Cover& cover) {
  QString html;
  if (!cover.logoPng.isEmpty()) {
    html += QString(R"(<img alt="" width="%1" src="data:image/png;base64,%2">)")
                .arg(QString::number(qRound(cover.logoSize.width())), cover.logoPng.toBase64());
  }
  if (!cover.warning.isEmpty()) html += tag("p", cover.warning, "warning");
  html += "<header>" + tag("p", cover.kind) + tag("h1", cover.title) + tag("p", cover.subtitle) +
          "<dl>";
  for (const auto& [label, value] : cover.facts)
    html += "<div>" + tag("dt", label) + tag("dd", value) + "</div>";
  return html + "</dl></header>\n";
}

}  // namespace

QByteArray htmlOf(const Report& report) {
  QString html = "<!DOCTYPE html>\n<html lang=\"" + textLocale().bcp47Name() +
                 "\"><head><meta charset=\"utf-8\">\n"
                 "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n" +
                 tag("title", report.cover.kind + ": " + report.cover.title) + "\n<style>" +
                 htmlColours() + htmlStyle + "@page{size:" + nameOf(report.paper) +
                 ";margin:18mm}</style></head><body>\n" + htmlCover(report.cover) + "<nav>" +
                 tag("h2", Tr::tr("Contents"));
  for (const Chapter& chapter : report.chapters)
    html += "<a href=\"#" + chapter.key + "\">" + escaped(chapter.title) + "</a>\n";
  html += "</nav>\n";
  for (const Chapter& chapter : report.chapters) {
    html += "<section id=\"" + chapter.key + "\">" + tag("h2", chapter.title) + '\n';
    for (const PaperItem& item : chapter.items)
      html += std::visit([](const auto& one) { return htmlItem(one); }, item) + '\n';
    html += "</section>\n";
  }
  return (html + "</body></html>\n").toUtf8();
}

}  // namespace weft::report
