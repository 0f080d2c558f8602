#pragma once

#include "model/core/cancel.h"
#include "model/design/project.h"
#include "model/io/readers/cable_plan.h"
#include "model/io/sheets/sheet_table.h"

/// File → CablePlan → Design. Every function throws InputError, and changes nothing if it does.
namespace weft {

enum class TopologyFormat { Sheet, IbNetDiscover, Containerlab, Dot, Project, DesignJson };

/// A file whose format has been recognised from its content.
struct TopologyFile {
  QString origin;
  TopologyFormat format = TopologyFormat::Sheet;
  QString text;
  std::vector<Sheet> sheets;
  ColumnMapping mapping;  ///< of a sheet, by CableColumn: a guess that may be changed

  [[nodiscard]] bool holdsProject() const {
    return format == TopologyFormat::Project || format == TopologyFormat::DesignJson;
  }
  /// Reads the whole project from a file that holds one.
  [[nodiscard]] Project project() const;

  static TopologyFile open(const QString& path);
  static TopologyFile parse(const QByteArray& bytes, const QString& origin);
};

/// Cleaned and completed, with its wiring faults among the remarks. The catalog, and a speed for
/// links that have none, come from `context`.
CablePlan readPlan(const TopologyFile& file, const Scenario& context,
                   const CancelToken& cancel = {});

struct Imported {
  CablePlan plan;
  Scenario scenario;  ///< `context` with the design replaced
};

/// The design has exactly the plan's devices and links. Of a project, the baseline is taken as it
/// is, with its own settings; the workload and prices stay those of `context`.
Imported importTopology(const TopologyFile& file, const Scenario& context,
                        const CancelToken& cancel = {});

/// Adds the scenario as the last variant, under the name or, if that is taken, a numbered one.
void addImportedVariant(Project& project, const QString& name, const Scenario& scenario);

}  // namespace weft
