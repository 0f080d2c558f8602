#include "views/report/pptx/chart_part.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "model/io/writers/workbook.h"
#include "views/report/pptx/drawing_ml.h"
#include "views/report/writers/open_xml.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

constexpr double chartTextSize = 15;

/// As its sheet holds it: a row for each category, and a column for each series.
struct ChartSheet {
  struct Values {
    QString name;
    std::vector<double> numbers;
    std::vector<Hue> hues;  ///< one for all, or one for each
  };

  QStringList categories;
  std::vector<Values> series;
  Value largest;
  bool isStacked = false;
};

ChartSheet sheetOf(const SlideChart& chart) {
  ChartSheet sheet{.isStacked = chart.stacks.size() > 1 || !chart.stacks.front().title.isEmpty()};
  for (int row = 0; row < countOf(chart.stacks); ++row) {
    if (sheet.isStacked) sheet.categories << chart.stacks[row].title.simplified();
    for (const Bar& bar : chart.stacks[row].parts) {
      if (bar.value.number() > sheet.largest.number()) sheet.largest = bar.value;
      const QString name = (sheet.isStacked ? bar.title : chart.title).simplified();
      auto values = std::ranges::find(sheet.series, name, &ChartSheet::Values::name);
      if (values == sheet.series.end()) values = sheet.series.insert(values, {.name = name});
      if (sheet.isStacked) {
        values->numbers.resize(chart.stacks.size());
        values->numbers[row] = bar.value.number().value_or(0);
        values->hues = {bar.hue};
      } else {
        sheet.categories << bar.title.simplified();
        values->numbers.push_back(bar.value.number().value_or(0));
        values->hues.push_back(bar.hue);
      }
    }
  }
  return sheet;
}

/// `digits` between the words that stand around `power` in the value's unit, as in "$"0" M".
QString patternLike(const Value& value, double power, const QString& digits) {
  QString text = Value::in(value.unit(), power, value.currency()).text();
  const auto isDigit = [](QChar letter) { return letter.isDigit(); };
  const qsizetype first = std::ranges::find_if(text, isDigit) - text.begin();
  const qsizetype last = text.rend() - std::find_if(text.rbegin(), text.rend(), isDigit);
  const auto quoted = [](const QString& words) {
    return words.isEmpty() ? words : '"' + words + '"';
  };
  return quoted(text.left(first)) + digits + quoted(text.mid(last));
}

/// The sheet keeps whole amounts, and a label scales them: each comma divides by a thousand.
QString labelPattern(const Value& largest, bool isAxis) {
  if (largest.unit() == Unit::Share) return isAxis ? "0%" : "0.0%";
  if (largest.unit() == Unit::Time)
    return patternLike(largest, 1, largest.number() < 1 ? "0.000" : "0.00");
  if (largest.unit() != Unit::Money) return "#,##0";
  const double most = largest.number().value_or(0);
  if (writesChinese()) {
    // It counts in myriads, so the point is a letter among the digits of thousands or millions.
    if (most >= 1e8) return patternLike(largest, 1e8, R"(0\.00,,)");
    return most >= 1e4 ? patternLike(largest, 1e4, R"(0\.0,)") : patternLike(largest, 1, "#,##0");
  }
  const int groups = std::clamp(static_cast<int>(std::log10(std::max(1.0, most)) / 3), 0, 3);
  const double power = std::pow(1000, groups);
  if (groups == 0) return patternLike(largest, 1, "#,##0");
  const int decimals = isAxis ? (most / power < 10 ? 1 : 0) : (most / power < 100 ? 2 : 1);
  const QString digits = decimals > 0 ? "#,##0." + QString(decimals, '0') : QString("#,##0");
  return patternLike(largest, power, digits + QString(groups, ','));
}

QString numberFormatXml(const QString& pattern) {
  return "<c:numFmt formatCode=\"" + escaped(pattern) + R"(" sourceLinked="0"/>)";
}

