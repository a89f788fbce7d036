// From a compile command to a Clang compiler that is ready to run.

#ifndef CANN_TIDY_DRIVER_ENGINE_FRONTEND_H
#define CANN_TIDY_DRIVER_ENGINE_FRONTEND_H

#include "driver/engine/WorkerFiles.h"
#include "driver/project/CompileCommand.h"
#include "clang/Frontend/CompilerInstance.h"

namespace canntidy {

/// The folders of the standard library and of Clang's built-in headers.
Expected<Strings> compilerIncludeDirectories();

/// A command's flags as Clang reads them. Sources with equal flags share one,
/// as making it takes a search for the system's GCC.
struct Dialect {
  std::shared_ptr<const clang::CompilerInvocation> Invocation;
  std::string Directory;
  Hash Digest;
};

class Dialects {
public:
  Expected<const Dialect &> of(const CompileCommand &Command);

private:
  std::map<Hash, Dialect> Known;
};

/// One file to compile.
struct Compilation {
  std::string File;
  std::string Root;
  Strings IncludeDirectories;
  const Dialect *Flags = nullptr;
  /// See CompileCommand.
  std::string HintsMacro;
  std::vector<StringRef> MayRead;

  Hash digest() const;
};

/// Readies \p Files for the task too.
std::unique_ptr<clang::CompilerInstance>
createCompiler(const Compilation &Unit, WorkerFiles &Files,
               clang::DiagnosticConsumer &Diagnostics);

/// The first error of a compiler.
struct CompileError {
  std::string Message;
  /// A crash or a limit, whose message holds its own remedy.
  bool IsAbort = false;
  /// Empty if the error has no place.
  std::string Path;
  unsigned Line = 0;
  /// The include that was not found, if that is the error.
  std::string MissingHeader;

  static CompileError from(const clang::Diagnostic &Info);

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Message, IsAbort, Path, Line, MissingHeader);
  }
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_FRONTEND_H
