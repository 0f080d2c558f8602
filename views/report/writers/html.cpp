#include <QLocale>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

constexpr const char* htmlStyle = R"(
body{font:15px/1.55 Inter,"Segoe UI",Arial,sans-serif;color:#1b2230;max-width:860px;margin:0 auto;padding:32px 24px 64px;overflow-wrap:break-word}
header{background:#25324a;color:#fff;padding:56px 44px 40px;border-bottom:6px solid #2b5fd9;margin-top:24px}
header p{color:#c9d5ee;margin:0}h1{font-size:36px;line-height:1.2;margin:10px 0 14px}
dl{display:flex;flex-wrap:wrap;gap:16px 56px;margin:44px 0 0}dt{color:#c9d5ee;font-size:13px}dd{margin:0;font-weight:600}
h2{font-size:24px;margin:52px 0 14px;padding-bottom:8px;border-bottom:2px solid #2b5fd9;break-after:avoid}
h3{font-size:17px;margin:28px 0 8px;break-after:avoid}p,li,td,dd{white-space:pre-line}
nav a{display:block;padding:6px 0;color:#2b5fd9;text-decoration:none;border-bottom:1px solid #dfe3ea}
.aside,figcaption{color:#626d80;font-size:13px}.warning{color:#b9261c;font-weight:600}
.callout{background:#e7edfc;border-left:4px solid #2b5fd9;padding:14px 18px}.callout b{display:block;color:#2b5fd9}
.figures{display:grid;grid-template-columns:repeat(auto-fit,minmax(220px,1fr));gap:10px;margin:18px 0}
.figures div{background:#f4f5f7;border-radius:8px;padding:12px 16px;color:#626d80;font-size:13px}
.figures b{display:block;font-size:24px;color:#1b2230}
.scroll{overflow-x:auto;margin:14px 0}table{border-collapse:collapse;width:100%;font-size:13px;font-variant-numeric:tabular-nums}
th,td{padding:6px 8px;text-align:left;vertical-align:top;border-bottom:1px solid #dfe3ea}
th{background:#25324a;color:#fff}.r{text-align:right}tr,figure{break-inside:avoid}
.group td{background:#e7edfc;font-weight:600}.total td{background:#f4f5f7;font-weight:600}
figure{margin:20px 0}svg{width:100%;height:auto}
@media print{body{padding:0;font-size:10pt;print-color-adjust:exact}nav{break-after:page}.scroll{overflow:visible}}
)";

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
  for (const KeyFigure& figure : row.figures)
    html +=
        "<div>" + escaped(figure.title) + tag("b", figure.figure) + escaped(figure.note) + "</div>";
  return html + "</div>";
}

QString htmlItem(const Table& table) {
  const auto cells = [&](const QString& name, const QStringList& texts) {
    QString html;
    for (int column = 0; column < countOf(table.header); ++column)
      html += tag(name, texts.value(column), table.isRightAligned(column) ? "r" : "");
    return html;
  };
  QString html = "<div class=\"scroll\"><table><thead><tr>" + cells("th", table.header) +
                 "</tr></thead><tbody>\n";
  for (const Table::Row& row : table.rows) {
    if (row.kind == Table::RowKind::Group) {
      html += QString(R"(<tr class="group"><td colspan="%1">)").arg(table.header.size()) +
              escaped(row.cells.value(0)) + "</td>";
    } else {
      html += (row.kind == Table::RowKind::Total ? "<tr class=\"total\">" : "<tr>") +
              cells("td", row.cells);
    }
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
  QString html = "<!DOCTYPE html>\n<html lang=\"" + QLocale().bcp47Name() +
                 "\"><head><meta charset=\"utf-8\">\n"
                 "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n" +
                 tag("title", report.cover.kind + ": " + report.cover.title) + "\n<style>" +
                 htmlStyle + "@page{size:" + nameOf(report.paper) +
                 ";margin:18mm}</style></head><body>\n" + htmlCover(report.cover) + "<nav>" +
                 tag("h2", Tr::tr("Contents"));
  for (const Section& section : report.sections)
    html += "<a href=\"#" + section.name + "\">" + escaped(section.title) + "</a>\n";
  html += "</nav>\n";
  for (const Section& section : report.sections) {
    html += "<section id=\"" + section.name + "\">" + tag("h2", section.title) + '\n';
    for (const Item& item : section.items)
      html += std::visit([](const auto& one) { return htmlItem(one); }, item) + '\n';
    html += "</section>\n";
  }
  return (html + "</body></html>\n").toUtf8();
}

}  // namespace weft::report
