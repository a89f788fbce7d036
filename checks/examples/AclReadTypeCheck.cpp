#include "checks/examples/ExampleCheck.h"
#include "checks/examples/fixes/Fixes.h"

namespace clang::tidy::cann {

using namespace examples;

namespace {

class AclReadTypeCheck : public ExampleCheck {
public:
  using ExampleCheck::ExampleCheck;

private:
  void checkProgram(const Program &Facts) override {
    for (const Copy &Transfer : Facts.Copies) {
      const Resource *Tensor = Facts.mistypedTensor(Transfer);
      if (Transfer.IsUpload || !Tensor)
        continue;
      report(Transfer.At.location(),
             Facts.describeMismatch(Transfer) + "; read it as its own type",
             retypeHostBuffers(*Transfer.Device, Facts, unit()),
             {.Notes = {
                  {Tensor->Created.location(), "the tensor is created here"}}});
    }
  }
};

} // namespace

static const RegisterCheck<AclReadTypeCheck>
    Registration({.Name = "cann-acl-read-type",
                  .Level = Severity::LikelyBug,
                  .Roles = FileRole::HostCode | FileRole::Page});

} // namespace clang::tidy::cann
