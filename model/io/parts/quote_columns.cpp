#include "model/io/parts/quote_columns.h"

#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// Each of the first words before each of the second.
QStringList combinedHeadings(const QStringList& first, const QStringList& second) {
  QStringList all;
  for (const QString& one : first) {
    for (const QString& other : second) all << one + u' ' + other;
  }
  return all;
}

QStringList netPriceHeadings() {
  return {"net price",
          "net",
          "net cost",
          "your price",
          "your cost",
          "reseller price",
          "customer price",
          "discounted price",
          "sale price",
          "sell price",
          "quoted price",
          "quote price",
          "offer price",
          "buy price",
          "dealer price",
          "partner price",
          "disc price",
          "special price",
          "final price",
          "contract price",
          "cost"};
}

}  // namespace

std::vector<ColumnSpec> quoteColumns() {
  const QStringList makersCodes = combinedHeadings(
      {"mfr", "mfg", "manufacturer", "manufacturers", "manuf", "mfgr", "oem", "vendor"},
      {"part", "part number", "part no", "part num", "pn", "sku", "item", "code", "no"});
  const QStringList codes{
      "part number",   "model",       "part id",        "part no",      "pn",           "opn",
      "ordering code", "order code",  "product number", "product code", "model number", "型号",
      "sku",           "item number", "item code",      "product",      "item",         "article",
      "artikelnummer", "art nr",      "产品型号",       "规格型号",     "部件编号",     "订货号"};
  const QStringList lists{"list price", "list", "msrp", "rrp", "gpl", "retail price"};
  const QStringList nets = netPriceHeadings();
  const QStringList totals{"ext", "extended", "total", "line"};
  const QStringList per{"each", "per-100", "per-1000"};
  const QStringList share{"%", "fraction"};
  return {
      {Tr::tr("Part"), makersCodes + QStringList{"mpn", "herstellernummer", "part"} + codes, false,
       "part"},
      {Tr::tr("Other code"), QStringList{"part"} + codes, false, "other-code"},
      {Tr::tr("List price"),
       lists + combinedHeadings({"unit"}, lists) +
           QStringList{"list unit price", "price list", "listenpreis", "目录价", "目录单价"},
       false, "list-price", per},
      {Tr::tr("Net price"),
       combinedHeadings({"unit"}, nets) + nets +
           QStringList{"net unit price", "price net", "unit price net", "discounted unit price",
                       "unit extended price", "nettopreis", "折后价", "折后单价", "成交价", "净价"},
       false, "net-price", per},
      {Tr::tr("List total"),
       combinedHeadings(totals, lists) + combinedHeadings(lists, totals) + QStringList{"目录总价"},
       false, "list-total"},
      {Tr::tr("Net total"),
       combinedHeadings(totals, nets + QStringList{"price", "total", "amount"}) +
           combinedHeadings(nets, totals) +
           QStringList{"total", "amount", "extended", "subtotal", "gesamtpreis", "总价", "金额"},
       false, "net-total"},
      {Tr::tr("Price"),
       {"price", "unit price", "price each", "price per unit", "price c", "each", "preis",
        "einzelpreis", "单价"},
       false,
       "price",
       per},
      {Tr::tr("Quantity"), {"quantity", "qty", "quote qty", "order qty", "menge", "数量"}},
      {Tr::tr("Priced per"),
       {"priced per", "price unit", "price per", "per", "price uom", "unit", "uom", "um",
        "unit of measure", "preiseinheit", "单位"}},
      {Tr::tr("Description"),
       {"description", "name", "product name", "product description", "item description",
        "part description", "description and product info", "bezeichnung", "描述"}},
      {Tr::tr("Vendor"),
       {"manufacturer", "mfr", "mfg", "brand", "maker", "vendor", "hersteller", "厂商", "品牌"},
       false,
       "vendor"},
      {Tr::tr("Currency"),
       {"currency", "currency code", "curr", "cur", "ccy", "price currency", "währung", "币种"}},
      {Tr::tr("Discount"),
       {"discount", "discount percent", "discount pct", "disc", "disc pct", "discount rate",
        "discount off list", "off list", "rabatt"},
       false,
       "discount",
       share},
      {Tr::tr("Margin"), {"margin", "margin percent", "margin pct"}, false, "margin", share},
      {Tr::tr("Length"), {"length", "length m", "metres", "meters", "长度"}},
      {Tr::tr("Lead time"),
       {"lead time", "lead weeks", "lead time weeks", "lead time days", "lead days", "delivery",
        "交期"},
       false,
       "lead-time",
       {"weeks", "days"}},
      {Tr::tr("Sold in"), {"sold in", "countries", "country", "available in"}},
      {Tr::tr("Not sold in"),
       {"not sold in", "excluded countries", "not available in", "unavailable in"}}};
}

double scaleOfHeading(const QString& heading) {
  static const QRegularExpression thousands(
      R"(\bk ?(?:[$€£¥]|USD|EUR|GBP|CNY|RMB)|(?:[$€£¥]|USD|EUR|GBP) ?k\b|\bthousands\b|(?<![\d,.])000s?\b|千[美欧]?元)",
      QRegularExpression::CaseInsensitiveOption);
  if (heading.contains(u'万')) return 1e4;
  return heading.left(200).contains(thousands) ? 1e3 : 1;
}

void noteDoubtfulColumns(const FileReading& reading) {
  static const QRegularExpression money(R"(price|cost|\bdisc|rebate|rabatt|preis|折扣|价)",
                                        QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression amount(R"(^\D{0,4}[\d.,' ]*[1-9][\d.,' ]*\D{0,4}$)");
  static const QRegularExpression taxed(R"(\binc\w*\W*(vat|tax|gst|mwst)|brutto|(?<!不)含税)",
                                        QRegularExpression::CaseInsensitiveOption);
  int number = 0;
  for (const ReadColumn& column : reading.account().columns) {
    const QString heading = excerpt(column.heading);
    const bool isLeftOut = reading.choices().ignores(column.heading, number++);
    if (isLeftOut || !heading.contains(money)) continue;
    if (column.meaning.isEmpty() && column.sample.contains(amount)) {
      reading.assume(Tr::tr("“%1” looks like a price or a discount, and is not used. If it counts, "
                            "choose what it means (--columns).")
                         .arg(heading));
    } else if (!column.meaning.isEmpty() && heading.contains(taxed)) {
      reading.assume(Tr::tr("“%1” includes tax, which is not taken out.").arg(heading));
    }
  }
}

bool isDeduction(const QString& cell) {
  static const QRegularExpression form(R"(^\D{0,4}[-−(]\D{0,4}[\d.,]*[1-9])");
  return cell.left(40).contains(form);
}

}  // namespace weft
