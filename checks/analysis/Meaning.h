// Decides whether code has the same types in every build, by walking all that
// they depend on: declarations, aliases, `auto` initialisers, and their macros.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_MEANING_H
#define CANN_TIDY_CHECKS_ANALYSIS_MEANING_H

#include "checks/analysis/FixedText.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace clang::tidy::cann {

/// Each step returns false, which stops the walk, at the first thing that may
/// be different in another build or instantiation.
class MeaningWalker : private ConstDynamicRecursiveASTVisitor {
public:
  MeaningWalker(SourceLocation Use, const TranslationUnit &Unit)
      : Unit(Unit), Text(Use, Unit) {}

  bool isStable(const Stmt &Code);
  bool isStable(const NamedDecl &D);
  bool isStable(QualType Type) { return TraverseType(Type); }
  bool isStableText(const FileSpan &Span);

  /// Whether \p Type is stable, and its bases and fields too.
  bool hasStableMembers(QualType Type);

  /// Whether \p D is `static`, or in an unnamed namespace, in every build.
  bool hasStableLinkage(const NamedDecl &D);

  /// What stopped the walk: a name, or `#if`. Empty for a template parameter.
  StringRef culprit() const { return Culprit; }

private:
  bool VisitExpr(const Expr *E) override;
  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    return isStable(*E->getFoundDecl()) && isStable(*E->getDecl());
  }
  bool VisitMemberExpr(const MemberExpr *E) override {
    return isStable(*E->getMemberDecl());
  }
  bool VisitCXXConstructExpr(const CXXConstructExpr *E) override {
    return E->getConstructor()->isImplicit() || isStable(*E->getConstructor());
  }
  /// C++20 changes the type of a `u8` literal to char8_t.
  bool VisitStringLiteral(const StringLiteral *E) override {
    return !E->isUTF8() || blame("u8");
  }
  bool VisitCharacterLiteral(const CharacterLiteral *E) override {
    return E->getKind() != CharacterLiteralKind::UTF8 || blame("u8");
  }
  /// g++ and Clang give these different types.
  bool VisitSourceLocExpr(const SourceLocExpr *E) override {
    return blame(E->getBuiltinStr());
  }
  bool VisitVectorType(const VectorType *) override {
    return blame("vector_size");
  }
  bool VisitInitListExpr(const InitListExpr *E) override {
    return E->getType().isNull() || hasStableMembers(E->getType());
  }
  bool VisitCXXThisExpr(const CXXThisExpr *E) override;
  bool VisitType(const Type *T) override { return !T->isDependentType(); }
  bool VisitTypedefType(const TypedefType *T) override {
    return isStable(*T->getDecl());
  }
  bool VisitUsingType(const UsingType *T) override {
    return isStable(*T->getDecl()) && TraverseType(T->desugar());
  }
  bool VisitTagType(const TagType *T) override {
    return isStable(*T->getDecl());
  }
  bool
  VisitTemplateSpecializationType(const TemplateSpecializationType *T) override;
  bool
  VisitSubstTemplateTypeParmType(const SubstTemplateTypeParmType *T) override;

  bool blame(StringRef What) {
    Culprit = What;
    return false;
  }
  FileSpan spanOf(SourceRange Range) const;
  bool isStableText(SourceRange Range) { return isStableText(spanOf(Range)); }
  bool hasStableHead(const Decl &D);
  bool hasRival(const NamedDecl &D, StringRef Name) const;
  bool isStableTag(const TagDecl &Tag);
  bool isStableValue(const ValueDecl &Value);

  const TranslationUnit &Unit;
  FixedText Text;
  llvm::SmallPtrSet<const Decl *, 16> Seen;
  llvm::SmallPtrSet<const Decl *, 4> SeenWithMembers;
  StringRef Culprit;
};

/// Whether \p Function is of the C library, and makes a writable pointer of a
/// pointer to const, as strchr and strtol do.
bool dropsConst(const FunctionDecl &Function);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_MEANING_H
