#pragma once

#include "model/design/project.h"
#include "model/editing/apply_settings.h"
#include "model/io/sheets/reading.h"

/// Edits to a project's list of variants. They throw InputError.
namespace weft {

/// One change worth trying.
struct WhatIf {
  QString subject;  ///< the heading that it is listed under
  QString title;
  std::vector<Assignment> assignments;
};

/// A setting's choices, or what the catalog offers for it; empty for a number or free text.
QStringList everyValue(const SettingSpec& spec, const Catalog& catalog);
/// Those that would change something in this scenario.
std::vector<WhatIf> whatIfs(const Scenario& scenario);

/// Project::store(), which also sizes again the other variants that use a part that has changed.
void storeAndResize(Project& project, int variant, const Scenario& scenario);

void requireRoomForVariant(const Project& project);
/// A copy of variant `from` with the settings changed, called by the next free letter and `title`.
/// Returns its index, and adds to `said` what applySettings() says.
int addVariant(Project& project, int from, const QString& title,
               const std::vector<Assignment>& assignments, const ReadingSource& files = {},
               QStringList* said = nullptr);
/// A canvas without servers is not sized. Returns what applySettings() says.
QStringList applyToEveryVariant(Project& project, const std::vector<Assignment>& assignments,
                                const ReadingSource& files = {});
void renameVariant(Project& project, int variant, const QString& name);
void removeVariant(Project& project, int variant);
/// By its whole name, or by its letter; the baseline for an empty name.
int findVariant(const Project& project, const QString& name);

/// As in "2:1, Spraying, Queue pairs 4".
QString describeAssignments(const std::vector<Assignment>& assignments);
/// A stored value as people read it.
QString displayValue(const SettingSpec& spec, const QString& stored);

}  // namespace weft
