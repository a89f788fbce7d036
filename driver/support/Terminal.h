// File names, source lines and configuration come from the repository under
// check. On their way to a terminal or a log they must stay text.

#ifndef CANN_TIDY_DRIVER_SUPPORT_TERMINAL_H
#define CANN_TIDY_DRIVER_SUPPORT_TERMINAL_H

#include "driver/support/Base.h"

namespace canntidy {

/// \p Text with U+FFFD for each byte that is not UTF-8.
std::string asUtf8(StringRef Text);

/// The same, with `?` for each character that a terminal or a line-based tool
/// acts on: controls, line breaks and changes of direction.
std::string printable(StringRef Text);

/// The same, but line feeds stay.
std::string printableLines(StringRef Text);

/// Both write to standard error.
void printNote(const Twine &Message);
void printError(const Twine &Message);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_TERMINAL_H
