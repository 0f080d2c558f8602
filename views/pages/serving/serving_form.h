#pragma once

#include "simengine/workloads/serving/serving.h"
#include "views/widgets/setting_fields.h"

namespace weft {

/// Every setting that serving reads. `shown` gives what empty fields stand for, or null.
FieldForm* makeServingForm(Document& document, const std::function<const ServingResult*()>& shown);

}  // namespace weft