QString chartTextXml(Colour colour, const QString& language) {
  return "<c:txPr><a:bodyPr/><a:lstStyle/><a:p><a:pPr>" +
         textProperties("a:defRPr", {chartTextSize, colour}) + "</a:pPr><a:endParaRPr lang=\"" +
         language + "\"/></a:p></c:txPr>";
}

/// `kind` is "str" or "num".
QString cellsXml(const QString& kind, const QString& range, const QStringList& texts) {
  QString points;
  for (int i = 0; i < countOf(texts); ++i)
    points += QString(R"(<c:pt idx="%1"><c:v>%2</c:v></c:pt>)")
                  .arg(QString::number(i), escaped(texts[i]));
  return QString(
             R"(<c:%1Ref><c:f>Sheet1!%2</c:f><c:%1Cache>%3<c:ptCount val="%4"/>%5</c:%1Cache></c:%1Ref>)")
      .arg(kind, range, kind == "num" ? "<c:formatCode>General</c:formatCode>" : "",
           QString::number(texts.size()), points);
}

QString seriesXml(const ChartSheet& sheet, int index, const QString& language) {
  const ChartSheet::Values& values = sheet.series[index];
  const QString column(QChar('B' + index));
  const auto rangeOf = [&](const QString& letter) {
    return QString("$%1$2:$%1$%2").arg(letter).arg(sheet.categories.size() + 1);
  };
  const auto look = [](Hue hue) { return "<c:spPr>" + solidFill(ink.of(hue)) + "</c:spPr>"; };
  QString xml = QString(R"(<c:ser><c:idx val="%1"/><c:order val="%1"/><c:tx>)").arg(index) +
                cellsXml("str", '$' + column + "$1", {values.name}) + "</c:tx>" +
                look(values.hues.front()) + R"(<c:invertIfNegative val="0"/>)";
  for (int i = 1; i < countOf(values.hues); ++i) {
    if (values.hues[i] != values.hues.front())
      xml +=
          QString(R"(<c:dPt><c:idx val="%1"/><c:invertIfNegative val="0"/><c:bubble3D val="0"/>)")
              .arg(i) +
          look(values.hues[i]) + "</c:dPt>";
  }
  if (!sheet.isStacked) {
    xml += "<c:dLbls>" + numberFormatXml(labelPattern(sheet.largest, false)) +
           "<c:spPr><a:noFill/></c:spPr>" +
           chartTextXml(ink.text, language).replace("<a:bodyPr/>", R"(<a:bodyPr wrap="none"/>)") +
           R"(<c:dLblPos val="outEnd"/><c:showLegendKey val="0"/><c:showVal val="1"/>)"
           R"(<c:showCatName val="0"/><c:showSerName val="0"/><c:showPercent val="0"/>)"
           R"(<c:showBubbleSize val="0"/></c:dLbls>)";
  }
  QStringList numbers;
  for (const double number : values.numbers) numbers << QString::number(number, 'g', 16);
  return xml + "<c:cat>" + cellsXml("str", rangeOf("A"), sheet.categories) + "</c:cat><c:val>" +
         cellsXml("num", rangeOf(column), numbers) + "</c:val></c:ser>";
}

