#include "checks/Catalog.h"
#include "checks/examples/AclHostSizeCheck.h"
#include "checks/examples/AclReadTypeCheck.h"
#include "checks/examples/AclReleaseCheck.h"
#include "checks/examples/AclUploadTypeCheck.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> exampleChecks() {
  return {
      describe<AclHostSizeCheck>("cann-acl-host-size", "", Severity::LikelyBug),
      describe<AclReadTypeCheck>("cann-acl-read-type", "", Severity::LikelyBug),
      describe<AclReleaseCheck>("cann-acl-release", "", Severity::LikelyBug),
      describe<AclUploadTypeCheck>("cann-acl-upload-type", "",
                                   Severity::LikelyBug),
  };
}

} // namespace clang::tidy::cann
