#pragma once

#include <QCommandLineParser>
#include <QJsonObject>

#include "model/editing/variants.h"
#include "simengine/study/study.h"
#include "views/results/as_json.h"
#include "views/results/as_text.h"

namespace weft::cli {

enum class ExitCode { Answered = 0, FoundErrors = 1, BadInput = 2 };

/// What a command prints: `json` with --json, and otherwise `text`.
struct Answer {
  QJsonObject json;
  QString text;
  ExitCode exitCode = ExitCode::Answered;

  static Answer of(const Section& section) { return {asJson(section), asText(section)}; }
};

/// A parsed command line. Its functions throw InputError.
class Invocation {
 public:
  explicit Invocation(const QCommandLineParser& parser) : parser_(parser) {}

  [[nodiscard]] QString argument(int index) const {
    return parser_.positionalArguments().at(index);
  }
  [[nodiscard]] bool has(const QString& option) const { return parser_.isSet(option); }
  [[nodiscard]] QString value(const QString& option) const { return parser_.value(option); }
  [[nodiscard]] QStringList values(const QString& option) const { return parser_.values(option); }
  [[nodiscard]] std::vector<Assignment> assignments() const;
  /// The project named by the first argument, with --set applied to the chosen variant.
  [[nodiscard]] Project project() const;
  [[nodiscard]] int variantOf(const Project& project) const {
    return findVariant(project, value("variant"));
  }
  [[nodiscard]] Scenario scenario() const;
  [[nodiscard]] Study study() const { return Study(scenario()); }

  /// Starts the reading of one more file, whose account is printed when the command ends.
  [[nodiscard]] FileReading reading(bool takesChoices = true) const;
  /// For the files that settings name.
  [[nodiscard]] ReadingSource files() const {
    return [this] { return reading(); };
  }
  /// The last of each file.
  [[nodiscard]] std::vector<FileReading> readings() const;
  /// Throws if a choice of how to read a file had no effect. Call it before saving.
  void requireChoicesApplied() const;

 private:
  const QCommandLineParser& parser_;
  mutable std::vector<FileReading> readings_;
};

struct Command {
  QString name;
  QString summary;
  QStringList arguments;  ///< the names of the positional ones, all required
  QList<QCommandLineOption> options;
  Answer (*run)(const Invocation&) = nullptr;
};

/// Each command's file defines one of these, which puts the command on the list.
class Registration {
 public:
  explicit Registration(Command (*describe)());
  /// By name. Call it once translators are installed.
  static std::vector<Command> commands();
};

void printError(const QString& message);

}  // namespace weft::cli
