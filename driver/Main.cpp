#include "Version.h"
#include "driver/commands/Output.h"
#include "driver/commands/Session.h"
#include <CLI/CLI.hpp>
#include <csignal>
#include <malloc.h>
#include <nss.h>

using namespace canntidy;

namespace {

using Command = std::function<Expected<ExitStatus>(const Arguments &)>;
using AnalysingCommand = Expected<ExitStatus> (*)(const Arguments &, Session &);

class CommandLine {
public:
  CommandLine();
  int run(int Count, char **Words);

private:
  CLI::App &add(CLI::App &Parent, const std::string &Name,
                const std::string &Help, const Command &Run);
  CLI::App &addAnalysing(const std::string &Name, const std::string &Help,
                         AnalysingCommand Run);
  void addBudgetCommand();
  void addSdkCommands();

  CLI::App App{"Clears compile warnings from CANN operator repositories.",
               "cann-tidy"};
  Arguments Given;
  Command Chosen;
};

} // namespace

CLI::App &CommandLine::add(CLI::App &Parent, const std::string &Name,
                           const std::string &Help, const Command &Run) {
  return *Parent.add_subcommand(Name, Help)->callback([this, Run] {
    Chosen = Run;
  });
}

CLI::App &CommandLine::addAnalysing(const std::string &Name,
                                    const std::string &Help,
                                    AnalysingCommand Run) {
  CLI::App &Sub = add(
      App, Name, Help, [Run](const Arguments &Typed) -> Expected<ExitStatus> {
        // A commit may touch only folders that have turned every check off.
        auto Opened = Session::open(Typed, /*NeedsCheck=*/Run != runHook &&
                                               Run != runCompdb,
                                    /*MayBeEmpty=*/Run == runHook);
        return Opened ? Run(Typed, **Opened) : Opened.takeError();
      });
  Sub.add_option("PATH", Given.Paths, "Files and folders (default: .)");
  Sub.add_option("--checks", Given.Checks,
                 "Check globs as in clang-tidy, applied after .clang-tidy")
      ->type_name("GLOBS")
      ->allow_extra_args(false);
  Sub.add_flag("--text-only", Given.TextOnly,
               "Run only the checks that need no parse");
  Sub.add_option("--since", Given.Since,
                 "Only the lines changed since the merge base with REV")
      ->type_name("REV");
  const std::map<std::string, FailOn> Thresholds = {
      {"bug", FailOn::Bug},
      {"warning", FailOn::Warning},
      {"style", FailOn::Style},
      {"advice", FailOn::Advice},
      {"never", FailOn::Never}};
  Sub.add_option_function<std::string>(
         "--fail-on",
         [this, Thresholds](const std::string &Kind) {
           Given.Threshold = Thresholds.at(Kind);
         },
         "Fail on every finding of this kind or a worse one")
      ->type_name("KIND")
      ->check(CLI::IsMember(Thresholds));
  Sub.add_option("--sdk", Given.Sdk, "The CANN toolkit's folder")
      ->type_name("DIR");
  Sub.add_option("-p", Given.Build,
                 "A build folder with a compile_commands.json")
      ->type_name("BUILD");
  Sub.add_option("--extra-arg", Given.ExtraArguments, "One more compiler flag")
      ->type_name("ARG")
      ->allow_extra_args(false);
  Sub.add_option("-j,--jobs", Given.Jobs, "Workers (default: one per core)")
      ->type_name("N")
      ->check(CLI::Range(1, 1024).description(""));
  Sub.add_option("--timeout", Given.TimeoutSeconds, "Time allowed for one file")
      ->type_name("SECONDS")
      ->capture_default_str()
      ->check(CLI::Range(1, 1 << 20).description(""));
  Sub.add_option("--memory-limit", Given.MemoryMegabytes,
                 "Memory allowed for one worker")
      ->type_name("MB")
      ->capture_default_str()
      ->check(CLI::Range(1, 1 << 20).description(""));
  Sub.add_option("--cache-dir", Given.CacheDirectory,
                 "The cache's folder (default: ~/.cache/cann-tidy)")
      ->type_name("DIR");
  Sub.add_flag("--no-cache", Given.NoCache, "Neither read nor write the cache");
  Sub.add_option("--format", Given.Format, "The report's format")
      ->type_name("FORMAT")
      ->capture_default_str()
      ->check(CLI::IsMember(reportFormats()));
  Sub.add_option("-o,--output", Given.Output,
                 "Write to FILE, not standard output")
      ->type_name("FILE");
  return Sub;
}

