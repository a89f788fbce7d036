// Collects what our checks report. clang-tidy's own consumer would rework each
// fix, and read a finding's whole line for NOLINT in a file that has none.

#ifndef CANN_TIDY_DRIVER_ENGINE_CHECKDIAGNOSTICS_H
#define CANN_TIDY_DRIVER_ENGINE_CHECKDIAGNOSTICS_H

#include "checks/Catalog.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "driver/support/Base.h"
#include "fixits/Edit.h"
#include <map>

namespace canntidy {

/// A message at an offset, with edits by file name.
struct Remark {
  std::string Text;
  std::string Path;
  unsigned Offset = 0;
  std::map<std::string, std::vector<fixits::Edit>> Edits;

  static Remark from(const clang::tooling::DiagnosticMessage &Message);
};

struct CheckDiagnostic {
  std::string Check;
  Remark Main;
  std::vector<Remark> Notes;
  std::optional<clang::tidy::cann::Severity> Level;
  std::string Rule;
};

class CheckDiagnostics : public clang::DiagnosticConsumer {
public:
  explicit CheckDiagnostics(clang::tidy::ClangTidyContext &Context)
      : Context(Context) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  /// Call before the source manager changes.
  std::vector<CheckDiagnostic> take();

private:
  bool isSuppressed(clang::DiagnosticsEngine::Level Level,
                    const clang::Diagnostic &Info);

  clang::tidy::ClangTidyContext &Context;
  std::vector<CheckDiagnostic> Collected;
  llvm::DenseMap<clang::FileID, bool> HasNolint;
  bool KeepsNotes = false;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_CHECKDIAGNOSTICS_H
