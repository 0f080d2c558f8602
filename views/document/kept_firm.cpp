#include "views/document/kept_firm.h"

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {

Firm keptFirm() {
  try {
    return loadFirm();
  } catch (const InputError&) {
    return {};
  }
}

void announceFirm(Document& document) {
  try {
    if (const Firm firm = loadFirm(); !firm.isEmpty())
      emit document.notice(Tr::tr("The project starts with %1.").arg(firm.describe()), false);
  } catch (const InputError& error) {
    emit document.notice(
        Tr::tr("The project starts without your firm's data. %1").arg(error.message()), true);
  }
}

}  // namespace weft
