#pragma once

#include <QDate>

#include "model/core/settings/settings.h"

namespace weft {

/// As in 2027-01-31.
struct Day {
  QDate date;

  static Day parse(const QString& text);
};

/// The phases of growth that a quote's total holds.
enum class QuotedPhases { First, All };
constexpr auto enumNames(QuotedPhases /*unused*/) {
  return std::array{"first", "all"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<QString> firm({
    .key = "firm",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Your firm"),
    .help = QT_TRANSLATE_NOOP("Weft", "The name of the firm that makes the offer."),
});

inline const Setting<QString> firmAddress({
    .key = "firm-address",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Your address"),
    .help = QT_TRANSLATE_NOOP("Weft", "Your firm's address, contact and tax number, on any lines."),
});

inline const Setting<QString> customerAddress({
    .key = "customer-address",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Customer's address"),
    .help = QT_TRANSLATE_NOOP("Weft", "The customer's address and contact, on any lines."),
});

inline const Setting<QString> quoteNumber({
    .key = "quote-number",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Quote number"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "By default that of the quote last sent to this customer, or one "
                              "that Weft makes up. A new number starts without revisions."),
});

inline const Setting<Day> quoteDate({
    .key = "quote-date",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Quote date"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "As in 2027-01-31. By default it is today, or the day on which an "
                              "unchanged quote was sent."),
});

inline const Setting<int> quoteValidDays({
    .key = "quote-valid-days",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Days valid"),
    .help = QT_TRANSLATE_NOOP("Weft", "How long the offer holds, from its date."),
    .fallback = "30",
    .least = 1,
    .most = 730,
});

inline const Setting<bool> quoteServers({
    .key = "quote-servers",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Servers in the total"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Whether the quote offers the servers and storage nodes too. The bill stays as is."),
    .fallback = "no",
});

inline const Setting<QuotedPhases> quotePhases({
    .key = "quote-phases",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Phases in the total"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The first phase of growth, with the later ones as options, or all of them."),
    .fallback = "first",
});

inline const Setting<bool> quoteAlternatives({
    .key = "quote-alternatives",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Other variants as options"),
    .help = QT_TRANSLATE_NOOP("Weft", "Whether the quote also gives the other variants' totals."),
    .fallback = "no",
});

inline const Setting<double> tax({
    .key = "tax",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Tax"),
    .help = QT_TRANSLATE_NOOP("Weft", "Added to the quote's total. All other figures are net."),
    .fallback = "0",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<QString> taxName({
    .key = "tax-name",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Name of the tax"),
    .help = QT_TRANSLATE_NOOP("Weft", "As the quote calls it, such as VAT, GST or PPN."),
});

inline const Setting<QString> paymentTerms({
    .key = "payment-terms",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Payment"),
    .help = QT_TRANSLATE_NOOP("Weft", "When and how the customer pays."),
});

inline const Setting<QString> deliveryTerms({
    .key = "delivery-terms",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Delivery"),
    .help = QT_TRANSLATE_NOOP("Weft", "Where, when and at whose risk you deliver."),
});

inline const Setting<QString> quoteTerms({
    .key = "quote-terms",
    .topic = SettingTopic::Quote,
    .label = QT_TRANSLATE_NOOP("Weft", "Other terms"),
    .help = QT_TRANSLATE_NOOP("Weft", "Warranty and other conditions, a paragraph on each line."),
    .most = 8000,
});

}  // namespace weft::setting
