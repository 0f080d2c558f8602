#pragma once

#include "model/catalog/catalog.h"
#include "model/catalog/model_shape.h"
#include "model/core/settings/settings.h"
#include "model/design/attachments.h"
#include "model/design/design.h"
#include "model/design/layout.h"

namespace weft {

/// One variant together with what it shares with the others: all that an evaluation reads and all
/// that an edit changes. An edit that throws may leave it half changed, so edit a copy.
struct Scenario {
  Settings settings;
  Design design;
  Layout layout;
  Catalog catalog;
  ModelShape model;  ///< as loaded; see withOverrides()
  Attachments attachments;

  bool operator==(const Scenario&) const = default;
};

/// An empty canvas with the shipped catalog and the default job.
Scenario emptyScenario();

struct Assignment {
  QString key;
  QString value;

  /// From "KEY=VALUE". Throws InputError.
  static Assignment parse(const QString& text);
};

/// Sets them all, then sizes the design again if a requirement is among them. A drawn design starts
/// to follow the requirements only once it is given a size. Returns a sentence for each hand edit
/// that no longer has a place. Throws InputError.
QStringList applySettings(Scenario& scenario, const std::vector<Assignment>& assignments);

/// A whole design from the defaults and these settings.
Scenario sizedScenario(const std::vector<Assignment>& assignments = {});

}  // namespace weft
