#include "checks/analysis/Declarations.h"
#include "checks/support/LineRemover.h"
#include "checks/support/TextCheck.h"
#include "checks/unused/CodeShape.h"

namespace clang::tidy::cann {
namespace {

/// One line of a comment, without its markers.
struct CommentLine {
  StringRef Text;
  const RawToken *Comment;
  /// A blank line stands above it.
  bool StartsParagraph = false;
  /// `// // ...` was a comment already when the code around it was live.
  bool IsNested = false;
};

/// Line comments with no code between them, or one block comment.
using Comments = SmallVector<CommentLine, 8>;

/// Consecutive statements: the lines [First, End) of a Comments.
struct Passage {
  size_t First;
  size_t End;
  Shape Best;
  int Opens = 0;
};

} // namespace

static bool isDocumentation(StringRef Comment) {
  return llvm::is_contained({"///", "//!", "/**", "/*!"},
                            Comment.take_front(3));
}

/// A comment beside code is a remark on it.
static bool standsAlone(const RawToken &Comment, const SourceText &Source) {
  const fixits::Lines &Lines = Source.lines();
  const StringRef Text = Source.text();
  return !Comment.InDirective && Lines.before(Comment.Begin).trim().empty() &&
         Text.slice(Comment.End, Lines.at(Comment.End - 1).End).trim().empty();
}

static std::vector<Comments> commentsOf(const SourceText &Source) {
  std::vector<Comments> All;
  const RawToken *Previous = nullptr;
  for (const RawToken &Tok : Source.tokens()) {
    if (!Tok.is(tok::comment) || !standsAlone(Tok, Source))
      continue;
    StringRef Text = Source.spelling(Tok);
    if (isDocumentation(Text))
      continue;
    if (Text.consume_front("//")) {
      if (!Previous || Previous + 1 != &Tok)
        All.emplace_back();
      const unsigned Line = Source.lines().indexOf(Tok.Begin);
      Text = Text.trim();
      All.back().push_back({Text, &Tok,
                            Line > 0 && Source.lines().isBlank(Line - 1),
                            Text.starts_with("//")});
      Previous = &Tok;
    } else if (Text.consume_front("/*") && Text.consume_back("*/")) {
      Comments &Lines = All.emplace_back();
      for (const StringRef Line : llvm::split(Text, '\n'))
        Lines.push_back({Line.trim(), &Tok});
    }
  }
  return All;
}

/// Reads the statement that starts at line \p At, and advances \p At past it,
/// or by one line if there is no statement.
static Reading readStatement(const Comments &Lines, size_t &At,
                             const SourceText &Source) {
  constexpr size_t LongestStatement = 40;
  std::string Text;
  const size_t Limit = std::min(Lines.size(), At + LongestStatement);
  for (size_t Line = At++; Line < Limit; ++Line) {
    if ((Line >= At && Lines[Line].StartsParagraph) ||
        startsWithRule(Lines[Line].Text))
      break;
    Text += (Text.empty() ? Lines[Line].Text.ltrim("/ ") : Lines[Line].Text)
                .rtrim('\\');
    Text += '\n';
    // Lexing a long table again after each row would take quadratic time.
    if (Line >= At && Lines[Line].Text.ends_with(','))
      continue;
    const Reading Result = readAsCode(
        Text, [&](StringRef Word) { return !Source.mentionsOf(Word).empty(); });
    if (Result.Is == Shape::Prose)
      break;
    if (Result.Is != Shape::Unfinished) {
      At = Line + 1;
      return Result;
    }
  }
  return {};
}

/// Whether \p Line introduces an example, as `Usage:` does.
static bool introducesIllustration(StringRef Line) {
  static constexpr StringRef Cues[] = {
      "example", "usage",  "e.g",  "such as", "equivalent", "same as",
      "formula", "pseudo", "like", "instead", "i.e.",       "例",
      "如",      "等价",   "公式", "伪代码",  "用法",       "相当于"};
  return Line.ends_with(':') || Line.ends_with("：") || hasWord(Line, Cues);
}

/// The line after the one that closes the \p Depth braces that are open at
/// \p At. Whatever lies between is part of the code.
static std::optional<size_t> endOfBraces(const Comments &Lines, size_t At,
                                         int Depth) {
  for (; At < Lines.size(); ++At) {
    if (Lines[At].IsNested)
      continue;
    Depth += static_cast<int>(Lines[At].Text.count('{')) -
             static_cast<int>(Lines[At].Text.count('}'));
    if (Depth <= 0)
      return At + 1;
  }
  return std::nullopt;
}

/// Moves \p First up, at most to \p Floor, over the `// // ...` lines above it.
static size_t withNestedComments(const Comments &Lines, size_t First,
                                 size_t Floor) {
  while (First > Floor && !Lines[First].StartsParagraph &&
         Lines[First - 1].IsNested &&
         !startsWithRule(Lines[First - 1].Text.ltrim("/ ")))
    --First;
  return First;
}

static std::vector<Passage> passagesOf(const Comments &Lines,
                                       const SourceText &Source) {
  std::vector<Passage> All;
  bool IsOpen = false;
  bool IsIllustration = false;
  for (size_t At = 0; At < Lines.size();) {
    const size_t First = At;
    if (Lines[At].StartsParagraph)
      IsOpen = IsIllustration = false;
    if (Lines[At].Text.empty() || IsIllustration) {
      ++At;
      continue;
    }
    Reading Statement = readStatement(Lines, At, Source);
    if (Statement.Is == Shape::Prose) {
      if (!Lines[First].IsNested) {
        IsIllustration = introducesIllustration(Lines[First].Text);
        IsOpen = false;
      }
      continue;
    }
    if (Statement.Is == Shape::Code && Statement.Opens > 0)
      if (const auto End = endOfBraces(Lines, At, Statement.Opens)) {
        At = *End;
        Statement.Opens = 0;
      }
    if (!std::exchange(IsOpen, true))
      All.push_back(
          {withNestedComments(Lines, First, All.empty() ? 0 : All.back().End),
           At, Statement.Is});
    All.back().End = At;
    All.back().Best = std::max(All.back().Best, Statement.Is);
    All.back().Opens += Statement.Opens;
  }
  return All;
}

/// False if \p Code shares a block comment with other text, which must stay.
static bool isWholeComments(const Passage &Code, const Comments &Lines) {
  const auto HasText = [&](const auto &Others) {
    for (const CommentLine &Line : Others) {
      if (Line.Comment != Lines[Code.First].Comment)
        break;
      if (!Line.Text.empty())
        return true;
    }
    return false;
  };
  return !HasText(llvm::reverse(ArrayRef(Lines).take_front(Code.First))) &&
         !HasText(ArrayRef(Lines).drop_front(Code.End));
}

/// Text between two lines such as `-----` is a title, whatever it looks like.
static bool isInBanner(const Passage &Code, const Comments &Lines) {
  return Code.First > 0 && Code.End < Lines.size() &&
         startsWithRule(Lines[Code.First - 1].Text) &&
         startsWithRule(Lines[Code.End].Text);
}

static bool mayHoldCode(const Comments &Lines) {
  return llvm::any_of(Lines, [](const CommentLine &Line) {
    return Line.Text.find_first_of(";{}#") != StringRef::npos;
  });
}

namespace {

class CommentedOutCodeCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override {
    LineRemover Remover(Source);
    // The `// }` of a commented-out `if` may stand below live code.
    int OpenBraces = 0;

    for (const Comments &Lines : commentsOf(Source)) {
      if (!mayHoldCode(Lines))
        continue;
      for (const Passage &Code : passagesOf(Lines, Source)) {
        const bool Closes = OpenBraces > 0 && Code.Opens < 0;
        if ((Code.Best != Shape::Code && !Closes) ||
            !isWholeComments(Code, Lines) || isInBanner(Code, Lines))
          continue;
        OpenBraces = std::max(0, OpenBraces + Code.Opens);
        const unsigned Begin = Lines[Code.First].Comment->Begin;
        report(Begin, "remove the commented-out code",
               Remover.remove(Begin, Lines[Code.End - 1].Comment->End),
               "remove it if it is not there to explain something");
      }
    }
  }
};

} // namespace

// Tests are often parked by commenting them out.
static const RegisterCheck<CommentedOutCodeCheck>
    Registration({.Name = "cann-commented-out-code",
                  .Rule = "G.EXP.43",
                  .Level = Severity::Style,
                  .Roles = FileRole::AllCode & ~FileRole::Test});

} // namespace clang::tidy::cann
