#include "model/core/settings/job_lists.h"

#include <cmath>

#include <QStringList>

#include "model/core/error.h"
#include "model/core/model_presets.h"
#include "model/core/parse.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr const char* busyJobName = "busy";

QStringList commaSeparated(const QString& typed) {
  QStringList items;
  for (const QString& item : typed.split(',')) {
    if (!item.trimmed().isEmpty()) items << item.trimmed();
  }
  return items;
}

OtherJob parseOtherJob(const QString& item) {
  constexpr double mostGpus = 1e7;
  const QString name = item.section(':', 0, 0).trimmed().toLower();
  const double gpus = parseCount(item.section(':', 1).trimmed()).value_or(0);
  if (gpus < 1 || gpus > mostGpus || gpus != std::floor(gpus) ||
      (name != busyJobName && !modelPresets().contains(name))) {
    throw InputError(
        Tr::tr("other-jobs has \"%1\". Each job is a name and its GPUs, as in busy:128; the "
               "names are busy, %2.")
            .arg(item, modelPresets().join(", ")));
  }
  return {.preset = name == busyJobName ? QString() : name, .gpus = static_cast<int>(gpus)};
}

}  // namespace

OtherJobs OtherJobs::parse(const QString& typed) {
  constexpr int mostJobs = 16;
  const QStringList items = commaSeparated(typed);
  if (items.size() > mostJobs)
    throw InputError(Tr::tr("other-jobs can have at most %1 jobs.").arg(mostJobs));
  OtherJobs others;
  for (const QString& item : items) others.jobs.push_back(parseOtherJob(item));
  return others;
}

QString OtherJobs::text() const {
  QStringList items;
  for (const auto& [preset, gpus] : jobs)
    items << (preset.isEmpty() ? QString(busyJobName) : preset) + ':' + QString::number(gpus);
  return items.join(", ");
}

ServerList ServerList::parse(const QString& typed) {
  ServerList list;
  for (const QString& item : commaSeparated(typed)) {
    const QString first = item.section("..", 0, 0).trimmed();
    const QString last = item.contains("..") ? item.section("..", 1).trimmed() : first;
    if (first.isEmpty() || last.isEmpty()) {
      throw InputError(
          Tr::tr("job-servers has \"%1\". A range names both its ends, as in server-1..server-8.")
              .arg(item));
    }
    list.ranges.push_back({first, last});
  }
  return list;
}

QString ServerList::text() const {
  QStringList items;
  for (const auto& [first, last] : ranges) items << (first == last ? first : first + ".." + last);
  return items.join(", ");
}

}  // namespace weft
