#include "checks/analysis/Encoding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::cann {

GbkReading::GbkReading(const SourceText &Source) {
  if (llvm::json::isUTF8(Source.text()))
    return;
  std::string Text = Source.text().str();
  for (const fixits::Line &Line : Source.lines()) {
    if (llvm::json::isUTF8(Source.text().slice(Line.Begin, Line.End)))
      continue;
    for (unsigned At = Line.Begin; At + 1 < Line.End;
         At += llvm::isASCII(Text[At]) ? 1 : 2)
      if (!llvm::isASCII(Text[At]) && Text[At + 1] == '\\')
        Text[At + 1] = 'x';
  }
  if (Text == Source.text())
    return;
  Tokens = fixits::lexCode(Text);
  if (llvm::equal(Tokens, fixits::lexCode(Source.text()),
                  [](const RawToken &A, const RawToken &B) {
                    return A.Begin == B.Begin && A.End == B.End;
                  }))
    Tokens.clear();
}

bool GbkReading::splitsToken(unsigned Offset) const {
  const auto Next = llvm::partition_point(
      Tokens, [&](const RawToken &Tok) { return Tok.End <= Offset; });
  return Next != Tokens.end() && Next->Begin < Offset;
}

} // namespace clang::tidy::cann
