#include "model/core/countries.h"

#include <algorithm>
#include <array>
#include <unicode/ucurr.h>
#include <unicode/uloc.h>
#include <vector>

#include <QCollator>

#include "model/core/integers.h"
#include "model/core/language.h"

namespace weft {
namespace {

const char* languageOfTexts() {
  return writesChinese() ? "zh_CN" : "en";
}

}  // namespace

QString countryName(const QString& code) {
  std::array<UChar, 128> name{};
  UErrorCode status = U_ZERO_ERROR;
  const int length = uloc_getDisplayCountry(("und_" + code.toUpper().toLatin1()).constData(),
                                            languageOfTexts(), name.data(), countOf(name), &status);
  return status > U_ZERO_ERROR || length == 0 ? code : QString::fromUtf16(name.data(), length);
}

QStringList countryCodes() {
  std::vector<std::pair<QString, QString>> named;
  for (const char* const* code = uloc_getISOCountries(); *code != nullptr; ++code) {
    if (QLocale::codeToTerritory(QString(*code)) != QLocale::AnyTerritory)
      named.emplace_back(countryName(*code), *code);
  }
  const QCollator order{QLocale(languageOfTexts())};
  std::ranges::sort(
      named, [&](const auto& a, const auto& b) { return order.compare(a.first, b.first) < 0; });
  QStringList codes;
  for (const auto& country : named) codes << country.second;
  return codes;
}

QString currencyTitle(const QString& code) {
  constexpr int letters = 3;
  if (code.size() != letters) return code;
  const std::u16string iso = code.toUpper().toStdU16String();
  UErrorCode status = U_ZERO_ERROR;
  UBool isPattern = 0;
  int length = 0;
  const UChar* name =
      ucurr_getName(iso.c_str(), languageOfTexts(), UCURR_LONG_NAME, &isPattern, &length, &status);
  if (status > U_ZERO_ERROR || name == iso.c_str()) return code;
  return code.toUpper() + ' ' + QString::fromUtf16(name, length);
}

QStringList currencyCodes() {
  QStringList codes;
  for (const QLocale& locale :
       QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
    codes << locale.currencySymbol(QLocale::CurrencyIsoCode);
  codes.removeAll(QString());
  codes.removeDuplicates();
  codes.sort();
  return codes;
}

}  // namespace weft
