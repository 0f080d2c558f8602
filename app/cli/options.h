#pragma once

#include "app/cli/command.h"
#include "model/core/error.h"
#include "model/core/tr.h"

/// The values of options, checked.
namespace weft::cli {

template <NamedEnum E>
E chosenOption(const Invocation& call, const QString& option) {
  if (const auto value = enumFromName<E>(call.value(option).toLower())) return *value;
  throw InputError(Tr::tr("--%1 takes one of %2.").arg(option, allNames<E>().join(", ")));
}

/// Throws InputError unless it is a whole number from `least` to `most`.
int countOption(const Invocation& call, const QString& option, int least, int most);
/// Refuses a wrong name before any work, and so never writes over a project.
QString outputPath(const Invocation& call, const QString& option, const QString& extension);

}  // namespace weft::cli
