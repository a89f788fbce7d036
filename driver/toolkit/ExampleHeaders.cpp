#include "driver/toolkit/ExampleHeaders.h"
#include "driver/support/Paths.h"
#include "fixits/RawTokens.h"
#include "llvm/ADT/SetOperations.h"
#include <set>

namespace canntidy {

static void provideAclDeclarations(StringRef SupportDirectory, Workspace &Files,
                                   ExampleHeaders &Result) {
  static const StringMap<StringRef> Embedded = embeddedFiles();
  const std::string Folder = joinPath(SupportDirectory, "acl");
  for (const auto &[Path, Text] : Embedded) {
    StringRef Name = Path;
    if (!Name.consume_front("toolkit/headers/acl/"))
      continue;
    Result.Provided.insert(Name);
    if (!Files.find(joinPath(Folder, Name)))
      Files.set(joinPath(Folder, Name), Text.str());
  }
  Result.SearchedLast.push_back(Folder);
}

/// The aclnn functions that \p Program calls and does not declare itself.
static std::set<StringRef> undeclaredCalls(StringRef Program) {
  std::set<StringRef> Called;
  std::set<StringRef> Declared = {"aclnnInit", "aclnnFinalize", "aclnnStatus"};
  const std::vector<fixits::RawToken> Tokens = fixits::lexRaw(Program);
  for (size_t I = 1; I + 1 < Tokens.size(); ++I) {
    const StringRef Name = Tokens[I].in(Program);
    if (!Name.starts_with("aclnn") || !Tokens[I + 1].is(clang::tok::l_paren))
      continue;
    const fixits::RawToken &Before = Tokens[I - 1];
    const bool FollowsType =
        Before.is(clang::tok::raw_identifier) &&
        Before.InDirective == Tokens[I].InDirective &&
        !llvm::is_contained({"return", "else"}, Before.in(Program));
    (FollowsType ? Declared : Called).insert(Name);
  }
  return llvm::set_difference(Called, Declared);
}

static std::string declareOperatorCalls(const Strings &Paths,
                                        const Workspace &Files) {
  std::string Program;
  for (const std::string &Path : Paths)
    Program += Files.readOrEmpty(Path) + '\n';
  std::string Text = "#include \"aclnn/aclnn_base.h\"\n";
  for (const StringRef Name : undeclaredCalls(Program))
    Text += ("template <typename... Arguments> aclnnStatus " + Name +
             "(Arguments...);\n")
                .str();
  return Text;
}

/// The program, and what it includes by a path from its own folder.
static Strings partsOf(const ProjectFile &Program, Repository &Repo) {
  Strings Parts = {Program.Path};
  for (size_t I = 0; I < Parts.size(); ++I)
    for (const SpelledInclude &Include : Repo.includesOf(Parts[I]))
      if (std::string Path = joinPath(parent_path(Parts[I]), Include.Name);
          !filename(Path).starts_with("aclnn_") && Repo.hasFile(Path) &&
          !llvm::is_contained(Parts, Path))
        Parts.push_back(std::move(Path));
  return Parts;
}

/// The build generates aclnn_x.h for an operator x that has none. A header of
/// that name in another operator's folder declares other functions.
static bool isOfOtherOperator(StringRef Header, const ProjectFile &Program) {
  const StringRef Operator =
      llvm::sys::path::stem(Header).drop_front(StringRef("aclnn_").size());
  for (StringRef At = parent_path(Program.Path);
       At.size() > Program.Root.size(); At = parent_path(At))
    if (filename(At) == Operator)
      return !isUnder(Header, At);
  return false;
}

ExampleHeaders
provideExampleHeaders(const ProjectFile &Program, Repository &Repo,
                      llvm::function_ref<bool(StringRef)> SystemHas,
                      StringRef SupportDirectory, Workspace &Files) {
  ExampleHeaders Result;
  provideAclDeclarations(SupportDirectory, Files, Result);

  const auto Provide = [&](StringRef Name, std::string Text) {
    const std::string Folder = joinPath(
        SupportDirectory, llvm::utohexstr(combine(hashOf(Name), Text)));
    Files.set(joinPath(Folder, Name), std::move(Text));
    Result.Provided.insert(Name);
    Result.IncludeDirectories.push_back(Folder);
  };
  // Installed operator headers mean the small aclnnop/aclnn_util.h. Hide any
  // aclnn_util.h of the repository's, which needs the whole toolkit.
  Provide("aclnn_util.h", "#include \"aclnnop/aclnn_util.h\"\n");

  const Strings Parts = partsOf(Program, Repo);
  for (const std::string &Part : Parts) {
    for (const SpelledInclude &Include : Repo.includesOf(Part)) {
      const StringRef Name = Include.Name;
      if (!isOperatorHeader(Name) || Result.Provided.contains(Name) ||
          SystemHas(Name))
        continue;
      const Strings Own = Repo.filesEndingIn(filename(Name), Program.Path);
      if (Own.empty() || isOfOtherOperator(Own.front(), Program)) {
        Provide(Name, declareOperatorCalls(Parts, Files));
      } else if (Repo.filesEndingIn(Name, Program.Path).empty()) {
        Provide(Name, "#include \"" + Own.front() + "\"\n");
        Result.RepositoryHeaders.push_back(Own.front());
      }
    }
  }
  return Result;
}

} // namespace canntidy
