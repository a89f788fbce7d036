#include "checks/examples/AclUploadTypeCheck.h"
#include "checks/examples/fixes/Retyping.h"

namespace clang::tidy::cann {

using namespace examples;

void AclUploadTypeCheck::checkProgram(const Program &Facts) {
  for (const Copy &Transfer : Facts.Copies) {
    const Resource *Tensor = Facts.mistypedTensor(Transfer);
    if (!Transfer.IsUpload || !Tensor)
      continue;
    const Site &At = Transfer.FollowsCreation ? Transfer.At : Tensor->Created;
    report(At.location(),
           Facts.describeMismatch(Transfer) + "; make the two types agree",
           shared(retypeHostBuffers(*Transfer.Device, Facts, unit())),
           declarationNote(Transfer.Host));
  }
}

} // namespace clang::tidy::cann
