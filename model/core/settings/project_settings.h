#pragma once

#include "model/core/settings/exchange_rates.h"
#include "model/core/settings/settings.h"

namespace weft::setting {

inline const Setting<QString> name({
    .key = "name",
    .topic = SettingTopic::Project,
    .label = QT_TRANSLATE_NOOP("Weft", "Name"),
    .help = QT_TRANSLATE_NOOP("Weft", "The project's name, shown in the window and in exports."),
});

inline const Setting<QString> customer({
    .key = "customer",
    .topic = SettingTopic::Project,
    .label = QT_TRANSLATE_NOOP("Weft", "Customer"),
    .help = QT_TRANSLATE_NOOP("Weft", "Who the design is for."),
});

inline const Setting<QString> currency({
    .key = "currency",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Currency"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The currency of every figure, as a code such as EUR. The catalog is "
                              "in dollars, so any other needs an exchange rate."),
    .fallback = "USD",
});

inline const Setting<ExchangeRates> exchangeRates({
    .key = "exchange-rates",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Exchange rates"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "What one US dollar buys, as in \"EUR 0.92; CNY 7.2\". A price that "
                              "cannot be converted counts as missing."),
});

inline const Setting<double> discount({
    .key = "discount",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Discount"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Your discount from list prices, where the price list states none."),
    .fallback = "0",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> margin({
    .key = "margin",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Margin"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Your share of the selling price, where the price list states none."),
    .fallback = "0",
    .least = 0,
    .most = 95,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<int> serverLeadWeeks({
    .key = "server-lead-weeks",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Server lead time"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Weeks until the servers arrive, in place of what the price list "
                              "says. Parts that take longer get a finding."),
    .least = 0,
    .most = 520,
});

inline const Setting<double> pue({
    .key = "pue",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "PUE"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Facility power over IT power. The default is the average in the "
                              "2025 survey of the Uptime Institute."),
    .fallback = "1.54",
    .least = 1,
    .most = 5,
});

inline const Setting<int> ownershipYears({
    .key = "years",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Years of ownership"),
    .help = QT_TRANSLATE_NOOP("Weft", "The years over which the cost of ownership is summed."),
    .fallback = "5",
    .least = 1,
    .most = 30,
});

inline const Setting<double> energyPrice({
    .key = "energy-price",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Energy price"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "What a kilowatt-hour costs, in the project's currency. The default "
                              "is an assumption, in dollars, and is converted."),
    .fallback = "0.1",
    .least = 0,
    .most = 1e6,
});

}  // namespace weft::setting
