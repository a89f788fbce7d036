#include "driver/engine/TextChecker.h"
#include "driver/model/Fingerprint.h"
#include "fixits/RawTokens.h"
#include "tests/properties/Properties.h"
#include "tests/support/LineEndings.h"

using namespace canntidy;

namespace tests {

static Findings findingsIn(const std::string &Text) {
  static const ProjectFile File{"/generated/input.cpp", "/generated"};
  static Configuration Config("-*,cann-*");
  llvm::cantFail(Config.load(File));
  Workspace Files;
  Files.set(File.Path, Text);
  const auto View = llvm::makeIntrusiveRefCnt<WorkerFiles>(Files);
  Findings Found = TextChecker(*View).check(File, Config.of(File.Path)).Found;
  mergeFindings(Found);
  // Only to have the budget's reading of braces run too.
  fingerprints(
      Found, File.Root, [&](StringRef) { return Text; }, BudgetFormat::Latest);
  return Found;
}

/// Applies fixes until none is left, with none of the driver's proofs, so that
/// a wrong one shows. Nothing if they do not converge.
static std::optional<std::string> fixed(std::string Text, Safety LeastSafe) {
  constexpr int MostRounds = 8;
  for (int Round = 0; Round < MostRounds; ++Round) {
    fixits::EditSet Edits;
    for (const Finding &Found : findingsIn(Text))
      if (Found.Kind >= LeastSafe)
        Edits.add(Found.Fix.front().Edits);
    if (Edits.empty())
      return Text;
    Text = Edits.applyTo(Text);
  }
  return std::nullopt;
}

std::string withTextFixes(const std::string &Source) {
  return fixed(Source, Safety::Safe).value_or(Source);
}

std::string faultOfTextFixes(const std::string &Source) {
  for (const Safety LeastSafe : {Safety::Safe, Safety::Unsafe}) {
    const std::optional<std::string> Result = fixed(Source, LeastSafe);
    if (!Result)
      return "the fixes do not converge";
    if (!fixits::haveSameTokens(Source, *Result))
      return "the tokens change:\n" + *Result;
    const bool HasOnlyLf =
        StringRef(Source).contains('\n') && !StringRef(Source).contains('\r');
    if (HasOnlyLf && fixed(withCrLf(Source), LeastSafe) != withCrLf(*Result))
      return "CR LF gives another result than:\n" + *Result;
  }
  return {};
}

} // namespace tests
