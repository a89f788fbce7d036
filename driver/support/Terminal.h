// File names, source lines and configuration come from the repository being
// checked, so they are sanitised before they reach a terminal or a log.

#ifndef CANN_TIDY_DRIVER_SUPPORT_TERMINAL_H
#define CANN_TIDY_DRIVER_SUPPORT_TERMINAL_H

#include "driver/support/Base.h"

namespace canntidy {

/// \p Text with U+FFFD for each byte that is not UTF-8.
std::string asUtf8(StringRef Text);

/// Like asUtf8(), with `?` for each character that a terminal or a line-based
/// tool acts on: control codes, line breaks and bidirectional overrides.
std::string printable(StringRef Text);

/// Like printable(), but keeps line feeds.
std::string printableLines(StringRef Text);

/// Both write to standard error.
void printNote(const Twine &Message);
void printError(const Twine &Message);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_TERMINAL_H
