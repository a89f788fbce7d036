#include "checks/unused/CommentedOutCodeCheck.h"
#include "checks/unused/CodeShape.h"
#include "checks/unused/LineRemover.h"

namespace clang::tidy::cann {
namespace {

/// One line of a comment, without its markers.
struct CommentLine {
  StringRef Text;
  const RawToken *Comment;
};

/// Line comments on consecutive lines, or one block comment.
using Paragraph = SmallVector<CommentLine, 8>;

/// The lines [First, End) of a paragraph, all of them statements.
struct Passage {
  size_t First;
  size_t End;
  Shape Best;
  int Opens = 0;
};

/// The words of a file's code, gathered when first asked for.
class Vocabulary {
public:
  explicit Vocabulary(const SourceText &Source) : Source(Source) {}

  bool operator()(StringRef Word) {
    if (Words.empty())
      for (const RawToken &Tok : Source.tokens())
        if (Tok.is(tok::raw_identifier))
          Words.insert(Source.spelling(Tok));
    return Words.contains(Word);
  }

private:
  const SourceText &Source;
  llvm::DenseSet<StringRef> Words;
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
  return !Comment.InDirective &&
         Text.slice(Lines.at(Comment.Begin).Begin, Comment.Begin)
             .trim()
             .empty() &&
         Text.slice(Comment.End, Lines.at(Comment.End - 1).End).trim().empty();
}

static std::vector<Paragraph> paragraphsOf(const SourceText &Source) {
  std::vector<Paragraph> All;
  const RawToken *Previous = nullptr;
  for (const RawToken &Tok : Source.tokens()) {
    if (!Tok.is(tok::comment) || !standsAlone(Tok, Source))
      continue;
    StringRef Text = Source.spelling(Tok);
    if (isDocumentation(Text))
      continue;
    if (Text.consume_front("//")) {
      if (Previous != &Tok - 1 || !Previous ||
          Source.lines().at(Previous->End - 1).Next !=
              Source.lines().at(Tok.Begin).Begin)
        All.emplace_back();
      All.back().push_back({Text.trim(), &Tok});
      Previous = &Tok;
    } else if (Text.consume_front("/*") && Text.consume_back("*/")) {
      Paragraph &Lines = All.emplace_back();
      for (const StringRef Line : llvm::split(Text, '\n'))
        Lines.push_back({Line.trim(), &Tok});
    }
  }
  return All;
}

/// Reads the statement that starts at \p At, and moves \p At past it; if there
/// is none, past one line.
static Reading readStatement(const Paragraph &Lines, size_t &At,
                             Vocabulary &Known) {
  constexpr size_t LongestStatement = 40;
  std::string Text;
  const size_t Limit = std::min(Lines.size(), At + LongestStatement);
  for (size_t Line = At++; Line < Limit; ++Line) {
    Text += Lines[Line].Text.rtrim('\\');
    Text += '\n';
    const Reading Result = readAsCode(Text, Known);
    if (Result.Is == Shape::Prose)
      break;
    if (Result.Is != Shape::Unfinished) {
      At = Line + 1;
      return Result;
    }
  }
  return {};
}

/// Whether \p Line announces that what follows is there to be read.
static bool introducesIllustration(StringRef Line) {
  static constexpr StringRef Cues[] = {
      "example", "usage",  "e.g",  "such as", "equivalent", "same as",
      "formula", "pseudo", "like", "instead", "i.e.",       "例",
      "如",      "等价",   "公式", "伪代码",  "用法",       "相当于"};
  return Line.ends_with(':') || Line.ends_with("：") ||
         llvm::any_of(Cues, [&](StringRef Cue) {
           return Line.contains_insensitive(Cue);
         });
}

/// Empty lines, and comments that were commented out along with the code, do
/// not end a passage.
static std::vector<Passage> passagesOf(const Paragraph &Lines,
                                       Vocabulary &Known) {
  std::vector<Passage> All;
  bool IsOpen = false;
  for (size_t At = 0; At < Lines.size();) {
    const size_t First = At;
    if (Lines[At].Text.empty() || Lines[At].Text.starts_with("//")) {
      ++At;
      continue;
    }
    const Reading Statement = readStatement(Lines, At, Known);
    if (Statement.Is == Shape::Prose) {
      if (introducesIllustration(Lines[First].Text))
        break;
      IsOpen = false;
      continue;
    }
    if (!std::exchange(IsOpen, true))
      All.push_back({First, At, Statement.Is});
    All.back().End = At;
    All.back().Best = std::max(All.back().Best, Statement.Is);
    All.back().Opens += Statement.Opens;
  }
  return All;
}

/// A block comment goes whole or not at all.
static bool isWholeComments(const Passage &Code, const Paragraph &Lines) {
  const auto SharesComment = [&](const CommentLine &Line) {
    return !Line.Text.empty() && Line.Comment == Lines[Code.First].Comment;
  };
  return llvm::none_of(ArrayRef(Lines).take_front(Code.First), SharesComment) &&
         llvm::none_of(ArrayRef(Lines).drop_front(Code.End), SharesComment);
}

static bool mayHoldCode(const Paragraph &Lines) {
  return llvm::any_of(Lines, [](const CommentLine &Line) {
    return Line.Text.find_first_of(";{}#") != StringRef::npos;
  });
}

void CommentedOutCodeCheck::checkText(const SourceText &Source) {
  Vocabulary Known(Source);
  LineRemover Remover(Source);
  // The `// }` of a commented-out `if` may stand below live code.
  int OpenBraces = 0;
  for (const Paragraph &Lines : paragraphsOf(Source)) {
    if (!mayHoldCode(Lines))
      continue;
    for (const Passage &Code : passagesOf(Lines, Known)) {
      const bool Closes = OpenBraces > 0 && Code.Opens < 0;
      if ((Code.Best != Shape::Code && !Closes) ||
          !isWholeComments(Code, Lines))
        continue;
      OpenBraces = std::max(0, OpenBraces + Code.Opens);
      const unsigned Begin = Lines[Code.First].Comment->Begin;
      report(Begin, "remove the commented-out code",
             Remover.remove(Begin, Lines[Code.End - 1].Comment->End),
             "remove it if it is not there to explain something");
    }
  }
}

} // namespace clang::tidy::cann
