#pragma once

#include "app/cli/command.h"

/// The options by which the user says how to read a file, and the account of it.
namespace weft::cli {

/// Lists them in a command's help. Every command takes them, since --set may name a file.
QList<QCommandLineOption> withReadingOptions(QList<QCommandLineOption> options);
void addHiddenReadingOptions(QCommandLineParser& parser, const Command& command);

ReadChoices readChoicesOf(const Invocation& call);

/// Prints the account of each file that the command read, adds it to the JSON as "read", and
/// remembers or forgets the choices.
void settleReadings(const Invocation& call, Answer& answer);
/// After a refusal, whose cause may be a guess.
void printAssumptions(const Invocation& call);

}  // namespace weft::cli
