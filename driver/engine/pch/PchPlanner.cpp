#include "driver/engine/pch/PchPlanner.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using llvm::BitVector;

namespace canntidy {
namespace {

/// Sources with the same headers.
struct Group {
  BitVector Headers;
  ArrayRef<HoistableHeader> InOrder;
  size_t Sources = 0;
  size_t Covered = 0;
};

struct Candidate {
  BitVector Headers;
  /// The groups that include all of Headers.
  std::vector<Group *> Users;
  size_t Cost = 0;
};

class Planner {
public:
  Planner(ArrayRef<PchDemand> Sources, unsigned Reuse);
  Strings plan();

private:
  std::vector<Candidate> candidates();
  double gainOf(const Candidate &Choice) const;
  std::string textOf(const Candidate &Choice) const;

  unsigned Reuse;
  llvm::DenseMap<Hash, unsigned> BitOf;
  std::vector<Group> Groups;
};

} // namespace

// Building a PCH takes longer than parsing its headers, and has a fixed cost.
constexpr double BuildCostFactor = 1.6;
constexpr double FixedBuildCost = 1 << 20;
constexpr size_t MostPchs = 48;
/// The number of largest groups whose pairs give candidates.
constexpr size_t PairedGroups = 48;

Planner::Planner(ArrayRef<PchDemand> Sources, unsigned Reuse) : Reuse(Reuse) {
  for (const PchDemand &Source : Sources)
    for (const HoistableHeader &Header : Source.Headers)
      BitOf.try_emplace(Header.Signature, BitOf.size());
  llvm::DenseMap<BitVector, size_t> GroupOf;
  for (const PchDemand &Source : Sources) {
    if (Source.Headers.empty())
      continue;
    BitVector Headers(BitOf.size());
    for (const HoistableHeader &Header : Source.Headers)
      Headers.set(BitOf.at(Header.Signature));
    const auto [Known, IsNew] = GroupOf.try_emplace(Headers, Groups.size());
    if (IsNew)
      Groups.push_back({std::move(Headers), Source.Headers, 0, Source.Covered});
    ++Groups[Known->second].Sources;
  }
  std::ranges::sort(Groups, std::greater<>(), &Group::Sources);
}

/// The header sets to consider: each group's own, what each pair of large
/// groups shares, and for each header, what all the groups that use it share.
std::vector<Candidate> Planner::candidates() {
  llvm::SetVector<BitVector> Sets;
  std::vector<BitVector> SharedByUsers(BitOf.size(),
                                       BitVector(BitOf.size(), true));
  for (size_t I = 0; I < Groups.size(); ++I) {
    const BitVector &Headers = Groups[I].Headers;
    Sets.insert(Headers);
    for (const unsigned Bit : Headers.set_bits())
      SharedByUsers[Bit] &= Headers;
    for (size_t J = 0; I < PairedGroups && J < I; ++J)
      Sets.insert(BitVector(Headers) &= Groups[J].Headers);
  }
  Sets.insert_range(SharedByUsers);

  std::vector<Candidate> All;
  for (const BitVector &Headers : Sets) {
    Candidate &Next = All.emplace_back(Headers);
    for (Group &Each : Groups)
      if (!Headers.test(Each.Headers))
        Next.Users.push_back(&Each);
    for (const HoistableHeader &Header : Next.Users.front()->InOrder)
      if (Headers.test(BitOf.at(Header.Signature)))
        Next.Cost += Header.Cost;
  }
  return All;
}

double Planner::gainOf(const Candidate &Choice) const {
  size_t Saved = 0;
  for (const Group *User : Choice.Users)
    if (Choice.Cost > User->Covered)
      Saved += (Choice.Cost - User->Covered) * User->Sources * Reuse;
  return static_cast<double>(Saved) - FixedBuildCost -
         (BuildCostFactor * static_cast<double>(Choice.Cost));
}

/// Keeps a real source's order, as some headers are not self-contained.
std::string Planner::textOf(const Candidate &Choice) const {
  std::string Text;
  for (const HoistableHeader &Header : Choice.Users.front()->InOrder)
    if (!Header.Spelling.empty() &&
        Choice.Headers.test(BitOf.at(Header.Signature)))
      Text += ("#include " + Header.Spelling + "\n").str();
  return Text;
}

Strings Planner::plan() {
  const std::vector<Candidate> All = candidates();
  Strings Texts;
  while (!All.empty() && Texts.size() < MostPchs) {
    const auto Gains =
        llvm::map_to_vector(All, std::bind_front(&Planner::gainOf, this));
    const double *Most = llvm::max_element(Gains);
    if (*Most <= 0)
      break;
    const Candidate &Best = All[Most - Gains.begin()];
    Texts.push_back(textOf(Best));
    for (Group *User : Best.Users)
      User->Covered = std::max(User->Covered, Best.Cost);
  }
  return Texts;
}

Strings planPchs(ArrayRef<PchDemand> Sources, unsigned Reuse) {
  return Planner(Sources, Reuse).plan();
}

} // namespace canntidy
