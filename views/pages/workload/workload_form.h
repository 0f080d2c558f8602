#pragma once

#include "views/widgets/setting_fields.h"

namespace weft {

/// Every setting of the training job. It keeps itself up to date.
FieldForm* makeWorkloadForm(Document& document);

}  // namespace weft
