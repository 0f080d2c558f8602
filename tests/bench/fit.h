#pragma once

#include <functional>
#include <map>
#include <vector>

#include <QJsonObject>
#include <QString>
#include <QStringList>

#include "model/editing/apply_settings.h"

namespace weft::bench {

/// Each subject of `weft-bench fit` defines one of these. `run` prints its constants and errors,
/// and returns its members of resources/accuracy/held-out.json.
struct FitSubject {
  FitSubject(const char* name, QJsonObject (*run)(const QString& referenceFolder));
};

/// A row of a table in tests/reference.
struct PublishedRow {
  std::vector<Assignment> settings;
  std::map<QString, QString> cells;  ///< by column
  QString source;                    ///< its paper or repository
};

/// Throws InputError.
std::vector<PublishedRow> readPublished(const QString& path);

struct FittedConstant {
  QString name;
  double shipped = 0;
  /// Its physical bounds, above zero. The fit starts from their geometric mean and is drawn weakly
  /// to it, so a constant on which no row bears takes that value, and not the shipped one.
  double least = 0;
  double most = 0;
};

struct FitProblem {
  std::vector<FittedConstant> constants;
  QStringList sourceOfRow;
  /// The logarithm of predicted over measured for each row, given a value for each constant.
  std::function<std::vector<double>(const std::vector<double>& values)> logErrors;
  /// Where `logErrors` only approximates, this gives the errors that are reported.
  std::function<std::vector<double>(const std::vector<double>& values)> exactLogErrors;
};

struct FitResult {
  std::vector<double> values;    ///< from all rows
  std::vector<double> inSample;  ///< by row: predicted over measured, less 1
  std::vector<double> heldOut;   ///< the same, from a fit without the row's source
};

/// Robust least squares on all rows, and again with each source left out. It prints the constants
/// and each source's errors.
FitResult fitLeavingOut(const FitProblem& problem);

/// The count, the median and the 90th percentile of the errors' sizes, which it also prints.
QJsonObject summariseErrors(const QString& title, const std::vector<double>& errors);

}  // namespace weft::bench
