#pragma once

#include <map>

#include <QFile>

#include "simengine/analysis/sweep/runner.h"

namespace weft {

/// A sweep's finished designs, a line of JSON each, so that an interrupted sweep resumes.
class SweepJournal {
 public:
  /// Without a path it is kept in the user's cache. Throws InputError if the file cannot be written
  /// or belongs to another sweep or release.
  explicit SweepJournal(const SweepPlan& plan, const QString& path = {});

  [[nodiscard]] int size() const { return static_cast<int>(stored_.size()); }
  /// Answers from the journal where it can, and adds to it what `runner` simulates.
  [[nodiscard]] Runner around(Runner runner);
  /// Removes a journal in the cache; a named one stays.
  void finish();

 private:
  QFile file_;
  bool isInCache_;
  std::map<int, Outcome> stored_;
};

}  // namespace weft
