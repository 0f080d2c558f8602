#include <cstdio>
#include <map>

#include <QCoreApplication>

#include "model/core/error.h"
#include "simengine/flow/allocator.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

struct Entry {
  const char* usage;
  int (*run)(const QStringList&);
};

std::map<QString, Entry>& entries() {
  static std::map<QString, Entry> all;
  return all;
}

}  // namespace

Benchmark::Benchmark(const char* name, const char* usage, int (*run)(const QStringList&)) {
  entries()[name] = {usage, run};
}

}  // namespace weft::bench

int main(int argc, char** argv) {
  weft::keepFreedMemory();
  // A benchmark makes the kind of application object that it needs, if any.
  QStringList arguments;
  for (int i = 1; i < argc; ++i) arguments << QString::fromLocal8Bit(argv[i]);
  const auto& entries = weft::bench::entries();
  try {
    if (const auto found = entries.find(arguments.value(0)); found != entries.end())
      return found->second.run(arguments.mid(1));
    for (const auto& [name, entry] : entries)
      std::fprintf(stderr, "weft-bench %s %s\n", qPrintable(name), entry.usage);
  } catch (const weft::InputError& error) {
    std::fprintf(stderr, "weft-bench: %s\n", error.what());
  }
  return 2;
}
