// The subcommands. Each returns the exit status, or an error for status 2.

#ifndef CANN_TIDY_DRIVER_COMMANDS_COMMANDS_H
#define CANN_TIDY_DRIVER_COMMANDS_COMMANDS_H

#include "driver/model/Policy.h"

namespace canntidy {

enum class ExitStatus : std::uint8_t { Clean = 0, Findings = 1, Failed = 2 };

/// The command line, as typed.
struct Arguments {
  Strings Paths;
  Strings Checks;
  bool TextOnly = false;
  std::string Since;
  FailOn Threshold = FailOn::Default;
  std::string Sdk;
  std::string Build;
  Strings ExtraArguments;
  unsigned Jobs = 0;
  unsigned TimeoutSeconds = 120;
  unsigned MemoryMegabytes = 4096;
  std::string CacheDirectory;
  bool NoCache = false;
  std::string Format = "text";
  std::string Output;

  bool Unsafe = false;
  bool Diff = false;

  std::string Against;
  bool Update = false;
  bool Accept = false;
  std::string CompilerLog;

  /// The check to explain.
  std::string Topic;

  std::string Checkouts;
  std::string Destination;
  std::string BaseUrl;
  std::string Branch;
};

class Session;

Expected<ExitStatus> runCheck(const Arguments &Given, Session &Run);
Expected<ExitStatus> runFix(const Arguments &Given, Session &Run);
Expected<ExitStatus> runHook(const Arguments &Given, Session &Run);
Expected<ExitStatus> runBudget(const Arguments &Given, Session &Run);
Expected<ExitStatus> runExplain(const Arguments &Given);
Expected<ExitStatus> runCompdb(const Arguments &Given, Session &Run);
Expected<ExitStatus> runSdkImport(const Arguments &Given);
Expected<ExitStatus> runSdkFetch(const Arguments &Given);
Expected<ExitStatus> runSdkShow(const Arguments &Given);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_COMMANDS_H
