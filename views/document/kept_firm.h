#pragma once

#include "model/quote/firm.h"
#include "views/document/document.h"

namespace weft {

/// What a new project starts with. Empty where the file is damaged, which announceFirm() reports.
Firm keptFirm();
/// Tells the user what the project that has just begun was given.
void announceFirm(Document& document);

}  // namespace weft
