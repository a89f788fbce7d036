#include "checks/analysis/Access.h"
#include "tests/support/ParsedCode.h"

using namespace clang;
using namespace clang::tidy::cann;

namespace tests {

/// What the one mention of `s` in \p Statement does.
static Access accessIn(const std::string &Statement) {
  Access Found;
  parse(
      R"(struct S { int n; int rows[2]; int *p; int get() const; void set() {} void hidden(); };
           void reads(const S &); void takes(S &) {} void unknown(S *);
           void f(S &s) { )" +
          Statement + " }",
      [&](const ParsedCode &Parsed) {
        using namespace ast_matchers;
        forEachMention(
            Parsed.first<FunctionDecl>(functionDecl(hasName("f"))),
            [&](NodePath Path) {
              if (cast<DeclRefExpr>(Path.back())->getNameInfo().getAsString() ==
                  "s")
                Found = classifyAccess(Path);
            });
      });
  return Found;
}

TEST(Access, IsToldFromTheCodeAroundAMention) {
  const std::pair<decltype(Access::Kind), Words> Expected[] = {
      {Access::Reads,
       {"int a = s.n;", "s.get();", "reads(s);", "const int &r = s.n;",
        "[&] { return s.n; };", "(void)sizeof(s);"}},
      {Access::Assigns,
       {"s.n = 1;", "s.rows[1]++;", "(&s)->n += 2;", "[&] { s.n = 1; };"}},
      {Access::Passes, {"takes(s);", "s.set();"}},
      {Access::Escapes,
       {"unknown(&s);", "s.hidden();", "int &r = s.n;", "int *q = s.rows;",
        "[&t = s] {};"}}};
  for (const auto &[Kind, Statements] : Expected)
    for (const std::string &Statement : Statements)
      EXPECT_EQ(accessIn(Statement).Kind, Kind) << Statement;
}

TEST(Access, AWriteThroughAPointerMemberIsIndirect) {
  EXPECT_TRUE(accessIn("*s.p = 1;").IsIndirect);
  EXPECT_EQ(accessIn("*s.p = 1;").Kind, Access::Assigns);
  EXPECT_FALSE(accessIn("s.p = nullptr;").IsIndirect);
}

TEST(Access, OnlyAMemberOrAnElementIsInsideItsRoot) {
  for (const auto &[Code, IsInside] : {std::pair("s.rows[1]", true),
                                       {"(s).p", true},
                                       {"s.p[1]", false},
                                       {"*s.p", false},
                                       {"&s.rows[1]", false}})
    parse(std::string("struct { int rows[2]; int *p; } s; int a = probe(") +
              Code + ");",
          [&](const ParsedCode &Parsed) {
            const Root Found = rootOf(Parsed.probed());
            EXPECT_TRUE(isa<DeclRefExpr>(Found.Base)) << Code;
            EXPECT_EQ(Found.IsInside, IsInside) << Code;
          });
}

} // namespace tests
