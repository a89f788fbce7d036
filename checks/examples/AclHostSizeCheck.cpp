#include "checks/examples/ExampleCheck.h"
#include "checks/examples/fixes/Fixes.h"

namespace clang::tidy::cann {

using namespace examples;

/// "4 elements, 16 bytes", or "15 bytes" if that is not a whole element count.
static std::string amount(int64_t Bytes, int64_t ElementSize) {
  if (ElementSize == 0 || Bytes % ElementSize != 0)
    return counted(Bytes, "byte");
  return counted(Bytes / ElementSize, "element") + ", " +
         counted(Bytes, "byte");
}

namespace {

class AclHostSizeCheck : public ExampleCheck {
public:
  using ExampleCheck::ExampleCheck;

private:
  void checkProgram(const Program &Facts) override {
    for (const Copy &Transfer : Facts.Copies) {
      if (!Transfer.overrunsHost())
        continue;
      const HostBuffer &Host = Transfer.Host;
      const int64_t Size = sizeOf(Host.Element, Facts.Context);
      const std::optional<Growth> Grown =
          Host.Variable ? growBuffer(*Host.Variable, Facts, unit())
                        : std::nullopt;
      report(Transfer.At.location(),
             (Host.Variable ? "'" + Host.Variable->getNameAsString() + "'"
                            : "the host buffer") +
                 " holds " + amount(*Host.Bytes, Size) + "; the copy " +
                 (Transfer.IsUpload ? "reads " : "writes ") +
                 amount(*Transfer.Bytes.Value, Size) +
                 "; make the two sizes agree",
             Grown ? Grown->Mend : Fix(), declarationNote(Host));
    }
  }
};

} // namespace

static const RegisterCheck<AclHostSizeCheck>
    Registration({.Name = "cann-acl-host-size",
                  .Level = Severity::LikelyBug,
                  .Roles = FileRole::HostCode | FileRole::Page});

} // namespace clang::tidy::cann
