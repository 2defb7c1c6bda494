// The state and the result of the parse that a worker is busy with.
#pragma once

#include "checks/support/Compat.h"
#include "tool/engine/Parser.h"

#include "clang/Frontend/TextDiagnosticPrinter.h"

namespace stringent {

class Attempt {
public:
  Attempt(ParseSetting &Setting, Channel &Link, ParseRequest First);

  ParseSetting &Setting;
  ParseRequest Request;
  Parsed Out;
  Timings Clock;
  /// The text of the layer that is being parsed.
  clang::FileID LayerText;

  bool isOpening() const { return Request.What == ParseRequest::Kind::Opening; }
  bool isLayer() const { return Request.What == ParseRequest::Kind::Layer || isOpening(); }
  bool isFull() const { return Request.What == ParseRequest::Kind::FullSource; }
  /// Whether the process is a copy of a layer's.
  bool isOnLayer() const { return OnLayer; }
  const Command &command() const { return Setting.Commands[Request.Command]; }
  clang::DiagnosticConsumer &diagnostics() { return Printer; }

  /// Completes the result. Cause is for a failure that is no error of the compiler's.
  Parsed conclude(bool Succeeded, llvm::StringRef Cause = {});
  /// Sends the result, and ends the process.
  [[noreturn]] void leave(bool Succeeded, llvm::StringRef Cause = {});
  /// Sends a layer's result. It returns in a copy of the process, with the next request.
  void host();

private:
  class Reporter : public clang::TextDiagnosticPrinter {
  public:
    explicit Reporter(Attempt &State)
        : TextDiagnosticPrinter(State.Errors, State.Printing.get()), State(State) {}
    void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                          const clang::Diagnostic &Info) override;

  private:
    Attempt &State;
    bool InError = false;
  };

  Channel &Link;
  bool OnLayer = false;
  double Start = processorSeconds();
  llvm::raw_string_ostream Errors{Out.Errors};
  compat::DiagnosticSettings Printing;
  Reporter Printer{*this};
};

} // namespace stringent
