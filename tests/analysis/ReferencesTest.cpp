#include "checks/analysis/References.h"
#include "checks/analysis/Usage.h"
#include "tests/support/ParsedCode.h"

using namespace clang;
using namespace clang::tidy::cann;

namespace tests {

namespace {

struct FormsOfRows : ReferenceVisitor {
  bool visitReference(const Reference &Use) override {
    if (Use.Name.getAsString() == "rows")
      Forms.push_back(Use.Is);
    return true;
  }
  std::vector<Reference::Form> Forms;
};

} // namespace

TEST(References, EachSpellingOfANameIsVisitedWithItsForm) {
  using enum Reference::Form;
  parse(R"(struct S { int rows; S() : rows(0) {} int get() { return rows; } };
           template <class T> int f(T t, S s) { return s.rows + t.rows; }
           struct A { using rows = int; rows a; }; A::rows b;)",
        [](const ParsedCode &Parsed) {
          FormsOfRows Visitor;
          Visitor.traverseOwnCode(Parsed.Context, Parsed.Unit);
          EXPECT_THAT(Visitor.Forms,
                      ElementsAre(Declaration, Qualified, Bare, Qualified,
                                  Qualified, Declaration, Bare, Qualified));
        });
}

TEST(Usage, CountsReadsApartFromWrites) {
  parse("int f(int read) { int written = 0; written = written + read; "
        "++written; return read; }",
        [](const ParsedCode &Parsed) {
          std::map<std::string, std::pair<size_t, size_t>> Counts;
          for (const Name &Each : findUsage(Parsed.Context, Parsed.Unit).Names)
            Counts[Each.Declaration->getNameAsString()] = {Each.Reads,
                                                           Each.Writes.size()};
          EXPECT_EQ(Counts,
                    (decltype(Counts){{"read", {2, 0}}, {"written", {0, 2}}}));
        });
}

} // namespace tests
