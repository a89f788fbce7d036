#include "checks/analysis/FunctionFlow.h"
#include "checks/analysis/NonNegative.h"
#include "tests/support/ParsedCode.h"
#include <random>

using namespace clang;
using namespace clang::tidy::cann;

namespace tests {

/// Whether the `p` of `probe(p)` in \p Body has been tested for null.
static bool isTested(const std::string &Body) {
  bool Result = false;
  parse(R"(
#define CHECK(bad) do { if (bad) return; } while (0)
#define assert(good) ((good) ? void() : stop())
[[noreturn]] void stop(); bool any(); int *next(); void reset(int *&);
void f(int *p) { )" +
            Body + " }",
        [&](const ParsedCode &Parsed) {
          const auto &Use = cast<DeclRefExpr>(Parsed.probed());
          Result =
              FunctionFlow::of(*cast<VarDecl>(Use.getDecl()), Parsed.Unit)
                  ->isGuarded(Use, [](const Expr &Condition, bool Outcome) {
                    return Outcome && isa<DeclRefExpr>(Condition);
                  });
        });
  return Result;
}

TEST(FunctionFlow, ATestOnEveryPathIsAGuard) {
  for (const char *Body :
       {"if (p) probe(p);", "if (!p) return; probe(p);",
        "CHECK(any() || !p); probe(p);", "p && probe(p);", "p ? probe(p) : 0;",
        "if (!p) stop(); probe(p);", "if (!p) throw 1; probe(p);",
        "while (p) { probe(p); p = next(); }", "if (p) { *p = 1; probe(p); }",
        "if (__builtin_expect(!(p && any()), 0)) return; probe(p);",
        "if (p) [&] { probe(p); };"})
    EXPECT_TRUE(isTested(Body)) << Body;
}

TEST(FunctionFlow, APathAroundTheTestOrALaterWriteIsNot) {
  for (const char *Body :
       {"probe(p); if (p) return;", "if (!p) any(); probe(p);",
        "if (p || any()) probe(p);", "if (p) {} else probe(p);",
        "if (!p) return; p = next(); probe(p);",
        "if (!p) return; while (any()) { probe(p); p = next(); }",
        "if (p) { reset(p); probe(p); }",
        "if (any()) goto use; if (!p) return; use: probe(p);",
        "assert(p); probe(p);",
        "if (!(p && (p = next(), true))) return; probe(p);",
        "try { any(); if (p) throw 1; } catch (...) { probe(p); }",
        "if (p) { auto later = [&] { probe(p); }; p = next(); later(); }"})
    EXPECT_FALSE(isTested(Body)) << Body;
}

/// Appends random statements. \p IsSafe says whether all paths so far have
/// tested `p` since it last changed.
static void addStatements(std::mt19937 &Random, unsigned Depth,
                          std::string &Body, bool &IsSafe) {
  for (unsigned Count = Random() % 4; Count > 0; --Count) {
    const unsigned Choice = Random() % (Depth < 3 ? 5 : 2);
    if (Choice < 2) {
      IsSafe = Choice == 0;
      Body += IsSafe ? "CHECK(!p);" : "p = next();";
      continue;
    }
    bool AfterFirst = IsSafe || Choice == 2;
    IsSafe = Choice == 3 || IsSafe;
    Body += Choice == 2   ? "if (p) {"
            : Choice == 3 ? "if (!p) {"
                          : "if (any()) {";
    addStatements(Random, Depth + 1, Body, AfterFirst);
    Body += "} else {";
    addStatements(Random, Depth + 1, Body, IsSafe);
    Body += "}";
    IsSafe &= AfterFirst;
  }
}

TEST(FunctionFlow, AgreesWithTheProgramsOwnConstruction) {
  for (unsigned Seed = 0; Seed < 100; ++Seed) {
    std::mt19937 Random(Seed);
    std::string Body;
    bool IsSafe = false;
    addStatements(Random, 0, Body, IsSafe);
    EXPECT_EQ(isTested(Body + "probe(p);"), IsSafe) << Body;
  }
}

TEST(NonNegative, FollowsGuardsAndCounters) {
  for (const auto &[Body, Holds] :
       {std::pair("if (n < 0) return; probe(n);", true),
        {"if (-1 < n) probe(n * 2);", true},
        {"if (n >= -1) probe(n);", false},
        {"for (int i = 0; i < n; i += 2) probe(i);", true},
        {"for (int i = 9; i < n; --i) probe(i);", false},
        {"int i = 0; int &r = i; probe(i);", false},
        {"for (signed char i = 0;; ++i) probe(i);", false}})
    parse(std::string("void f(int n) { ") + Body + " }",
          [&](const ParsedCode &Parsed) {
            EXPECT_EQ(isProvablyNonNegative(Parsed.probed(), Parsed.Context,
                                            Parsed.Unit),
                      Holds)
                << Body;
          });
}

} // namespace tests
