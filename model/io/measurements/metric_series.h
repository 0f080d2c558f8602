#pragma once

#include <map>

#include "model/io/sheets/sheet.h"

namespace weft {

enum class ServingMetric {
  Running,
  Waiting,
  CacheShare,
  TokenRate,
  TokenTotal,
  FirstTokenSum,
  FirstTokenCount,
  BetweenSum,
  BetweenCount,
  TensorActive,
  DramActive,
  PowerDraw
};

/// One metric of one engine or GPU.
struct MetricSeries {
  ServingMetric metric = ServingMetric::Running;
  QString name;                     ///< as the file has it
  QString replica;                  ///< the pod or host
  std::map<double, double> values;  ///< by time; shares are fractions
};

struct MetricLog {
  std::vector<MetricSeries> series;
  bool hasTimes = false;  ///< if not, samples are numbered
};

/// The metrics of vLLM, SGLang and DCGM that a table holds. Throws InputError.
MetricLog readMetricSeries(std::vector<Sheet> sheets);

}  // namespace weft
