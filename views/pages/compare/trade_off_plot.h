#pragma once

#include "model/base/tr.h"
#include "model/units/format.h"
#include "simengine/compare/merit.h"
#include "views/charts/plot.h"

namespace weft {

/// The axes on which designs are weighed, without any series.
inline PlotContent tradeOffPlot(Currency currency, Merit merit) {
  return {{.title = Tr::tr("Fabric cost"),
           .format =
               [currency](double value) { return formatMoney(Money::fromAmount(value, currency)); },
           .startsAtZero = false},
          {.title = merit.title(),
           .format = [merit](double value) { return merit.format(value); },
           .startsAtZero = false,
           .isDuration = !merit.isCeiling}};
}

}  // namespace weft
