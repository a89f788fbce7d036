// Lays out the toolkit's headers from their open-source repositories. Headers
// are only copied and read: nothing from the checkouts is built or run.

#ifndef CANN_TIDY_DRIVER_TOOLKIT_TOOLKITIMPORT_H
#define CANN_TIDY_DRIVER_TOOLKIT_TOOLKITIMPORT_H

#include "driver/support/Base.h"

namespace canntidy {

/// \p Checkouts holds folders named after the repositories. \p Destination is
/// replaced whole, so it must be absent, empty or the result of an earlier
/// import. Returns the number of headers.
Expected<size_t> importToolkit(StringRef Checkouts, StringRef Destination);

/// Clones those repositories into \p Checkouts, shallow and sparse, each from
/// `<BaseUrl>/<name>`, or from its upstream URL if \p BaseUrl is empty.
Error cloneToolkitSources(StringRef BaseUrl, StringRef Branch,
                          StringRef Checkouts);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_TOOLKIT_TOOLKITIMPORT_H