/// The first category is on top. Bars with labels need no scale.
QString axesXml(const ChartSheet& sheet, const QString& language) {
  const QString faint = "<c:spPr>" + lineXml(Stroke()) + "</c:spPr>";
  const QString ticks =
      R"(<c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="nextTo"/>)";
  return R"(<c:catAx><c:axId val="1001"/><c:scaling><c:orientation val="maxMin"/></c:scaling>)"
         R"(<c:delete val="0"/><c:axPos val="l"/>)" +
         ticks + faint + chartTextXml(ink.text, language) +
         R"(<c:crossAx val="1002"/><c:crosses val="autoZero"/><c:auto val="1"/>)"
         R"(<c:lblAlgn val="ctr"/><c:lblOffset val="100"/><c:noMultiLvlLbl val="0"/></c:catAx>)"
         R"(<c:valAx><c:axId val="1002"/><c:scaling><c:orientation val="minMax"/><c:min val="0"/>)"
         "</c:scaling>" +
         (sheet.isStacked ? R"(<c:delete val="0"/><c:axPos val="b"/><c:majorGridlines>)" + faint +
                                "</c:majorGridlines>"
                          : QString(R"(<c:delete val="1"/><c:axPos val="b"/>)")) +
         numberFormatXml(labelPattern(sheet.largest, true)) + ticks + "<c:spPr>" + lineXml({}) +
         "</c:spPr>" + chartTextXml(ink.muted, language) +
         R"(<c:crossAx val="1001"/><c:crosses val="max"/><c:crossBetween val="between"/></c:valAx>)";
}

QByteArray chartWorkbook(const ChartSheet& sheet) {
  const Unit unit = sheet.largest.unit();
  const NumberFormat format = unit == Unit::Money   ? NumberFormat::Money
                              : unit == Unit::Share ? NumberFormat::Percent
                                                    : NumberFormat::General;
  Workbook book(Settings(), sheet.largest.currency());
  std::vector<WorkbookColumn> columns{{Tr::tr("Item"), 36}};
  for (const ChartSheet::Values& values : sheet.series) columns.push_back({values.name, 24, true});
  book.addSheet("Sheet1", columns);
  for (int row = 0; row < countOf(sheet.categories); ++row) {
    std::vector<WorkbookCell> cells{{sheet.categories[row]}};
    for (const ChartSheet::Values& values : sheet.series)
      cells.push_back({values.numbers[row], format});
    book.addRow(cells);
  }
  return book.finish();
}

}  // namespace

ChartFiles chartFiles(const SlideChart& chart, const QString& language) {
  const ChartSheet sheet = sheetOf(chart);
  QString series;
  for (int i = 0; i < countOf(sheet.series); ++i) series += seriesXml(sheet, i, language);
  const QString bars =
      QString(R"(<c:barChart><c:barDir val="bar"/><c:grouping val="%1"/><c:varyColors val="0"/>%2)"
              R"(<c:gapWidth val="55"/>%3<c:axId val="1001"/><c:axId val="1002"/></c:barChart>)")
          .arg(sheet.isStacked ? "stacked" : "clustered", series,
               sheet.isStacked ? R"(<c:overlap val="100"/>)" : "");
  const QString legend = R"(<c:legend><c:legendPos val="b"/><c:overlay val="0"/>)" +
                         chartTextXml(ink.text, language) + "</c:legend>";
  const QString content =
      R"(<c:date1904 val="0"/><c:roundedCorners val="0"/><c:chart><c:title><c:tx><c:rich>)"
      "<a:bodyPr/><a:lstStyle/>" +
      paragraphXml({chart.title, {17, ink.text, true}, Align::Centre}, language) +
      R"(</c:rich></c:tx><c:overlay val="0"/></c:title><c:autoTitleDeleted val="0"/>)"
      "<c:plotArea><c:layout/>" +
      bars + axesXml(sheet, language) + "<c:spPr><a:noFill/></c:spPr></c:plotArea>" +
      (sheet.isStacked ? legend : QString()) +
      R"(<c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/></c:chart><c:spPr><a:noFill/>)" +
      lineXml({}) +
      R"(</c:spPr><c:externalData r:id="rId1"><c:autoUpdate val="0"/></c:externalData>)";
  return {xmlPart("c:chartSpace",
                  R"(xmlns:c="%1drawingml/2006/chart" xmlns:a="%1drawingml/2006/main" )"
                  R"(xmlns:r="%1officeDocument/2006/relationships")",
                  content),
          chartWorkbook(sheet)};
}

}  // namespace weft::report
