#pragma once

#include "model/io/sheets/reading.h"

/// The user's choices for files, kept with their preferences and shared by window and command line.
namespace weft {

RememberedChoices rememberedChoices();

/// Keeps the reading's choices, but for encoding and header, for files with the same headings.
/// Throws InputError if they cannot be stored.
void rememberChoices(const FileReading& reading);
void forgetChoices(const Account& account);

}  // namespace weft
