#pragma once

#include <vector>

#include <QString>

/// The settings that are lists. Each parse() throws InputError, and reads what text() writes.
namespace weft {

struct OtherJob {
  QString preset;  ///< of its model; empty for GPUs that send to each other without pause
  int gpus = 0;
};

/// As in "mixtral-8x7b:256, busy:128".
struct OtherJobs {
  std::vector<OtherJob> jobs;

  static OtherJobs parse(const QString& typed);
  [[nodiscard]] QString text() const;
};

/// By their names. It may run backwards, and is one server where both are the same.
struct ServerRange {
  QString first;
  QString last;
};

/// As in "server-1..server-8, server-12".
struct ServerList {
  std::vector<ServerRange> ranges;

  static ServerList parse(const QString& typed);
  [[nodiscard]] QString text() const;
};

}  // namespace weft
