#pragma once

#include <functional>

#include <QString>

/// Text as it is copied from a terminal or logged by one.
namespace weft {

/// Calls `visit` for each line that is not blank, without colours, time stamps and a pager's
/// prompts. Its indentation stays, and it is cut at 2,000 characters.
void forEachTerminalLine(QStringView text, const std::function<void(const QString&, int)>& visit);

/// Whether one of the lines near the start of the text passes the test.
bool hasTerminalLine(QStringView text, const std::function<bool(const QString&)>& test);

/// The host in a prompt such as "leaf1#show lldp", "<leaf1>" or "[root@gpu1 ~]$ ls"; else empty.
QString hostInPrompt(const QString& row);

/// A prompt, with or without a host, and what was typed at it.
bool isPromptLine(const QString& row);

}  // namespace weft
