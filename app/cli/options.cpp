#include "app/cli/options.h"

#include <cmath>

#include "model/core/format.h"
#include "model/core/parse.h"

namespace weft::cli {

int countOption(const Invocation& call, const QString& option, int least, int most) {
  const std::optional<double> value = parseCount(call.value(option));
  if (value && *value >= least && *value <= most && *value == std::floor(*value))
    return static_cast<int>(*value);
  throw InputError(Tr::tr("--%1 takes a whole number from %2 to %3.")
                       .arg(option, formatCount(least), formatCount(most)));
}

QString outputPath(const Invocation& call, const QString& option, const QString& extension) {
  QString path = call.value(option);
  if (call.has(option) && !path.endsWith(extension, Qt::CaseInsensitive))
    throw InputError(Tr::tr("--%1 takes a file name that ends in %2.").arg(option, extension));
  return path;
}

}  // namespace weft::cli
