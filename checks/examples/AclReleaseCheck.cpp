#include "checks/examples/ExampleCheck.h"
#include "checks/examples/fixes/Fixes.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::cann {

using namespace examples;

/// The leaks in release order: device memory last. The members of a leaked list
/// are left out, since releasing the list releases them.
static std::vector<const Resource *> leaksOf(const Program &Facts) {
  llvm::DenseSet<const Resource *> InLeakedList;
  for (const Resource &Made : Facts.Resources)
    if (Made.IsLeaked)
      InLeakedList.insert_range(Made.Members);
  std::vector<const Resource *> Leaks;
  for (const bool IsMemory : {false, true})
    for (const Resource &Made : Facts.Resources)
      if (Made.IsLeaked && (Made.Kind == Resource::Memory) == IsMemory &&
          !InLeakedList.contains(&Made))
        Leaks.push_back(&Made);
  return Leaks;
}

namespace {

class AclReleaseCheck : public ExampleCheck {
public:
  using ExampleCheck::ExampleCheck;

private:
  void checkProgram(const Program &Facts) override {
    // A list that is released twice is reported through its members.
    for (const Release &Ending : Facts.Releases)
      if (Ending.Repeats && Ending.Of->Members.empty())
        reportRepeat(Ending);

    const std::vector<const Resource *> Leaks = leaksOf(Facts);
    const AddedReleases Added(Leaks, Facts, unit());
    // A helper may create both memory and its tensor; they get one finding.
    llvm::MapVector<SourceLocation,
                    llvm::SmallMapVector<unsigned, const Resource *, 2>>
        ByCreation;
    for (const Resource *Leak : Leaks)
      ByCreation[Leak->Created.location()][Leak->Kind] = Leak;
    for (const auto &[Creation, ByKind] : ByCreation) {
      SmallVector<std::string> Subjects;
      SmallVector<std::string> Calls;
      for (const auto &[Kind, Leak] : ByKind) {
        Subjects.push_back(Leak->describe());
        Calls.push_back(Leak->releaser());
      }
      report(Creation,
             llvm::join(Subjects, " and ") +
                 (Subjects.size() == 1 ? " is" : " are") +
                 " never released; call " + llvm::join(Calls, " and "),
             Added.fixFor(*ByKind.front().second),
             {.Level = Severity::Warning});
    }
  }

  void reportRepeat(const Release &Second) {
    // If only one release is by an owner, report the explicit one.
    const Release *Shown = &Second;
    const Release *Other = Second.Repeats;
    if (Shown->IsByOwner && !Other->IsByOwner)
      std::swap(Shown, Other);
    report(Shown->At.location(),
           Second.Of->describe() + " is released twice; release it once", {},
           {.Notes = {{Other->At.location(),
                       Other->IsByOwner ? "its owner releases it too"
                                        : "it is also released here"}}});
  }
};

} // namespace

static const RegisterCheck<AclReleaseCheck>
    Registration({.Name = "cann-acl-release",
                  .Level = Severity::LikelyBug,
                  .Roles = FileRole::HostCode | FileRole::Page});

} // namespace clang::tidy::cann
