#include "driver/support/Terminal.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/WithColor.h"

namespace canntidy {

std::string asUtf8(StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

std::string printable(StringRef Text) {
  const std::string Valid = asUtf8(Text);
  const llvm::UTF8 *At = StringRef(Valid).bytes_begin();
  const llvm::UTF8 *End = StringRef(Valid).bytes_end();
  std::string Result;
  Result.reserve(Valid.size());
  while (At != End) {
    const llvm::UTF8 *Start = At;
    llvm::UTF32 Character = 0;
    llvm::convertUTF8Sequence(&At, End, &Character, llvm::strictConversion);
    if (llvm::isPrint(static_cast<char>(*Start)) || Character == '\t' ||
        llvm::sys::unicode::isPrintable(static_cast<int>(Character)))
      Result.append(Start, At);
    else
      Result += '?';
  }
  return Result;
}

std::string printableLines(StringRef Text) {
  Strings Lines;
  for (StringRef Line : llvm::split(Text, '\n')) {
    Line.consume_back("\r");
    Lines.push_back(printable(Line));
  }
  return llvm::join(Lines, "\n");
}

void printNote(const Twine &Message) {
  llvm::WithColor::note(llvm::errs(), "cann-tidy")
      << printable(Message.str()) << "\n";
}

void printError(const Twine &Message) {
  llvm::WithColor::error(llvm::errs(), "cann-tidy")
      << printableLines(Message.str()) << "\n";
}

} // namespace canntidy
