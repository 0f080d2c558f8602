#pragma once

#include <QStringList>

namespace weft::bench {

/// Each benchmark's file defines one of these. `run` gets the arguments after the name, returns the
/// exit code, and may throw InputError.
struct Benchmark {
  Benchmark(const char* name, const char* usage, int (*run)(const QStringList& arguments));
};

}  // namespace weft::bench
