#include "driver/examples/ExampleHeaders.h"
#include "driver/support/Paths.h"
#include "fixits/RawTokens.h"
#include <set>

namespace canntidy {

static void provideAclDeclarations(StringRef SupportDirectory, Workspace &Files,
                                   ExampleHeaders &Result) {
  static const StringMap<StringRef> Embedded = embeddedFiles();
  const std::string Folder = joinPath(SupportDirectory, "acl");
  for (const auto &[Path, Text] : Embedded) {
    StringRef Name = Path;
    if (!Name.consume_front("project/headers/acl/"))
      continue;
    Result.Provided.insert(Name);
    if (!Files.find(joinPath(Folder, Name)))
      Files.set(joinPath(Folder, Name), Text.str());
  }
  Result.LastResorts.push_back(Folder);
}

/// An operator is a pair: aclnnXGetWorkspaceSize, and aclnnX to launch it.
static std::string declareOperatorCalls(StringRef Program) {
  std::set<StringRef> Functions;
  for (const fixits::RawToken &Tok : fixits::lexRaw(Program)) {
    StringRef Name = Tok.in(Program);
    if (Name.starts_with("aclnn") && Name.consume_back("GetWorkspaceSize"))
      Functions.insert({Name, Tok.in(Program)});
  }
  std::string Text = "#include \"aclnn/aclnn_base.h\"\n";
  for (const StringRef Name : Functions)
    Text += ("template <typename... Arguments> aclnnStatus " + Name +
             "(Arguments...);\n")
                .str();
  return Text;
}

ExampleHeaders
provideExampleHeaders(const ProjectFile &Program, Repository &Repo,
                      llvm::function_ref<bool(StringRef)> SystemHas,
                      StringRef SupportDirectory, Workspace &Files) {
  ExampleHeaders Result;
  provideAclDeclarations(SupportDirectory, Files, Result);

  for (const SpelledInclude &Include : Repo.includesOf(Program.Path)) {
    const StringRef Name = Include.Name;
    if (!filename(Name).starts_with("aclnn_") || Name.contains("..") ||
        Name.starts_with("/") || Result.Provided.contains(Name) ||
        SystemHas(Name) || !Repo.filesEndingIn(Name, Program.Path).empty())
      continue;
    std::string Text;
    if (const Strings Own = Repo.filesEndingIn(filename(Name), Program.Path);
        !Own.empty()) {
      Text = "#include \"" + Own.front() + "\"\n";
      Result.RepositoryHeaders.push_back(Own.front());
    } else {
      Text = declareOperatorCalls(
          llvm::expectedToOptional(Files.read(Program.Path)).value_or(""));
    }
    const std::string Folder = joinPath(
        SupportDirectory, llvm::utohexstr(combine(hashOf(Name), Text)));
    Files.set(joinPath(Folder, Name), std::move(Text));
    Result.Provided.insert(Name);
    Result.IncludeDirectories.push_back(Folder);
  }
  return Result;
}

} // namespace canntidy
