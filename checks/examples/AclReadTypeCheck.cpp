#include "checks/examples/AclReadTypeCheck.h"
#include "checks/examples/fixes/Retyping.h"

namespace clang::tidy::cann {

using namespace examples;

void AclReadTypeCheck::checkProgram(const Program &Facts) {
  for (const Copy &Transfer : Facts.Copies) {
    const Resource *Tensor = Facts.mistypedTensor(Transfer);
    if (Transfer.IsUpload || !Tensor)
      continue;
    report(Transfer.At.location(),
           Facts.describeMismatch(Transfer) + "; read it as its own type",
           shared(retypeHostBuffers(*Transfer.Device, Facts, unit())),
           {{Tensor->Created.location(), "the tensor is created here"}});
  }
}

} // namespace clang::tidy::cann
