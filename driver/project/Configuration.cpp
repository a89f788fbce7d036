#include "driver/project/Configuration.h"
#include "checks/support/CannCheck.h"
#include "driver/model/Finding.h"
#include "driver/project/TidyContext.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"
#include "llvm/Support/SourceMgr.h"

using namespace clang::tidy;

namespace canntidy {

constexpr llvm::StringLiteral DefaultChecks = "cann-*,clang-diagnostic-*";

static const Strings &diagnosticNames() {
  static const Strings Names = [] {
    Strings All = {"clang-diagnostic-warning"};
    for (const StringRef Flag : clang::DiagnosticIDs::getDiagnosticFlags())
      if (Flag.starts_with("-W") && !Flag.starts_with("-Wno-"))
        All.push_back(("clang-diagnostic-" + Flag.drop_front(2)).str());
    return All;
  }();
  return Names;
}

static std::optional<llvm::Regex>
toFilter(const std::optional<std::string> &Pattern) {
  if (!Pattern || Pattern->empty())
    return std::nullopt;
  return llvm::Regex(*Pattern);
}

Settings::Settings(ClangTidyOptions Merged)
    : Options(std::move(Merged)), Enabled(*Options.Checks),
      IncludedHeaders(toFilter(Options.HeaderFilterRegex)),
      ExcludedHeaders(toFilter(Options.ExcludeHeaderFilterRegex)) {
  // covers() applies the filters, alike for text and syntax checks.
  Options.HeaderFilterRegex = ".*";
  Options.ExcludeHeaderFilterRegex = "";
  Options.SystemHeaders = false;

  Digest = hashOf(configurationAsText(Options));

  for (const CheckInfo &Check : cann::allChecks())
    if (enables(Check.Name))
      (Check.IsText ? TextChecks : SyntaxChecks).push_back(&Check);
    else if (!Check.IsText && isNamed(Check.Name))
      TurnedOff.push_back(&Check);
  for (const auto &Glob : Enabled.getItems())
    if (Glob.Text == NotAnalysed)
      WantsDiagnostics = ReportsNotAnalysed = Glob.IsPositive;
  WantsDiagnostics |= llvm::any_of(
      diagnosticNames(), [&](StringRef Name) { return enables(Name); });
}

bool Settings::isNamed(StringRef Check) const {
  for (const auto &Glob : llvm::reverse(Enabled.getItems()))
    if (Glob.Regex.match(Check))
      return !llvm::is_contained(
          {"*", "cann-*", "clang-*", "clang-diagnostic-*"}, Glob.Text);
  return false;
}

bool Settings::reports(StringRef Check) const {
  return Check == NotAnalysed ? ReportsNotAnalysed
                              : Check == BadNolint || enables(Check);
}

bool Settings::covers(const ProjectFile &File) const {
  if (File.IsNamed || !isHeaderName(File.Path))
    return true;
  return (!IncludedHeaders || IncludedHeaders->match(File.Path)) &&
         !(ExcludedHeaders && ExcludedHeaders->match(File.Path));
}

/// Fails on a glob that matches no check. A .clang-tidy may also serve stock
/// clang-tidy, so \p OnlyOurs skips the globs that do not look like ours.
static Error checkNames(StringRef Globs, bool OnlyOurs) {
  const GlobList List(Globs);
  for (const auto &Glob : List.getItems()) {
    const auto Matches = [&](StringRef Name) { return Glob.Regex.match(Name); };
    // A comment or a lost comma joins a name to the text before it.
    const bool IsOurs = Glob.Text.starts_with("cann-") ||
                        (Glob.Text.find_first_of(" \t") != StringRef::npos &&
                         (Glob.Text.contains("cann-") ||
                          Glob.Text.contains("clang-diagnostic-")));
    if (Glob.Text.empty() || (OnlyOurs && !IsOurs) || Matches(NotAnalysed) ||
        std::ranges::any_of(cann::allChecks(), Matches, &CheckInfo::Name) ||
        llvm::any_of(diagnosticNames(), Matches))
      continue;
    return failure("unknown check '" + Glob.Text +
                   "'; `cann-tidy explain` lists them all");
  }
  return Error::success();
}

/// Fails on a check option that is unknown or whose value cannot be read.
static Error checkOptions(const ClangTidyOptions &Options) {
  TidyContext Tidy(Options);
  ClangTidyOptions::OptionMap Known;
  for (const CheckInfo &Check : cann::allChecks())
    Check.create(Tidy.Context, nullptr)->storeOptions(Known);
  for (const StringRef Key : Options.CheckOptions.keys())
    if (Key.starts_with("cann-") && !Known.contains(Key))
      return failure("unknown option '" + Key +
                     "'; `cann-tidy explain CHECK` lists a check's options");
  const std::vector<ClangTidyError> Problems = Tidy.Consumer.take();
  return Problems.empty() ? Error::success()
                          : failure(Problems.front().Message.Message);
}

static Expected<ClangTidyOptions> parseFile(StringRef Path, StringRef Text) {
  std::string Problem;
  llvm::ErrorOr<ClangTidyOptions> Parsed = parseConfigurationWithDiags(
      {Text, Path}, [&](const llvm::SMDiagnostic &Found) {
        if (Problem.empty())
          Problem =
              ("line " + Twine(Found.getLineNo()) + ": " + Found.getMessage())
                  .str();
      });
  if (!Parsed)
    return failure(Problem);
  for (const auto &Pattern :
       {Parsed->HeaderFilterRegex, Parsed->ExcludeHeaderFilterRegex})
    if (const auto Filter = toFilter(Pattern);
        Filter && !Filter->isValid(Problem))
      return failure("bad header filter '" + *Pattern + "': " + Problem);
  if (Error E = checkNames(Parsed->Checks.value_or(""), /*OnlyOurs=*/true))
    return E;
  return std::move(*Parsed);
}

Expected<const Configuration::Layer *>
Configuration::addLayer(const ClangTidyOptions &Options, unsigned Depth) {
  ClangTidyOptions CommandLine;
  CommandLine.Checks = CheckGlobs;
  const Layer &Added = Layers.emplace_back(
      Options, Options.merge(CommandLine, Depth + 1), Depth);
  if (Error E = checkOptions(Added.Effective.Options))
    return E;
  return &Added;
}

Expected<const Configuration::Layer *>
Configuration::layerOf(StringRef Directory) {
  if (const Layer *Known = ByDirectory.lookup(Directory))
    return Known;
  const std::string Path = joinPath(Directory, ".clang-tidy");
  std::string Text;
  if (!fs::exists(Path))
    Text = Restored.lookup(Path);
  else if (Error E = readRepositoryFile(Path).moveInto(Text))
    return E;
  ClangTidyOptions Own;
  if (Text.empty())
    Own.InheritParentConfig = true;
  else if (Error E = parseFile(Path, Text).moveInto(Own))
    return llvm::createFileError(displayPath(Path), std::move(E));

  const Layer *Base = &Layers.front();
  if (Own.InheritParentConfig.value_or(false) &&
      !parent_path(Directory).empty())
    if (Error E = layerOf(parent_path(Directory)).moveInto(Base))
      return E;
  if (!Text.empty())
    if (Error E = addLayer(Base->Inheritable.merge(Own, Base->Depth + 1),
                           Base->Depth + 1)
                      .moveInto(Base))
      return llvm::createFileError(displayPath(Path), std::move(E));
  return ByDirectory[Directory] = Base;
}

Error Configuration::load(ArrayRef<ProjectFile> Files) {
  if (Layers.empty()) {
    if (Error E = checkNames(CheckGlobs, /*OnlyOurs=*/false))
      return E;
    ClangTidyOptions Defaults = ClangTidyOptions::getDefaults();
    Defaults.Checks = DefaultChecks;
    if (Error E = addLayer(Defaults, 0).takeError())
      return E;
  }
  for (const ProjectFile &File : Files)
    if (Error E = layerOf(parent_path(File.Path)).takeError())
      return E;
  return Error::success();
}

const Settings &Configuration::of(StringRef Path) const {
  return ByDirectory.at(parent_path(Path))->Effective;
}

} // namespace canntidy
