#include "checks/examples/model/Program.h"
#include <map>

namespace clang::tidy::cann::examples {

const Resource *Resource::tensor() const {
  if (IsReinterpreted || Tensors.empty())
    return nullptr;
  const bool Agree = llvm::all_of(Tensors, [&](const Resource *View) {
    return View->Type && View->Type == Tensors.front()->Type;
  });
  return Agree ? Tensors.front() : nullptr;
}

/// By ResourceKind: the suffix of its ACL functions, and its name in messages.
static const std::pair<StringRef, StringRef> KindNames[] = {
    {"", "device memory"},         {"Tensor", "tensor"},
    {"Scalar", "scalar"},          {"TensorList", "tensor list"},
    {"ScalarList", "scalar list"}, {"IntArray", "array"},
    {"FloatArray", "array"},       {"BoolArray", "array"}};

std::optional<Resource::ResourceKind> Resource::kindNamed(StringRef Suffix) {
  for (const auto [Index, Names] : llvm::enumerate(KindNames))
    if (Names.first == Suffix)
      return static_cast<ResourceKind>(Index);
  return std::nullopt;
}

std::string Resource::releaser() const {
  return Kind == Memory ? "aclrtFree"
                        : "aclDestroy" + KindNames[Kind].first.str();
}

std::string Resource::describe() const {
  const std::string Noun = KindNames[Kind].second.str();
  return Holder ? Noun + " '" + Holder->getNameAsString() + "'" : Noun;
}

const Resource *Program::mistypedTensor(const Copy &Transfer) const {
  const Resource *Tensor = Transfer.Device->tensor();
  const QualType Host = Transfer.Host.Element;
  if (!Tensor || Host.isNull() || Tensor->Type->isHeldBy(Host, Context))
    return nullptr;
  // A byte buffer may hold any type as raw data. It is a mismatch only if the
  // copy has no more bytes than the tensor has elements.
  if (sizeOf(Host, Context) == 1 && Tensor->Type->bytes() > 1 &&
      (!Transfer.Bytes.Value || !Tensor->Elements ||
       *Transfer.Bytes.Value > *Tensor->Elements))
    return nullptr;
  return Tensor;
}

std::string Program::describeMismatch(const Copy &Transfer) const {
  const Resource &Tensor = *Transfer.Device->tensor();
  const QualType Host = Transfer.Host.Element.getUnqualifiedType();
  return Tensor.describe() + " is created as " + Tensor.Type->describe() +
         (Transfer.IsUpload ? "; uploaded as " : "; read as ") +
         Host.getAsString(Context.getPrintingPolicy()) + ", " +
         counted(sizeOf(Host, Context), "byte");
}

/// Events of one kind, such as all uploads, each with its resource.
using Events = std::vector<std::pair<Site *, const Resource *>>;

/// Reports each event in the function that has the resource's variable. If one
/// call there leads to several of the events, goes deeper until they differ.
static void chooseAmong(const Events &Alike) {
  using Path = std::vector<SourceLocation>;
  std::map<Path, const Site *> OnlySite;
  for (const auto &[At, Subject] : Alike) {
    Path Prefix;
    for (const SourceLocation Call : At->Calls) {
      Prefix.push_back(Call);
      const Site *&Only = OnlySite.try_emplace(Prefix, At).first->second;
      if (Only && Only->Calls != At->Calls)
        Only = nullptr;
    }
  }
  for (const auto &[At, Subject] : Alike) {
    const unsigned Last = At->Calls.size() - 1;
    At->Shown = std::min(Subject->Depth, Last);
    if (Subject->Storage && At == &Subject->Created)
      At->Shown = std::min(At->Shown, Subject->Storage->Depth);
    while (At->Shown < Last &&
           !OnlySite[Path(At->Calls.begin(), &At->Calls[At->Shown] + 1)])
      ++At->Shown;
  }
}

void Program::chooseShownCalls() {
  std::map<unsigned, Events> Creations, Transfers, Endings;
  for (Resource &Made : Resources)
    Creations[Made.Kind].emplace_back(&Made.Created, &Made);
  for (Copy &Transfer : Copies)
    Transfers[Transfer.IsUpload].emplace_back(&Transfer.At, Transfer.Device);
  for (Release &Ending : Releases)
    Endings[Ending.Of->Kind].emplace_back(&Ending.At, Ending.Of);
  for (const auto *Groups : {&Creations, &Transfers, &Endings})
    for (const Events &Alike : llvm::make_second_range(*Groups))
      chooseAmong(Alike);
}

} // namespace clang::tidy::cann::examples
