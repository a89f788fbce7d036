#include "driver/commands/Output.h"
#include "llvm/Support/Format.h"

using namespace clang::tidy::cann;

namespace canntidy {

static void writeTable(raw_ostream &Out) {
  const auto WriteRow = [&](StringRef Name, StringRef Rule, StringRef Needs,
                            StringRef Summary) {
    Out << llvm::left_justify(Name, 26) << llvm::left_justify(Rule, 10)
        << llvm::left_justify(Needs, 8) << Summary << "\n";
  };
  WriteRow("CHECK", "RULE", "READS", "WHAT IT DOES");
  for (const CheckInfo &Check : allChecks())
    WriteRow(Check.Name, Check.Rule, Check.IsText ? "text" : "syntax",
             Check.summary());
  WriteRow(NotAnalysed, "", "", CheckInfo{NotAnalysed}.summary());
  WriteRow("clang-diagnostic-*", "", "syntax",
           CheckInfo{"clang-diagnostic"}.summary());
  Out << "\nRun `cann-tidy explain CHECK` for one check's page.\n";
}

Expected<ExitStatus> runExplain(const Arguments &Given) {
  const StringRef Topic = Given.Topic;
  const std::string Name = findPage(pageNameOf(Topic)).empty()
                               ? "cann-" + Given.Topic
                               : pageNameOf(Topic).str();
  const StringRef Page = findPage(Name);
  if (!Topic.empty() && Page.empty())
    return failure("unknown check '" + Topic +
                   "'; `cann-tidy explain` lists them all");
  if (Error E = writeOutput(Given, [&](raw_ostream &Out) {
        if (Topic.empty())
          return writeTable(Out);
        Out << Page;
        if (const CheckInfo *Check = findCheck(Name);
            Check && !Check->Rule.empty())
          Out << "\nCodeArts rule: " << Check->Rule << "\n";
      }))
    return E;
  return ExitStatus::Clean;
}

} // namespace canntidy
