#pragma once

#include "app/cli/command.h"
#include "model/core/tr.h"
#include "model/quote/firm.h"

namespace weft::cli {

inline QCommandLineOption noFirmOption() {
  return {"no-firm", Tr::tr("Start without the details, prices and parts that \"firm\" keeps.")};
}

/// What a new project starts from. Says so on standard error where that is more than the defaults.
inline Firm startingFirm(const Invocation& call) {
  Firm firm = call.has("no-firm") ? Firm() : loadFirm();
  if (firm.isEmpty()) return firm;
  printError(Tr::tr("The project starts with what is kept in %1: %2. --no-firm leaves that out.")
                 .arg(firmPath(), firm.describe()));
  return firm;
}

}  // namespace weft::cli
