#pragma once

#include "simengine/analysis/audit/measurement.h"
#include "views/results/section.h"

/// A run of nccl-tests against its prediction.
namespace weft {

/// As in "allreduce on 32 ranks".
QString runTitle(const JudgedRun& judged);
/// The title, and whether it passes.
QString runVerdict(const JudgedRun& judged);
/// The collective, its ranks and the verdict, for programs.
Metrics runFields(const JudgedRun& judged);
/// What was guessed, assumed or left out.
QStringList runNotes(const JudgedRun& judged);
QStringList likelyCauses(const JudgedRun& judged);
/// Whether it passed, what is asked and what was found, with the tone of the outcome.
Table criteriaTable(const JudgedRun& judged);
/// A row for each message size. `runNumber` counts from 1.
Table measuredRowsTable(const JudgedRun& judged, int runNumber);
Chart measuredBandwidthChart(const JudgedRun& judged);
/// The run's fit, named for the run.
Calibration calibrationOffer(const JudgedRun& judged);

}  // namespace weft
