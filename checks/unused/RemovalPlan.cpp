#include "checks/unused/RemovalPlan.h"
#include "checks/support/LineRemover.h"
#include "checks/unused/MaybeUnused.h"
#include "llvm/ADT/IntEqClasses.h"

namespace clang::tidy::cann {

static void mergeOverlapping(std::vector<Edit> &Edits) {
  llvm::sort(Edits, [](const Edit &A, const Edit &B) {
    return std::tie(A.Begin, B.End) < std::tie(B.Begin, A.End);
  });
  std::vector<Edit> Outer;
  for (Edit &E : Edits)
    if (Outer.empty() || E.Begin >= Outer.back().End)
      Outer.push_back(std::move(E));
    else
      Outer.back().End = std::max(Outer.back().End, E.End);
  Edits = std::move(Outer);
}

namespace {

/// The removal of one unused name and of all names that it leaves unused.
struct Chain {
  llvm::SmallSetVector<const Name *, 4> Names;
  std::vector<FileSpan> Spans;
  std::vector<Edit> Marks;
  llvm::DenseSet<const Read *> Reads;
  llvm::SmallMapVector<const Name *, unsigned, 4> ReadsLost;
  Risk Taken = Risk::None;
  Premises Assumed;
};

/// The edits of committed chains that share a fix.
struct Group {
  std::vector<Edit> Edits;
  Risk Taken;
};

class Planner {
public:
  Planner(llvm::function_ref<Fate(const Name &)> FateOf, const Usage &Found,
          const TranslationUnit &Unit);

  /// Commits to removing \p Root if it can go at a risk of at most \p Allowed.
  std::optional<Fix> remove(const Name &Root, Risk Allowed);

private:
  bool extend(Chain &Links, const Name &Unread, Risk Allowed);
  bool mark(Chain &Links, const Name &Parameter) const;
  bool dropReads(Chain &Links, const FileSpan &Span, Risk Allowed);
  bool orphansCapture(const FileSpan &Span) const;
  bool staysReadInEveryBuild(const Chain &Links, const Name &Survivor);
  bool isCovered(const Chain &Links, const Name &Candidate) const;
  void join(unsigned First, unsigned Second);
  void joinOverlapping(FileID File, const Edit &New, unsigned Number);
  Fix commit(const Chain &Links);

  llvm::function_ref<Fate(const Name &)> FateOf;
  const TranslationUnit &Unit;
  const SourceManager &SM;
  /// Sorted by file location.
  std::vector<Read> Reads;
  /// Each name's reads. staysReadInEveryBuild() pops those that do not count.
  llvm::DenseMap<const Name *, SmallVector<const Read *, 2>> ReadsOf;
  /// Maps each use of a capture to the start of its lambda.
  std::multimap<FileIDAndOffset, FileIDAndOffset> CaptureUses;

