// From a compile command to a Clang compiler that is ready to run.

#ifndef CANN_TIDY_DRIVER_ENGINE_FRONTEND_H
#define CANN_TIDY_DRIVER_ENGINE_FRONTEND_H

#include "driver/engine/WorkerFiles.h"
#include "driver/flags/ParsedFlags.h"
#include "driver/model/Finding.h"
#include "clang/Frontend/CompilerInstance.h"

namespace canntidy {

/// One file to compile.
struct Compilation {
  std::string File;
  std::string Root;
  Strings IncludeDirectories;
  const ParsedFlags *Flags = nullptr;
  /// CompileCommand::Hints as `NAME=value`, and CompileCommand::MayRead.
  std::string HintsMacro;
  std::vector<StringRef> MayRead;
  /// Declarations to read before the file: see constantFor().
  std::string Prelude;

  Hash digest() const;
};

/// Also calls beginTask() on \p Files and sets its working directory.
std::unique_ptr<clang::CompilerInstance>
createCompiler(const Compilation &Command, WorkerFiles &Files,
               clang::DiagnosticConsumer &Diagnostics);

/// Why a file could not be parsed: usually the first compiler error.
struct CompileError {
  std::string Message;
  FailureKind Kind = FailureKind::CompileError;
  /// Empty if the error has no source location.
  std::string Path;
  unsigned Line = 0;
  /// The line of the source itself: the error's, or that of the #include that
  /// leads to it.
  unsigned LineInSource = 1;
  /// One of the lines on that way has NOLINT(cann-not-analysed).
  bool IsExempt = false;
  /// The include that was not found, if that is the error.
  std::string MissingHeader;
  /// The name that was not declared, if that is the error.
  std::string UndeclaredName;

  static CompileError from(const clang::Diagnostic &Info);
  /// Sets LineInSource and IsExempt.
  void traceToSource(const clang::Diagnostic &Info);

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Message, Kind, Path, Line, LineInSource, IsExempt, MissingHeader,
           UndeclaredName);
  }
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_FRONTEND_H
