#include "tests/bench/fit.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <span>

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/integers.h"
#include "model/core/json_reader.h"
#include "model/io/sheets/sheet.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

using Numbers = std::vector<double>;

/// An error beyond this counts by its size and not its square: published runs have outliers.
constexpr double typicalLogError = 0.08;
/// What it weighs, as an error of one row, to move a constant across its whole range.
constexpr double priorWeight = 0.12;

std::map<QString, QJsonObject (*)(const QString&)>& fitSubjects() {
  static std::map<QString, QJsonObject (*)(const QString&)> all;
  return all;
}

double dotProduct(const Numbers& a, const Numbers& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Gauss–Jordan on a positive definite matrix whose last column is the right-hand side.
Numbers solveLinear(std::vector<Numbers> rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t j = 0; j < rows.size(); ++j) {
      const double factor = i == j ? 0 : rows[j][i] / rows[i][i];
      for (std::size_t k = i; k <= rows.size(); ++k) rows[j][k] -= factor * rows[i][k];
    }
  }
  Numbers solution;
  for (std::size_t i = 0; i < rows.size(); ++i) solution.push_back(rows[i].back() / rows[i][i]);
  return solution;
}

/// Levenberg–Marquardt. A constant's place runs from 0 to 1 between the logarithms of its bounds.
class Fitter {
 public:
  Fitter(const FitProblem& problem, QString leftOut)
      : problem_(problem), leftOut_(std::move(leftOut)) {}

  [[nodiscard]] Numbers valuesAt(Numbers places) const {
    for (std::size_t i = 0; i < places.size(); ++i) {
      const FittedConstant& constant = problem_.constants[i];
      places[i] = constant.least * std::pow(constant.most / constant.least, places[i]);
    }
    return places;
  }

  [[nodiscard]] Numbers fit() const {
    constexpr int mostRounds = 30;
    constexpr double leastGain = 1e-3;
    Numbers places(problem_.constants.size(), 0.5);
    Numbers now = residuals(places);
    double damping = 1e-2;
    for (int round = 0; round < mostRounds; ++round) {
      const std::vector<Numbers> slopes = slopesAt(places, now);
      const double before = dotProduct(now, now);
      while (damping < 1e3) {
        const Numbers trial = stepFrom(places, slopes, now, damping);
        const Numbers then = residuals(trial);
        if (dotProduct(then, then) >= before) {
          damping *= 4;
          continue;
        }
        places = trial;
        now = then;
        damping /= 4;
        break;
      }
      if (dotProduct(now, now) > before * (1 - leastGain)) break;
    }
    return valuesAt(places);
  }

 private:
  [[nodiscard]] Numbers residuals(const Numbers& places) const {
    Numbers all = problem_.logErrors(valuesAt(places));
    for (int row = 0; row < countOf(all); ++row) {
      const bool isLeftOut = !leftOut_.isEmpty() && problem_.sourceOfRow[row] == leftOut_;
      all[row] = isLeftOut ? 0 : all[row] / std::sqrt(std::hypot(1, all[row] / typicalLogError));
    }
    for (const double place : places) all.push_back(priorWeight * (place - 0.5));
    return all;
  }

  /// Zero for a constant that presses against a bound.
  [[nodiscard]] std::vector<Numbers> slopesAt(const Numbers& places, const Numbers& now) const {
    constexpr double nudge = 1e-3;
    std::vector<Numbers> slopes;
    for (std::size_t i = 0; i < places.size(); ++i) {
      Numbers nudged = places;
      nudged[i] += nudge;
      Numbers& slope = slopes.emplace_back(residuals(nudged));
      for (std::size_t row = 0; row < now.size(); ++row)
        slope[row] = (slope[row] - now[row]) / nudge;
      if (places[i] == (dotProduct(slope, now) > 0 ? 0 : 1)) std::ranges::fill(slope, 0);
    }
    return slopes;
  }

  static Numbers stepFrom(Numbers places, const std::vector<Numbers>& slopes, const Numbers& now,
                          double damping) {
    std::vector<Numbers> normal(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
      for (const Numbers& other : slopes) normal[i].push_back(dotProduct(slopes[i], other));
      normal[i][i] += damping;
      normal[i].push_back(dotProduct(slopes[i], now));
    }
    const Numbers step = solveLinear(std::move(normal));
    for (std::size_t i = 0; i < places.size(); ++i)
      places[i] = std::clamp(places[i] - step[i], 0.0, 1.0);
    return places;
  }

  const FitProblem& problem_;
  QString leftOut_;
};

