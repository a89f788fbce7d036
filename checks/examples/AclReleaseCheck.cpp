#include "checks/examples/AclReleaseCheck.h"

namespace clang::tidy::cann {

using namespace examples;

void AclReleaseCheck::reportRepeat(const Release &Second) {
  // Where an owner releases it anyway, the other call is the one to remove.
  const Release *Shown = &Second;
  const Release *Other = Second.Repeats;
  if (Shown->IsByOwner && !Other->IsByOwner)
    std::swap(Shown, Other);
  report(
      Shown->At.location(),
      Second.Of->describe() + " is released twice; release it once", {},
      {{Other->At.location(), Other->IsByOwner ? "its owner releases it too"
                                               : "it is also released here"}});
}

void AclReleaseCheck::checkProgram(const Program &Facts) {
  for (const Release &Ending : Facts.Releases)
    if (Ending.Repeats && Ending.Of->Kind != Resource::TensorList)
      reportRepeat(Ending);

  // One call of a helper makes both the memory and its tensor.
  llvm::MapVector<SourceLocation, std::array<const Resource *, 2>> Leaks;
  for (const Resource &Made : Facts.Resources)
    if (Made.IsLeaked && Made.Kind != Resource::TensorList)
      Leaks[Made.Created.location()][Made.Kind] = &Made;
  for (const auto &[Creation, Leaked] : Leaks) {
    const auto [Memory, Tensor] = Leaked;
    if (Memory && Tensor)
      report(Creation, Tensor->describe() + " and " + Memory->describe() +
                           " are never released; call aclDestroyTensor and "
                           "aclrtFree");
    else
      report(Creation, (Tensor ? Tensor : Memory)->describe() +
                           " is never released; call " +
                           (Tensor ? "aclDestroyTensor" : "aclrtFree"));
  }
}

} // namespace clang::tidy::cann
