#include "model/core/typed_numbers.h"

#include <optional>

#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/language.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Digits of any script become ASCII, and so does each sign that has several forms.
QString withAsciiSigns(const QString& text) {
  QString ascii;
  for (const char32_t code : text.normalized(QString::NormalizationForm_KC).toUcs4()) {
    if (QChar::isDigit(code)) {
      ascii += QString::number(QChar::digitValue(code));
    } else if (QChar::isSpace(code)) {
      ascii += ' ';
    } else if (QChar::category(code) != QChar::Other_Format) {
      ascii += QString::fromUcs4(&code, 1);
    }
  }
  // The Greek mu is what normalising makes of the micro sign.
  return ascii.replace(u'−', u'-')
      .replace(u'’', u'\'')
      .replace(u'\u066b', u'.')
      .replace(u'\u066c', u',')
      .replace(u'\u03bc', u'\u00b5');
}

/// The digits, if they are bare or grouped in threes or in the locale's own way.
std::optional<QString> wholeDigits(QString text, const QLocale& locale) {
  static const QRegularExpression inThrees(R"(^(\d*|[1-9]\d{0,2}( \d{3})+)$)");
  const QString group = withAsciiSigns(locale.groupSeparator());
  const QString spaced = text.replace(group, " ");
  QString digits = text.remove(' ');
  if (inThrees.match(spaced).hasMatch() ||
      withAsciiSigns(locale.toString(digits.toLongLong())).replace(group, " ") == spaced)
    return digits;
  return std::nullopt;
}

std::optional<QString> plainNumberOf(const QString& number, Fractions fractions) {
  static const QRegularExpression likeThousands(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
  static const QRegularExpression withPoint(R"(^\d*\.\d+$)");
  static const QRegularExpression onlyDigits(R"(^\d+$)");
  const QLocale locale = textLocale();
  const QStringList sides = number.split(withAsciiSigns(locale.decimalPoint()));
  const bool mayBeThousands = likeThousands.match(number).hasMatch();
  auto whole = wholeDigits(sides.first(), locale);
  if (whole && sides.size() == 1) return whole;
  if (whole && sides.size() == 2 && onlyDigits.match(sides.last()).hasMatch()) {
    // No form prints a fraction that ends in zero, so "1.500" may well be another locale's 1,500.
    if (mayBeThousands && (fractions == Fractions::Unlikely || number.endsWith('0')))
      return std::nullopt;
    return *whole + '.' + sides.last();
  }
  // Data sheets have a decimal point in every country.
  if (withPoint.match(number).hasMatch() && !mayBeThousands) return number;
  return std::nullopt;
}

}  // namespace

QString localNumber(double value) {
  return textLocale().toString(value, 'f', QLocale::FloatingPointShortest);
}

QString plainNumbers(const QString& typed, Fractions fractions) {
  static const QRegularExpression numbers(R"([.,]?\d++(?:[.,' ]\d++)*+)");
  const QString text = withAsciiSigns(typed).trimmed();
  QString plain;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : numbers.globalMatch(text)) {
    // "1.024 T" is a whole number of tokens, though "1.024" is none.
    const bool hasSuffix = match.capturedEnd() < text.size();
    const auto number =
        plainNumberOf(match.captured(), hasSuffix ? Fractions::Expected : fractions);
    if (!number) {
      throw InputError(
          Tr::tr(
              "\"%1\" is unclear. Write fifteen hundred as %2 or 1500, and one and a half as %3.")
              .arg(match.captured().left(60), textLocale().toString(1500), localNumber(1.5)));
    }
    plain += text.mid(done, match.capturedStart() - done) + *number;
    done = match.capturedEnd();
  }
  return plain + text.mid(done);
}

}  // namespace weft
