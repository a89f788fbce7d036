#include "driver/budget/Coverage.h"

namespace canntidy {

using clang::tidy::cann::FileRole;

static const std::pair<FileRole, StringRef> RoleNames[] = {
    {FileRole::Host, "host"},       {FileRole::Api, "api"},
    {FileRole::Example, "example"}, {FileRole::Test, "test"},
    {FileRole::Kernel, "kernel"},   {FileRole::Page, "page"}};

/// All of Clang's warnings count as one check, and so do those of a build log.
static StringRef familyOf(StringRef Check) {
  if (Check.starts_with(CompilerCheckPrefix))
    return "compiler-*";
  // Without `cann-`, so that a search for a check finds only its entries.
  Check.consume_front("cann-");
  return Check.starts_with("clang-") ? "clang-diagnostic-*" : Check;
}

Coverage Coverage::ofFirstRelease() {
  Coverage First;
  for (const StringRef Check :
       {"blank-before-check", "blank-lines", "branch-drops-offset",
        "comment-space", "commented-out-code", "final-newline",
        "trailing-whitespace", "using-namespace"})
    First.addLine((Check + "\thost,api,example,test,kernel").str());
  for (const StringRef Check :
       {"c-style-cast", "const-method", "const-parameter", "member-init",
        "missing-initializer", "narrowing", "shadow", "sign-compare",
        "unsigned-compare", "unused-function", "unused-include",
        "unused-parameter", "unused-typedef", "unused-variable", "void-cast"})
    First.addLine((Check + "\thost,api,example").str());
  for (const StringRef Check : {"acl-host-size", "acl-read-type", "acl-release",
                                "acl-upload-type", "format", "not-analysed"})
    First.addLine((Check + "\thost,api,example,page").str());
  First.addLine("magic-number\thost,api,kernel");
  First.addLine("clang-diagnostic-*\thost,api,example");
  First.addLine("compiler-*\thost,api,example,test,kernel");
  return First;
}

void Coverage::add(StringRef Check) {
  for (const auto &[Role, Name] : RoleNames)
    if (runsIn(Check, Role))
      RolesByCheck[familyOf(Check).str()].insert(Name.str());
}

bool Coverage::has(StringRef Check, FileRole Role) const {
  const auto Found = RolesByCheck.find(familyOf(Check));
  return Found != RolesByCheck.end() &&
         llvm::any_of(RoleNames, [&](const auto &Each) {
           return Each.first == Role &&
                  Found->second.contains(Each.second.str());
         });
}

Strings Coverage::lines() const {
  Strings Lines;
  for (const auto &[Check, Roles] : RolesByCheck)
    Lines.push_back(Check + "\t" + llvm::join(Roles, ","));
  return Lines;
}

void Coverage::addLine(StringRef Line) {
  const auto [Check, Roles] = Line.split('\t');
  for (const StringRef Role : llvm::split(Roles, ','))
    RolesByCheck[Check.str()].insert(Role.str());
}

} // namespace canntidy
