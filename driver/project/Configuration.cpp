#include "driver/project/Configuration.h"
#include "checks/support/CannCheck.h"
#include "driver/project/TidyContext.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SourceMgr.h"
#include <map>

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
      Errors(Options.WarningsAsErrors.value_or("")),
      IncludedHeaders(toFilter(Options.HeaderFilterRegex)),
      ExcludedHeaders(toFilter(Options.ExcludeHeaderFilterRegex)) {
  Filters = {Options.HeaderFilterRegex.value_or(""),
             Options.ExcludeHeaderFilterRegex.value_or("")};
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

static std::optional<Severity> kindNamed(StringRef Name) {
  return llvm::StringSwitch<std::optional<Severity>>(Name)
      .Cases({"bug", "likely bug"}, Severity::LikelyBug)
      .Case("warning", Severity::Warning)
      .Case("style", Severity::Style)
      .Case("advice", Severity::Advice)
      .Default(std::nullopt);
}

std::optional<Severity> Settings::kindOf(StringRef Check) const {
  return Options.CheckOptions.empty()
             ? std::nullopt
             : kindNamed(
                   Options.CheckOptions.lookup((Check + ".Kind").str()).Value);
}

void Settings::judge(Finding &Found, FailOn Threshold) const {
  Found.Regraded = kindOf(Found.Check);
  Found.Fails = failsRun(Found, Threshold, Errors.contains(Found.Check));
}

Strings Settings::loweredFrom(const Settings &Before) const {
  Strings Checks = {NotAnalysed.str()};
  for (const CheckInfo &Check : cann::allChecks())
    Checks.push_back(Check.Name.str());
  llvm::append_range(Checks, diagnosticNames());
  std::map<StringRef, Strings> ByChange;
  for (const std::string &Check : Checks) {
    const Severity Own = Finding{.Check = Check}.severity();
    if (!Before.reports(Check))
      continue;
    if (!reports(Check))
      ByChange["turns off "].push_back(Check);
    else if (kindOf(Check).value_or(Own) > Before.kindOf(Check).value_or(Own))
      ByChange["lowers the kind of "].push_back(Check);
    else if (Before.Errors.contains(Check) && !Errors.contains(Check))
      ByChange["takes out of WarningsAsErrors "].push_back(Check);
  }
  const Strings OldFlags = Before.Options.ExtraArgs.value_or(Strings());
  for (const std::string &Flag : Options.ExtraArgs.value_or(Strings()))
    if ((Flag.starts_with("-Wno-") || Flag == "-w") &&
        !llvm::is_contained(OldFlags, Flag))
      ByChange["adds "].push_back(Flag);

  if (Filters != Before.Filters && (IncludedHeaders || ExcludedHeaders))
    ByChange["changes "].emplace_back("which headers are checked");

  // A glob may match a thousand of Clang's warnings.
  constexpr size_t MostNamed = 40;
  Strings Changes;
  for (const auto &[Change, Names] : ByChange)
    Changes.push_back((Change +
                       llvm::join(ArrayRef(Names).take_front(MostNamed), ", ") +
                       (Names.size() > MostNamed ? " and more" : ""))
                          .str());
  return Changes;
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
  for (const auto &[Key, Given] : Options.CheckOptions) {
    StringRef Check = Key;
    if (Check.consume_back(".Kind") &&
        (cann::findCheck(Check) || Check == NotAnalysed ||
         llvm::is_contained(diagnosticNames(), Check))) {
      if (!kindNamed(Given.Value))
        return failure("'" + Key + "' must be bug, warning, style or advice");
    } else if (Key.starts_with("cann-") && !Known.contains(Key)) {
      return failure("unknown option '" + Key +
                     "'; `cann-tidy explain CHECK` lists a check's options");
    }
  }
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
  if (Restored.contains(Path) || !fs::exists(Path))
    Text = Restored.lookup(Path);
  else if (Error E = readRepositoryFile(Path).moveInto(Text))
    return E;
  if (!Text.empty())
    FilesRead.push_back(Path);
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
