#include <algorithm>
#include <cstdint>

#include "model/core/error.h"
#include "tests/fuzz/readers.h"

/// libFuzzer's way in, to the reader that WEFT_READER names.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using weft::test::Reader;
  using weft::test::readers;
  static const auto reader =
      std::ranges::find(readers(), qEnvironmentVariable("WEFT_READER"), &Reader::name);
  if (reader == readers().end()) qFatal("WEFT_READER must name a folder of tests/fuzz/inputs.");
  try {
    reader->read(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
  } catch (const weft::InputError& error) {
    if (error.message().isEmpty()) qFatal("The input is refused without a message.");
  }
  return 0;
}
