#include "checks/analysis/FormatIntent.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/FixedText.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ParentMapContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::cann {

static bool isStandardStream(const Expr &Argument) {
  const auto *Name = dyn_cast<DeclRefExpr>(Argument.IgnoreParenImpCasts());
  return Name &&
         llvm::is_contained({"stdout", "stderr"}, Name->getDecl()->getName());
}

/// Whether \p Call prints a message for people. Text for a buffer, a string or
/// a file may be a key or a path. A function of the repository that is only
/// named like printf may read its format differently.
static bool writesMessage(const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  const StringRef Name = identifierOf(Callee);
  if (Name == "fprintf")
    return isStandardStream(*Call.getArg(0));
  const bool IsKnown =
      Callee.hasAttr<FormatAttr>() || Name.starts_with("Dlog") ||
      Callee.getASTContext().getSourceManager().isInSystemHeader(
          Callee.getLocation());
  const QualType Result = Callee.getReturnType();
  // Whole words only: not `Catalog`. A method named Printf may build a string.
  static const llvm::Regex Logs("((^|_)(sys|d)?log|Dlog|Log|LOG|(^|_)(report|"
                                "record)|Report|Record)($|[^a-z])");
  static const llvm::Regex Prints("((^|_)print|Print)f?($|[^a-z])");
  return IsKnown &&
         (Logs.match(Name) ||
          (Prints.match(Name) && !Callee.isCXXInstanceMember())) &&
         (Result->isVoidType() || Result->isIntegerType()) &&
         !hasOutputParameter(Callee);
}

/// Searches the file's tokens, as a header's function bodies may not be parsed.
static bool handsOnToPrintf(const FunctionDecl &Function,
                            const TranslationUnit &Unit) {
  const FileID File = Unit.expandedSpan(Function.getLocation()).File;
  return Unit.isOwn(File) &&
         (!Unit.text(File).mentionsOf("vsnprintf").empty() ||
          !Unit.text(File).mentionsOf("vsnprintf_s").empty());
}

/// As in `OP_LOGE(name, "%s", FormatString("%d", rows).c_str())`.
static bool makesPartOfLog(const CallExpr &Call, const TranslationUnit &Unit) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  const std::optional<FileSpan> Span = Unit.writtenSpan(Call.getSourceRange());
  return Span && Call.getType()->isRecordType() &&
         (Callee.hasAttr<FormatAttr>() || handsOnToPrintf(Callee, Unit)) &&
         llvm::any_of(Unit.macrosAround(*Span), [](const MacroUse *Around) {
           // The likes of CHECK_OR_LOG also take a condition.
           const StringRef Name = Around->Name->getName();
           return Name.contains("_LOG") &&
                  !hasWord(Name, {"check", "assert", "_if", "_or_", "_and_",
                                  "unless"});
         });
}

/// Whether the macro that makes \p Call has a definition in another #if branch
/// that hands the format to something unlike printf.
static bool hasOtherFormatter(const CallExpr &Call,
                              const TranslationUnit &Unit) {
  const FixedText Text(Call.getBeginLoc(), Unit);
  SmallString<32> Buffer;
  const StringRef Maker = Unit.preprocessor().getSpelling(
      Unit.sources().getFileLoc(Call.getBeginLoc()), Buffer);
  const auto IsLikePrintf = [](StringRef Name) {
    return hasWord(Name, {"printf", "log", "void"}) &&
           !hasWord(Name, {"sprintf", "snprintf"});
  };
  return llvm::any_of(
      Text.withInner(
          Unit.macroUsesAt(Unit.expandedSpan(Call.getSourceRange()))),
      [&](const FixedText::Macro &Used) {
        const SmallVector<StringRef> Names =
            UnreadText::of(Unit).namesIn(Used.Name->getName());
        // A macro that names the arguments one by one may also convert them.
        const bool MayDiffer = Used.Definition->isVariadic()
                                   ? llvm::none_of(Names, IsLikePrintf)
                                   : Used.Name->getName() == Maker &&
                                         !llvm::all_of(Names, IsLikePrintf);
        return !Names.empty() && MayDiffer &&
               !Text.isPresent(Used.Definition->getDefinitionLoc());
      });
}

