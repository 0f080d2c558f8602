#include "views/report/quote/quote_documents.h"

#include <map>

#include "model/core/language.h"
#include "model/core/tr.h"
#include "model/quote/price_request.h"
#include "model/quote/quote_workbook.h"
#include "model/quote/typed_prices.h"
#include "model/quote/wording.h"
#include "views/report/cautions.h"
#include "views/report/quote/quote_pages.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

KnownInventory inventoriesOf(const Source& source) {
  return [&source,
          shown = std::make_shared<std::map<int, Source>>()](int variant) -> const Inventory& {
    if (variant == source.variant()) return source.inventory();
    return shown->try_emplace(variant, source.showing(variant)).first->second.inventory();
  };
}

Exported withOpenPoints(const QByteArray& bytes, const Quote& quote, const Source& source) {
  return {.bytes = bytes, .notes = pointsBeforeSending(quote, source)};
}

}  // namespace

Quote quoteOf(const Source& source) {
  return buildQuote(source.project(), source.variant(), source.cancel(), inventoriesOf(source));
}

QStringList pointsBeforeSending(const Quote& quote, const Source& source) {
  const LanguageScope ofTheUser(std::nullopt);
  return ruledOutInQuote(source) + warningsAboutPrices(source.scenario()) + openPointsOf(quote);
}

Exported quotePdf(const Source& source, const QString& /*unused*/) {
  const Quote quote = quoteOf(source);
  const Paper paper = source.settings().get(setting::paper);
  const Cover cover{.kind = Tr::tr("Quotation") + ' ' + quote.reference(), .title = quote.subject};
  return withOpenPoints(pdfOf(quotePages(quote, paper), cover, paper), quote, source);
}

Exported quoteXlsx(const Source& source, const QString& /*unused*/) {
  const Quote quote = quoteOf(source);
  return withOpenPoints(quoteWorkbook(quote, source.settings()), quote, source);
}

Exported priceRequestXlsx(const Source& source, const QString& /*unused*/) {
  return {priceRequest(source.project(), source.cancel(), inventoriesOf(source))};
}

}  // namespace weft::report
