#pragma once

#include "app/cli/command.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/quote/firm.h"

namespace weft::cli {

inline QCommandLineOption withFirmOption() {
  return {"with-firm", Tr::tr("Start with the details, prices and parts that \"firm\" keeps.")};
}

/// Only when asked for, so that a script's results never depend on what a machine has kept.
inline Firm startingFirm(const Invocation& call) {
  if (!call.has("with-firm")) return {};
  Firm firm = loadFirm();
  if (firm.isEmpty()) throw InputError(Tr::tr("Nothing is kept between projects."));
  printError(Tr::tr("The project starts with %1.").arg(firm.describe()));
  return firm;
}

}  // namespace weft::cli
