#include "checks/support/DiagnosticFilter.h"

namespace clang::tidy::cann {
namespace {

using Predicate =
    std::function<bool(DiagnosticsEngine::Level, const Diagnostic &)>;

class FilteringConsumer : public DiagnosticConsumer {
public:
  FilteringConsumer(DiagnosticsEngine &Engine, Predicate Keep)
      : Next(*Engine.getClient()), OwnedNext(Engine.takeClient()),
        Keep(std::move(Keep)) {}

  void BeginSourceFile(const LangOptions &Language,
                       const Preprocessor *PP) override {
    Next.BeginSourceFile(Language, PP);
  }
  void EndSourceFile() override { Next.EndSourceFile(); }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level != DiagnosticsEngine::Note)
      Keeping = Keep(Level, Info);
    if (!Keeping)
      return;
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    Next.HandleDiagnostic(Level, Info);
  }

private:
  DiagnosticConsumer &Next;
  std::unique_ptr<DiagnosticConsumer> OwnedNext;
  Predicate Keep;
  bool Keeping = true;
};

} // namespace

void filterDiagnostics(DiagnosticsEngine &Engine, Predicate Keep) {
  Engine.setClient(new FilteringConsumer(Engine, std::move(Keep)));
}

} // namespace clang::tidy::cann
