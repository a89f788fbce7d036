#include "checks/examples/ExampleCheck.h"
#include "checks/examples/fixes/Fixes.h"

namespace clang::tidy::cann {

using namespace examples;

namespace {

class AclUploadTypeCheck : public ExampleCheck {
public:
  using ExampleCheck::ExampleCheck;

private:
  void checkProgram(const Program &Facts) override {
    for (const Copy &Transfer : Facts.Copies) {
      const Resource *Tensor = Facts.mistypedTensor(Transfer);
      if (!Transfer.IsUpload || !Tensor)
        continue;
      const Site &At = Transfer.FollowsCreation ? Transfer.At : Tensor->Created;
      report(At.location(),
             Facts.describeMismatch(Transfer) + "; make the two types agree",
             retypeHostBuffers(*Transfer.Device, Facts, unit()),
             declarationNote(Transfer.Host));
    }
  }
};

} // namespace

static const RegisterCheck<AclUploadTypeCheck>
    Registration({.Name = "cann-acl-upload-type",
                  .Level = Severity::LikelyBug,
                  .Roles = FileRole::HostCode | FileRole::Page});

} // namespace clang::tidy::cann
