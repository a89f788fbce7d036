#include "driver/flags/ParsedFlags.h"
#include "driver/support/Paths.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;

namespace canntidy {

static Expected<ParsedFlags> readFlags(const CompileCommand &Command) {
  const std::string Resources = resourceDirectory();
  if (!llvm::sys::fs::exists(Resources + "/include/stddef.h"))
    return failure(
        "Clang's built-in headers are not in " + Resources +
        "/include; install cann-tidy's lib folder with its bin folder");
  std::vector<const char *> Arguments = {"/usr/bin/clang++", "-resource-dir",
                                         Resources.c_str()};
  for (const std::string &Flag : Command.Flags)
    Arguments.push_back(Flag.c_str());
  Arguments.push_back("source.cpp");

  TextDiagnosticBuffer Problems;
  DiagnosticOptions DiagnosticDefaults;
  Strings Expanded;
  const CreateInvocationOptions Options{
      .Diags = CompilerInstance::createDiagnostics(
          *llvm::vfs::getRealFileSystem(), DiagnosticDefaults, &Problems,
          false),
      .CC1Args = &Expanded};
  std::shared_ptr<CompilerInvocation> Invocation =
      createInvocation(Arguments, Options);
  if (Problems.err_begin() != Problems.err_end())
    return failure("bad compile flags: " + Problems.err_begin()->second);
  if (!Invocation)
    return failure("bad compile flags");

  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getDependencyOutputOpts() = DependencyOutputOptions();
  Invocation->getDiagnosticOpts().ShowCarets = false;
  // Suggestions are slow, and only the first error is ever shown.
  Invocation->getLangOpts().SpellChecking = false;
  // Stock clang-tidy defines __clang_analyzer__.
  Invocation->getPreprocessorOpts().SetUpStaticAnalyzer = true;
  llvm::erase_if(Expanded, [](StringRef Flag) {
    return Flag.contains("-compilation-dir=");
  });
  return ParsedFlags{std::move(Invocation), Command.Directory,
                     combine(hashOf(Command.Directory), Expanded)};
}

Expected<Strings> compilerIncludeDirectories(const Strings &Flags) {
  Expected<ParsedFlags> Plain = readFlags({.Flags = Flags});
  if (!Plain)
    return Plain.takeError();
  Strings Directories;
  for (const auto &Entry : Plain->Invocation->getHeaderSearchOpts().UserEntries)
    Directories.push_back(Entry.Path);
  return Directories;
}

Expected<const ParsedFlags &>
ParsedFlagsCache::of(const CompileCommand &Command) {
  const Hash Key = combine(hashOf(Command.Directory), Command.Flags);
  if (const auto Found = Known.find(Key); Found != Known.end())
    return Found->second;
  Expected<ParsedFlags> Read = readFlags(Command);
  if (!Read)
    return Read.takeError();
  return Known.emplace(Key, std::move(*Read)).first->second;
}

} // namespace canntidy