int runFits(const QStringList& arguments) {
  const QString path = "resources/accuracy/held-out.json";
  QStringList wanted = arguments;
  const bool writes = wanted.removeAll("--write") > 0;
  for (const QString& name : wanted) {
    if (!fitSubjects().contains(name))
      throw InputError("There is no subject \"" + name + "\" to fit.");
  }
  QJsonObject all = writes && !wanted.isEmpty() ? JsonReader::fromFile(path).raw() : QJsonObject();
  for (const auto& [name, run] : fitSubjects()) {
    if (!wanted.isEmpty() && !wanted.contains(name)) continue;
    std::printf("== %s\n", qPrintable(name));
    const QJsonObject members = run("tests/reference");
    for (const QString& key : members.keys()) all[key] = members[key];
  }
  if (writes) writeFileAtomically(path, QJsonDocument(all).toJson());
  return 0;
}

const Benchmark fitBenchmark("fit", "[--write] [SUBJECT …], in the project's root", runFits);

}  // namespace

FitSubject::FitSubject(const char* name, QJsonObject (*run)(const QString&)) {
  fitSubjects()[name] = run;
}

std::vector<PublishedRow> readPublished(const QString& path) {
  static const QStringList notSettings{"id",   "family", "against",   "fabric", "source",
                                       "note", "op",     "algorithm", "bytes"};
  static const QStringList factsThatAreSettings{"?partial-recompute"};
  static const QRegularExpression endOfSource("[ ,;]");
  const Sheet sheet = readSheets(path).at(0);
  if (sheet.rows.size() < 2) throw InputError(path + " has no runs.");
  const QStringList& header = sheet.rows.front().cells;
  std::vector<PublishedRow> rows;
  for (const SheetRow& line : std::span(sheet.rows).subspan(1)) {
    PublishedRow& row = rows.emplace_back(PublishedRow{.settings = {{"networks", "compute"}}});
    for (int i = 0; i < header.size(); ++i) {
      row.cells[header[i]] = line.cell(i);
      const QString key = header[i].mid(factsThatAreSettings.contains(header[i]) ? 1 : 0);
      if (!line.cell(i).isEmpty() && !notSettings.contains(key) && !key.startsWith('=') &&
          !key.startsWith('?'))
        row.settings.push_back({key, line.cell(i)});
    }
    row.source = row.cells["source"].section(endOfSource, 0, 0);
  }
  return rows;
}

FitResult fitLeavingOut(const FitProblem& problem) {
  FitResult result{.values = Fitter(problem, {}).fit()};
  for (std::size_t i = 0; i < result.values.size(); ++i) {
    const FittedConstant& constant = problem.constants[i];
    std::printf("%-24s %-9.3g shipped %-9.3g bounds %g to %g\n", qPrintable(constant.name),
                result.values[i], constant.shipped, constant.least, constant.most);
  }
  const auto& reported = problem.exactLogErrors ? problem.exactLogErrors : problem.logErrors;
  for (const double error : reported(result.values)) result.inSample.push_back(std::expm1(error));
  result.heldOut.resize(result.inSample.size());
  QStringList sources = problem.sourceOfRow;
  sources.removeDuplicates();
  for (const QString& source : sources) {
    const Numbers errors = reported(Fitter(problem, source).fit());
    std::printf("without %s, its errors in %%:", qPrintable(source));
    for (int row = 0; row < countOf(errors); ++row) {
      if (problem.sourceOfRow[row] != source) continue;
      result.heldOut[row] = std::expm1(errors[row]);
      std::printf(" %+.0f", 100 * result.heldOut[row]);
    }
    std::printf("\n");
  }
  return result;
}

QJsonObject summariseErrors(const QString& title, const std::vector<double>& errors) {
  if (errors.empty()) return {{"runs", 0}};
  Numbers sizes;
  for (const double error : errors) sizes.push_back(std::abs(error));
  std::ranges::sort(sizes);
  const int count = countOf(sizes);
  const double median = (sizes[(count - 1) / 2] + sizes[count / 2]) / 2;
  const double ninthDecile = sizes[ceilDiv(9 * count, 10) - 1];
  std::printf("%-40s %3d runs, median %4.1f%%, 90th percentile %4.1f%%\n", qPrintable(title), count,
              100 * median, 100 * ninthDecile);
  return {{"runs", count},
          {"median", std::round(median * 1e3) / 1e3},
          {"p90", std::round(ninthDecile * 1e3) / 1e3}};
}

}  // namespace weft::bench
