#pragma once

#include <vector>

#include <QList>

#include "model/design/scenario.h"
#include "simengine/study/failures/effect.h"
#include "simengine/study/study.h"

namespace weft {

/// What each would do to the design without its failures in force. Empty if no job can run.
std::vector<FailureEffect> assessDrills(const Study& study, const QList<Drill>& drills,
                                        const CancelToken& cancel = {});

}  // namespace weft
