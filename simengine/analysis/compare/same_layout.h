#pragma once

#include <optional>

#include "simengine/study/study.h"

namespace weft {

/// A variant's job if it keeps the layout and batch of the baseline, and is not retuned.
struct SameLayout {
  std::optional<Seconds> completion;  ///< none if it cannot run so, or does not fit in memory
  Seconds doubt;                      ///< of the difference from the baseline
};

/// None unless both train one model, and Weft chose another layout for `variant`. Throws Cancelled.
std::optional<SameLayout> withLayoutOf(const Study& baseline, const Study& variant,
                                       const CancelToken& cancel = {});

}  // namespace weft