  // What is committed so far. A chain is known by its number.
  llvm::DenseSet<const Read *> GoneReads;
  llvm::DenseSet<const Name *> GoneNames;
  /// For each name, the chain that removed each of its removed reads.
  llvm::DenseMap<const Name *, SmallVector<unsigned, 2>> LostTo;
  /// Union-find of chains that share a fix. Groups[leader] holds their edits.
  llvm::IntEqClasses Leaders;
  std::vector<Group> Groups;
  /// Disjoint ranges of edited text, each with one chain that edits it.
  std::map<FileID, std::map<std::pair<unsigned, unsigned>, unsigned>> Edited;
  std::map<FileID, LineRemover> Removers;
};

} // namespace

Planner::Planner(llvm::function_ref<Fate(const Name &)> FateOf,
                 const Usage &Found, const TranslationUnit &Unit)
    : FateOf(FateOf), Unit(Unit), SM(Unit.sources()), Reads(Found.Reads) {
  for (Read &Each : Reads)
    Each.Loc = SM.getFileLoc(Each.Loc);
  llvm::sort(Reads, [](const Read &A, const Read &B) { return A.Loc < B.Loc; });
  for (const Read &Each : Reads)
    ReadsOf[Each.Target].push_back(&Each);
  for (const auto &[Use, Lambda] : Found.CaptureUses)
    CaptureUses.emplace(Unit.placeOf(Use), Unit.placeOf(Lambda));
}

bool Planner::isCovered(const Chain &Links, const Name &Candidate) const {
  const FileIDAndOffset Place =
      Unit.placeOf(Candidate.Declaration->getLocation());
  return llvm::any_of(
      Links.Spans, [&](const FileSpan &Span) { return Span.contains(Place); });
}

bool Planner::orphansCapture(const FileSpan &Span) const {
  return std::any_of(
      CaptureUses.lower_bound({Span.File, Span.Begin}),
      CaptureUses.lower_bound({Span.File, Span.End}),
      [&](const auto &Use) { return !Span.contains(Use.second); });
}

/// Whether \p Survivor keeps a read that every build configuration compiles. If
/// not, the removal adds a warning to some configuration.
bool Planner::staysReadInEveryBuild(const Chain &Links, const Name &Survivor) {
  const auto Counts = [&](const Read *Each) {
    return !GoneReads.contains(Each) && !Each->IsOptional &&
           isUsedInEveryBuild(Each->Loc, Survivor.Declaration->getLocation(),
                              Unit);
  };
  auto &Left = ReadsOf[&Survivor];
  while (!Left.empty() && !Counts(Left.back()))
    Left.pop_back();
  return llvm::any_of(llvm::reverse(Left), [&](const Read *Each) {
    return !Links.Reads.contains(Each) && Counts(Each);
  });
}

bool Planner::mark(Chain &Links, const Name &Parameter) const {
  const auto &Declaration = cast<ParmVarDecl>(*Parameter.Declaration);
  const Fix Mark = markMaybeUnused(Declaration, Unit);
  if (Mark.safety() != Safety::Safe || Declaration.getLocation().isMacroID() ||
      !Declaration.getLangOpts().CPlusPlus17)
    return false;
  Links.Names.insert(&Parameter);
  Links.Marks.push_back(Mark.Edits.front().Change);
  return Mark.Edits.front().File == Links.Spans.front().File;
}

bool Planner::dropReads(Chain &Links, const FileSpan &Span, Risk Allowed) {
  const auto From = [&](unsigned Offset) {
    const SourceLocation Loc = SM.getComposedLoc(Span.File, Offset);
    return llvm::partition_point(Reads,
                                 [&](const Read &R) { return R.Loc < Loc; });
  };
  for (const Read &Dropped :
       llvm::make_range(From(Span.Begin), From(Span.End))) {
    if (GoneReads.contains(&Dropped) || !Links.Reads.insert(&Dropped).second)
      continue;
    const Name &Target = *Dropped.Target;
    const size_t Lost = ++Links.ReadsLost[&Target] + LostTo[&Target].size();
    if (Lost == Target.Reads && !isCovered(Links, Target) &&
        !extend(Links, Target, Allowed))
      return false;
  }
  return true;
}

bool Planner::extend(Chain &Links, const Name &Unread, Risk Allowed) {
  const Fate Next = FateOf(Unread);
  if (Next.Outcome != Fate::Goes)
    return Next.Outcome == Fate::MayStay;
  Links.Taken = std::max(Links.Taken, Next.Taken);
  if (Unread.Kind == NameKind::Parameter) {
    if (!Unread.Writes.empty())
      Links.Taken = std::max(Links.Taken, Risk::LeavesUnused);
    return Links.Taken <= Allowed && mark(Links, Unread);
  }

  const auto IsGone = [&](const Name &Other) {
    return GoneNames.contains(&Other) || Links.Names.contains(&Other);
  };
  const std::optional<Removal> Cut =
      removalOf(Unread, IsGone, Links.Assumed, Unit);
  if (!Cut)
    return false;
  Links.Taken = std::max(Links.Taken, Cut->Taken);
  Links.Names.insert(&Unread);
  llvm::append_range(Links.Spans, Cut->Spans);
  return Links.Taken <= Allowed &&
         llvm::all_of(Cut->Spans, [&](const FileSpan &Span) {
           return Span.File == Links.Spans.front().File &&
                  !orphansCapture(Span) && dropReads(Links, Span, Allowed);
         });
}

void Planner::join(unsigned First, unsigned Second) {
  First = Leaders.findLeader(First);
  Second = Leaders.findLeader(Second);
  if (First == Second)
    return;
  const unsigned Leader = Leaders.join(First, Second);
  const Group Follower = std::move(Groups[Leader == First ? Second : First]);
  llvm::append_range(Groups[Leader].Edits, Follower.Edits);
  Groups[Leader].Taken = std::max(Groups[Leader].Taken, Follower.Taken);
}

void Planner::joinOverlapping(FileID File, const Edit &New, unsigned Number) {
  auto &Stretches = Edited[File];
  std::pair Whole(New.Begin, New.End);
  const auto Next = Stretches.lower_bound({New.End, 0});
  while (Next != Stretches.begin() &&
         std::prev(Next)->first.second > New.Begin) {
    const auto [Stretch, Owner] = *std::prev(Next);
    Whole = {std::min(Whole.first, Stretch.first),
             std::max(Whole.second, Stretch.second)};
    join(Owner, Number);
    Stretches.erase(Stretch);
  }
  Stretches[Whole] = Number;
}

/// Records \p Links and returns its fix. The fix includes the earlier chains
/// that removed other reads of the same names, or whose edits overlap its own.
Fix Planner::commit(const Chain &Links) {
  const FileID File = Links.Spans.front().File;
  LineRemover &Remover =
      Removers.try_emplace(File, Unit.text(File), /*TakesHeadings=*/true)
          .first->second;
  std::vector<Edit> Own = Links.Marks;
  for (const FileSpan &Span : Links.Spans)
    llvm::append_range(Own, Remover.remove(Span.Begin, Span.End));

  const auto Number = static_cast<unsigned>(Groups.size());
  Groups.push_back({Own, Links.Taken});
  Leaders.grow(Number + 1);
  for (const Name *Removed : Links.Names)
    for (const unsigned Earlier : LostTo.lookup(Removed))
      join(Earlier, Number);
  for (const Edit &E : Own)
    joinOverlapping(File, E, Number);

  GoneReads.insert_range(Links.Reads);
  GoneNames.insert_range(Links.Names);
  for (const auto &[Target, Count] : Links.ReadsLost)
    LostTo[Target].append(Count, Number);
  Group &Joined = Groups[Leaders.findLeader(Number)];
  mergeOverlapping(Joined.Edits);
  Fix Mend = plainFix({}, Links.Assumed);
  Mend.Caveat = caveatFor(Joined.Taken);
  for (const Edit &E : Joined.Edits)
    Mend.Edits.push_back({File, E});
  return Mend;
}

std::optional<Fix> Planner::remove(const Name &Root, Risk Allowed) {
  Chain Links;
  if (!extend(Links, Root, Allowed) || Links.Spans.empty())
    return std::nullopt;
  // Check the premises now, so that no safe fix comes to include an unsafe one.
  const auto IsSettled = [&](const auto &Lost) {
    const Name &Target = *Lost.first;
    return Lost.second + LostTo[&Target].size() == Target.Reads ||
           Target.IsExempt ||
           (Target.isAtFileScope() && Target.Kind == NameKind::Variable &&
            cast<VarDecl>(Target.Declaration)->getType().isConstQualified()) ||
           staysReadInEveryBuild(Links, Target);
  };
  if (Links.Taken == Risk::None &&
      (!holdsInEveryBuild(Links.Assumed, Root.Declaration->getLocation(),
                          Unit) ||
       !llvm::all_of(Links.ReadsLost, IsSettled)))
    Links.Taken = Risk::OtherBuild;
  if (Links.Taken > Allowed)
    return std::nullopt;
  return commit(Links);
}

llvm::MapVector<const Name *, Fix>
planRemovals(ArrayRef<const Name *> Roots,
             llvm::function_ref<Fate(const Name &)> FateOf, const Usage &Found,
             const TranslationUnit &Unit) {
  if (Roots.empty())
    return {};
  Planner Plan(FateOf, Found, Unit);
  llvm::MapVector<const Name *, Fix> Fixes;
  // Safe fixes come first, so that none of them needs an unsafe one.
  for (const Risk Allowed : {Risk::None, Risk::DropsFunction})
    for (const Name *Root : Roots)
      if (!Fixes.contains(Root))
        if (std::optional<Fix> Planned = Plan.remove(*Root, Allowed))
          Fixes[Root] = std::move(*Planned);
  return Fixes;
}

} // namespace clang::tidy::cann