void CommandLine::addBudgetCommand() {
  CLI::App &Budget =
      addAnalysing("budget", "Fail only on new findings", runBudget);
  Budget.remove_option(Budget.get_option("--since"));
  CLI::Option *Update =
      Budget.add_flag("--update", Given.Update,
                      "Write .cann-tidy-budget; once it exists, only lower it");
  Budget
      .add_flag("--accept", Given.Accept,
                "With --update, take in new findings too")
      ->needs(Update);
  CLI::Option *Log =
      Budget
          .add_option("--compiler-log", Given.CompilerLog,
                      "Also count the warnings in a full build's output")
          ->type_name("FILE");
  Budget
      .add_option("--against", Given.Against,
                  "Compare with the merge base with REV, not with the file")
      ->type_name("REV")
      ->excludes(Update, Log)
      ->check([](const std::string &Revision) {
        return Revision.empty() ? "REV is empty" : "";
      });
}

void CommandLine::addSdkCommands() {
  CLI::App &Sdk =
      *App.add_subcommand("sdk", "Get or show the toolkit's headers");
  Sdk.require_subcommand(1);
  CLI::App &Import =
      add(Sdk, "import", "Lay the headers out from checkouts", runSdkImport);
  Import
      .add_option(
          "DIR", Given.Checkouts,
          "Holds metadef, opbase, runtime, ge, asc-devkit and libboundscheck")
      ->required();
  CLI::App &Fetch = add(
      Sdk, "fetch", "Clone those repositories and import them", runSdkFetch);
  Fetch.add_option("--base-url", Given.BaseUrl, "Clone each from URL/<name>")
      ->type_name("URL")
      ->envname("CANN_TIDY_GIT_BASE");
  Fetch
      .add_option("--branch", Given.Branch,
                  "The release, such as 9.0.0 (default: the one that this "
                  "repository's branch names)")
      ->type_name("B");
  for (CLI::App *Sub : {&Import, &Fetch})
    Sub->add_option("--to", Given.Destination,
                    "Where to put them (default: ~/.local/share/cann-tidy/sdk)")
        ->type_name("OUT");
  add(Sdk, "show", "Say which toolkit and g++ are in use, and what is missing",
      runSdkShow)
      .add_option("--sdk", Given.Sdk, "The CANN toolkit's folder")
      ->type_name("DIR");
}

CommandLine::CommandLine() {
  App.set_version_flag("--version", "cann-tidy " CANN_TIDY_VERSION
                                    " (LLVM " LLVM_VERSION_STRING ")");
  App.require_subcommand(0, 1);
  App.footer("Exit status: 0 passed, 1 a finding fails the run, 2 could not do "
             "the job.");

  addAnalysing("check", "Report findings", runCheck);
  CLI::App &Fix =
      addAnalysing("fix", "Apply safe fixes and report the rest", runFix);
  Fix.add_flag("--unsafe", Given.Unsafe, "Also apply fixes that need a review");
  Fix.add_flag("--diff", Given.Diff,
               "Print the fixes as a diff and write nothing");
  addAnalysing("hook", "Fix what a commit touches; for pre-commit", runHook);
  addBudgetCommand();
  add(App, "explain", "Show a check's page, or list the checks", runExplain)
      .add_option("CHECK", Given.Topic, "The check's name");
  addSdkCommands();
  addAnalysing("compdb",
               "Print a compile_commands.json for clang-tidy and clangd",
               runCompdb);
}

int CommandLine::run(int Count, char **Words) {
  constexpr int Failed = static_cast<int>(ExitStatus::Failed);
  try {
    App.parse(Count, Words);
  } catch (const CLI::ParseError &Problem) {
    if (Problem.get_exit_code() == 0)
      return App.exit(Problem);
    // The message may quote a file name, which printError() sanitises.
    printError(Twine(Problem.what()) +
               "\nRun with --help for more information.");
    return Failed;
  }
  if (!Chosen) {
    llvm::errs() << App.help();
    return Failed;
  }
  Expected<ExitStatus> Status = Chosen(Given);
  if (Status)
    return static_cast<int>(*Status);
  llvm::handleAllErrors(Status.takeError(),
                        [](const llvm::ErrorInfoBase &Problem) {
                          printError(Problem.message());
                        });
  return Failed;
}

int main(int Count, char **Words) {
  // A closed pipe or a file size limit is then a failed write like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Keep freed memory in the process, as the next file will need it again.
  constexpr int Kept = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, Kept);
  mallopt(M_TRIM_THRESHOLD, 4 * Kept);
  // A static program cannot load the machine's name services, which LLVM would
  // ask for the home folder if HOME is not set.
  __nss_configure_lookup("passwd", "files");
  chooseColour(llvm::errs());
  const int Status = CommandLine().run(Count, Words);
  // LLVM would otherwise exit with 1 if standard error is closed.
  llvm::errs().clear_error();
  return Status;
}
