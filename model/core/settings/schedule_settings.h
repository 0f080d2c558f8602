#pragma once

#include "model/core/settings/settings.h"

namespace weft::setting {

inline const Setting<QString> workloadFile({
    .key = "workload-file",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Your own workload"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "In place of the model's step: the path of a table of compute times and collectives, or "
        "of an AICB workload. Its rows are copied into the project."),
});

inline const Setting<qint64> workloadSteps({
    .key = "workload-steps",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Steps of your workload"),
    .help = QT_TRANSLATE_NOOP("Weft", "How often the job repeats the step of workload-file."),
    .fallback = "100000",
    .least = 1,
    .most = 1e9,
});

}  // namespace weft::setting
