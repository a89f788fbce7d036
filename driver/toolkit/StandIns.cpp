#include "driver/toolkit/StandIns.h"
#include "driver/support/Paths.h"
#include "fixits/TokenizedText.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include <set>

namespace canntidy {

/// Provides the headers that are built into the driver from
/// toolkit/headers/Set.
static void provideSet(StringRef Set, StringRef SupportDirectory,
                       Workspace &Files, StandIns &Result) {
  static const StringMap<StringRef> Embedded = embeddedFiles();
  const std::string Folder = joinPath(SupportDirectory, Set);
  for (const auto &[Path, Text] : Embedded) {
    StringRef Name = Path;
    if (!Name.consume_front("toolkit/headers/") || !Name.consume_front(Set) ||
        !Name.consume_front("/"))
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
    const bool FollowsType = Before.InDirective == Tokens[I].InDirective &&
                             fixits::mayNameType(Before, Program);
    (FollowsType ? Declared : Called).insert(Name);
  }
  return llvm::set_difference(Called, Declared);
}

static std::string textOf(const Strings &Paths, const Workspace &Files) {
  std::string Text;
  for (const std::string &Path : Paths)
    Text += Files.readOrEmpty(Path) + '\n';
  return Text;
}

static std::string declareOperatorCalls(const std::string &Program) {
  std::string Text = "#include \"aclnn/aclnn_base.h\"\n";
  for (const StringRef Name : undeclaredCalls(Program))
    Text += ("extern \"C++\" template <typename... Arguments> aclnnStatus " +
             Name + "(Arguments...);\n")
                .str();
  return Text;
}

/// The build generates a function es::X for each operator X, in es_nn_ops.h and
/// the like. This declares those that \p Program calls, with one output each.
static std::string declareGraphBuilders(const std::string &Program) {
  std::string Text =
      "#include \"ge/es_graph_builder.h\"\nnamespace ge { namespace es {\n";
  const std::vector<fixits::RawToken> Tokens = fixits::lexCode(Program);
  for (size_t I = 2; I + 1 < Tokens.size(); ++I) {
    const StringRef Name = Tokens[I].in(Program);
    const auto IsOfToolkit = [&](StringRef Prefix) {
      return Name.starts_with(Prefix);
    };
    if (Tokens[I - 2].in(Program) == "es" &&
        Tokens[I - 1].is(clang::tok::coloncolon) &&
        Tokens[I + 1].is(clang::tok::l_paren) &&
        llvm::none_of(
            ArrayRef<StringRef>{"Es", "CompliantNode", "AddEdge", "CreateFrom"},
            IsOfToolkit))
      Text += ("template <typename... Arguments> EsTensorHolder " + Name +
               "(const Arguments &...);\n")
                  .str();
  }
  return Text + "} }\n";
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

/// Such as array_ops.h and nn_other.h, which the operator packages install.
static bool holdsPrototypes(StringRef Name) {
  static const llvm::Regex Pattern(
      "^(ops_proto_[a-z]+|[a-z_]+_ops|nn_[a-z_]+)\\.h$");
  return Pattern.match(Name) && !Name.starts_with("es_");
}

/// Stands in for those. They hold the operator's own prototype too, which
/// a program that does not declare one relies on.
static std::string declarePrototypes(const ProjectFile &Program,
                                     const Repository &Repo, StringRef Text) {
  const std::string Operator = joinPath(
      Program.Root, clang::tidy::cann::operatorOf(Program.pathInRepository()));
  const std::string Own =
      (Operator + "/op_graph/" + filename(Operator) + "_proto.h").str();
  std::string Header =
      "#ifndef CANN_TIDY_PROTOTYPES\n#define CANN_TIDY_PROTOTYPES\n#include "
      "<cann_tidy/graph_sources.h>\n";
  if (Repo.hasFile(Own) && !Text.contains("_proto.h") &&
      !Text.contains("REG_OP"))
    Header += "#include \"" + Own + "\"\n";
  for (const StringRef Name : {"Data", "Const", "Constant", "Variable"})
    if (!Text.contains(("REG_OP(" + Name + ")").str()))
      Header += llvm::formatv(
          "namespace ge {{ namespace op {{ struct {0} : GraphSource<{0}> {{ "
          "using GraphSource::GraphSource; }; } }\n",
          Name);
  return Header + "#endif\n";
}

StandIns provideStandIns(const ProjectFile &Source, Repository &Repo,
                         llvm::function_ref<bool(StringRef)> SystemHas,
                         StringRef SupportDirectory, Workspace &Files) {
  StandIns Result;
  const auto Provide = [&](StringRef Name, std::string Text) {
    const std::string Folder = joinPath(
        SupportDirectory, llvm::utohexstr(combine(hashOf(Name), Text)));
    Files.set(joinPath(Folder, Name), std::move(Text));
    Result.Provided.insert(Name);
    Result.IncludeDirectories.push_back(Folder);
  };
  provideSet("generated", SupportDirectory, Files, Result);
  const bool IsExample = profileOf(Source.role()).GetsAclStandIns;
  if (IsExample) {
    provideSet("acl", SupportDirectory, Files, Result);
    // Installed operator headers mean the small aclnnop/aclnn_util.h. Hide any
    // aclnn_util.h of the repository's, which needs the whole toolkit.
    Provide("aclnn_util.h", "#include \"aclnnop/aclnn_util.h\"\n");
  }

  // The build searches opbase before common/inc. Clang would not, as it
  // searches system folders last.
  Repository::Reach Reached = Repo.reachOf(Source.Path, SystemHas);
  for (StringRef Name : Reached.Namesakes)
    if (Name.consume_front(Source.Root) && Name.consume_front("/common/inc/") &&
        SystemHas(("op_common/" + Name).str()))
      Provide(Name, ("#include <op_common/" + Name + ">\n").str());

  const Strings Parts = partsOf(Source, Repo);
  Reached.Files.emplace_back(Source.Path);
  for (const StringRef Path : Reached.Files)
    for (const auto &[Name, IsQuoted] : Repo.includesOf(Path))
      if (Name.starts_with("es_") && Name.ends_with("_ops.h") &&
          !StringRef(Name).contains('/') && !Result.Provided.contains(Name) &&
          !SystemHas(Name) && Repo.filesEndingIn(Name, Path).empty())
        Provide(Name, declareGraphBuilders(textOf(Parts, Files)));

  for (const std::string &Part : Parts) {
    for (const SpelledInclude &Include : Repo.includesOf(Part)) {
      const StringRef Name = Include.Name;
      if (!(isOperatorHeader(Name) || holdsPrototypes(Name)) ||
          Result.Provided.contains(Name) || SystemHas(Name))
        continue;
      const Strings Own = Repo.filesEndingIn(filename(Name), Source.Path);
      if (holdsPrototypes(Name)) {
        if (Own.empty() ||
            ProjectFile{Own.front(), Source.Root}.role() == FileRole::Test)
          Provide(Name, declarePrototypes(Source, Repo, textOf(Parts, Files)));
      } else if (Own.empty() ||
                 (IsExample && isOfOtherOperator(Own.front(), Source))) {
        Provide(Name, declareOperatorCalls(textOf(Parts, Files)));
      } else if (Repo.filesEndingIn(Name, Source.Path).empty()) {
        Provide(Name, "#include \"" + Own.front() + "\"\n");
        Result.RepositoryHeaders.push_back(Own.front());
      }
    }
  }
  return Result;
}

std::string constantFor(StringRef Name, FileRole Role) {
  const bool IsExample = profileOf(Role).GetsAclStandIns;
  const auto Declare = [&](unsigned Value) {
    return ("\nstatic const int " + Name + " = " + Twine(Value) + ";\n").str();
  };
  // The log's module number, which older releases declare in log/log.h.
  constexpr unsigned OperatorModule = 63;
  if (Name == "OP")
    return Declare(OperatorModule);
  if (IsExample && Name == "ACLNN_SUCCESS")
    return Declare(0);
  // The value must only differ from zero and from those of other errors.
  constexpr unsigned FirstFree = 1 << 30;
  if (IsExample &&
      (Name.starts_with("ACLNN_ERR_") || Name.starts_with("ACL_ERROR_")))
    return Declare(FirstFree + (hashOf(Name) % FirstFree));
  return {};
}

} // namespace canntidy
