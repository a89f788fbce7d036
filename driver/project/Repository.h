// The files of one repository and the includes that they spell, read without a
// preprocessor. Every #if branch counts, so this over-approximates.

#ifndef CANN_TIDY_DRIVER_PROJECT_REPOSITORY_H
#define CANN_TIDY_DRIVER_PROJECT_REPOSITORY_H

#include "driver/project/Workspace.h"
#include "driver/support/Paths.h"

namespace canntidy {

struct SpelledInclude {
  std::string Name;
  bool IsQuoted;
};

/// Whether an #include of \p Name, such as aclnnop/aclnn_x.h, is of an
/// operator's installed header. That is a copy of an aclnn_x.h anywhere in the
/// repository.
bool isOperatorHeader(StringRef Name);

class Repository {
public:
  static Expected<std::unique_ptr<Repository>>
  open(StringRef Root, const Workspace &Files, unsigned Threads);

  bool hasFile(StringRef Path) const { return Includes.contains(Path); }
  /// Whether some #include has the same file name as \p Path.
  bool mayBeIncluded(StringRef Path) const {
    return IncludesByName.contains(filename(Path));
  }
  /// False for a project that is not laid out as CANN's are.
  bool holdsOperators() const { return HoldsOperators; }
  /// Whether a C source may include \p Path, directly or through others.
  bool isReachedFromC(StringRef Path) const;
  ArrayRef<SpelledInclude> includesOf(StringRef Path);

  /// The files whose path ends in the components \p Tail, nearest to \p From
  /// first and tests last.
  Strings filesEndingIn(StringRef Tail, StringRef From) const;
  struct Reach {
    /// The files that some build of a source may include, directly or not.
    std::vector<StringRef> Files;
    /// Those of them for which the include path decides: the #include fits
    /// several files, or a system header too.
    std::vector<StringRef> Namesakes;
  };
  Reach reachOf(StringRef Source,
                llvm::function_ref<bool(StringRef)> SystemHas);

  /// The files that may include one of \p Paths, directly or through others.
  /// Kernels are left out.
  Strings includersOf(const Strings &Paths) const;

private:
  Repository(StringRef Root, const Workspace &Files)
      : Root(Root), Files(Files) {}
  void add(StringRef Path);
  struct Disk;
  void readIncludes(unsigned Threads, Disk &Known);
  void indexIncludesOf(StringRef Path);
  const Reach &directReachOf(StringRef Path,
                             llvm::function_ref<bool(StringRef)> SystemHas);
  void addOthersThatAreIncluded(StringMap<Strings> Others);
  bool mayResolveTo(StringRef Includer, const SpelledInclude &Include,
                    StringRef Path) const;

  std::string Root;
  const Workspace &Files;
  bool HoldsOperators = false;
  bool HoldsC = false;
  mutable StringMap<bool> ReachedFromC;
  StringMap<Reach> DirectReach;
  /// Each file, and its includes once they are read.
  StringMap<std::optional<std::vector<SpelledInclude>>> Includes;
  StringMap<std::vector<StringRef>> ByFileName;
  /// By included file name: the includer, and its #include.
  StringMap<std::vector<std::pair<StringRef, SpelledInclude>>> IncludesByName;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_REPOSITORY_H