/// Whether the unsigned \p Value looks like a count or a size. A difference or
/// a status may be printed with `%d` on purpose, so that it shows as -1.
static bool isQuantity(const Expr &Value, const ASTContext &Context,
                       unsigned Depth = 0) {
  constexpr unsigned LongestChain = 4;
  const Expr *Bare = Value.IgnoreParenImpCasts();
  if (Expr::EvalResult Known;
      !Bare->isValueDependent() && Bare->EvaluateAsInt(Known, Context))
    return !Known.Val.getInt().isSignBitSet();
  if (const auto *Alias = Bare->getType()->getAs<TypedefType>();
      Alias && hasWord(Alias->getDecl()->getName(), {"status", "err"}))
    return false;
  // A search that fails gives `npos`.
  if (hasWord(calleeNameOf(Bare), {"find"}))
    return false;
  const auto Holds = [&](const Expr *Part) {
    return isQuantity(*Part, Context, Depth);
  };
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Bare))
    return Holds(Cast->getSubExpr());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Bare))
    return Holds(Choice->getTrueExpr()) && Holds(Choice->getFalseExpr());
  if (const auto *Operation = dyn_cast<BinaryOperator>(Bare))
    return llvm::is_contained({BO_Div, BO_Rem, BO_Shr, BO_And},
                              Operation->getOpcode()) ||
           (Operation->getOpcode() != BO_Sub && Holds(Operation->getLHS()) &&
            Holds(Operation->getRHS()));
  if (const auto *Operation = dyn_cast<UnaryOperator>(Bare))
    return Operation->getOpcode() == UO_Deref;
  const auto *Name = dyn_cast<DeclRefExpr>(Bare);
  const auto *Local = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return !Local || !Local->isLocalVarDecl() || !Local->getInit() ||
         Depth == LongestChain ||
         isQuantity(*Local->getInit(), Context, Depth + 1);
}

/// Whether the length that printf returns is kept or computed with.
static bool usesLength(const PrintfCall &Print) {
  return llvm::any_of(
      Print.Context->getParents(*Print.Call), [](const DynTypedNode &Parent) {
        const auto *Operation = Parent.get<BinaryOperator>();
        return Parent.get<VarDecl>() || Parent.get<ReturnStmt>() ||
               Parent.get<ImplicitCastExpr>() ||
               (Operation && !Operation->isCommaOp());
      });
}

StringRef doubtAboutText(const PrintfCall &Call, const TranslationUnit &Unit) {
  const bool IsOnlyShown =
      writesMessage(*Call.Call)
          ? !identifierOf(*Call.Call->getDirectCallee()).ends_with("printf") ||
                !usesLength(Call)
          : makesPartOfLog(*Call.Call, Unit);
  if (!IsOnlyShown)
    return "change the conversion if nothing relies on the text or its length";
  return hasOtherFormatter(*Call.Call, Unit)
             ? "change the conversion if that suits every build"
             : "";
}

StringRef doubtAboutIntent(const PrintfCall &Call, const Conversion &Spec,
                           StringRef Tail, const TranslationUnit &Unit) {
  if (Spec.Text.ends_with(Tail))
    return {};
  if (const StringRef Doubt = doubtAboutText(Call, Unit); !Doubt.empty())
    return Doubt;
  if (Spec.Argument->IgnoreImpCasts()->getType()->isWideCharType())
    return "change the conversion if that suits every build";
  const bool IsPadded = Spec.Specifier.getFieldWidth().getHowSpecified() !=
                        analyze_format_string::OptionalAmount::NotSpecified;
  if (Spec.Text.contains('h') ||
      (IsPadded && !StringRef("diu").contains(Tail.back())))
    return "change the conversion if more than the low bits are meant to be "
           "printed";
  if (Tail.back() == 'u' && Spec.Text.back() != 'u' &&
      !isQuantity(*Spec.Argument, *Call.Context))
    return "change the conversion if the value is not meant to read as "
           "negative";
  return {};
}

} // namespace clang::tidy::cann
