#pragma once

#include <optional>
#include <vector>

#include <QByteArray>
#include <QMap>

#include "model/catalog/catalog.h"
#include "model/catalog/model_shape.h"
#include "model/catalog/price_list.h"
#include "model/core/settings/settings.h"
#include "model/design/calibration.h"
#include "model/design/design.h"
#include "model/design/drill.h"
#include "model/design/import_report.h"
#include "model/design/imported_names.h"
#include "model/design/layout.h"
#include "model/design/own_workload.h"
#include "model/design/request_log.h"
#include "model/design/serving_runs.h"
#include "model/design/unread_record.h"
#include "model/design/waiver.h"

namespace weft {

/// One variant together with what it shares with the others: all that an evaluation reads and all
/// that an edit changes. An edit that throws may leave it half changed, so edit a copy.
struct Scenario {
  Settings settings;
  Design design;
  Layout layout;
  Catalog catalog;
  ModelShape model;  ///< as loaded; see withOverrides()

  // Shared by the project's variants.
  PriceList prices;
  QMap<QString, Drill> savedDrills;
  std::optional<RequestLog> requests;      ///< of the file that the setting `requests` names
  std::optional<OwnWorkload> ownWorkload;  ///< of the file that `workload-file` names
  std::vector<MeasuredServing> measuredRuns;
  QByteArray logoPng;
  UnreadRecords unreadShared;

  // The variant's own.
  Drill drill;  ///< the failures in force
  ImportedNames importedNames;
  std::optional<ImportReport> importReport;
  std::vector<Waiver> waivers;
  std::optional<Calibration> calibration;
  UnreadRecords unreadOwn;

  bool operator==(const Scenario&) const = default;
};

/// An empty canvas with the shipped catalog and the default job.
Scenario emptyScenario();

/// A sentence for each stored setting or record that could not be read, and so has no effect.
QStringList ignoredIn(const Scenario& scenario);

}  // namespace weft
