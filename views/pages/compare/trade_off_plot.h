#pragma once

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/merit.h"
#include "views/widgets/chart_view.h"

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
