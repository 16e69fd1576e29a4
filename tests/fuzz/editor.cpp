// What an editor sends to the debug adapter.
#include "base/text.hpp"
#include "dap/adapter.hpp"
#include "fuzz/target.hpp"

namespace waka::fuzz {
namespace {

/// The messages and the errors, when the input comes in pieces of this size.
std::vector<dap::Json> messages_in(std::string_view input, std::size_t piece) {
  std::vector<dap::Json> found;
  dap::MessageReader reader;
  for (std::size_t at = 0; at < input.size(); at += piece) {
    reader.add(input.substr(at, piece));
    for (bool more = true; more;) {
      try {
        auto message = reader.next();
        more = message.has_value();
        if (message) {
          found.push_back(std::move(*message));
        }
      } catch (const InputError&) {
        found.emplace_back();
      }
    }
  }
  return found;
}

void fuzz_dap_stream(std::string_view input) {
  const std::vector<dap::Json> whole = messages_in(input, input.size());
  require(whole == messages_in(input, 3), "messages are the same however they are cut");
  for (const dap::Json& message : whole) {
    const std::string again = dap::encode_message(message);
    require(messages_in(again, again.size()) == std::vector<dap::Json>(1, message),
            "a message reads back as it was written");
  }
}

Seeds dap_stream_seeds() {
  return {dap::encode_message({{"seq", 1}, {"command", "threads"}}) +
              "content-length: 24\r\nContent-Type: json\r\n\r\n{\"a\":[1.5,\"\\u00e9\\\"[\"]} " +
              dap::encode_message(dap::Json::object()),
          std::string(1100, 'x') + dap::encode_message(dap::Json::object())};
}

/// Each line is a request, to an adapter that runs Glimmer whatever it is asked to launch.
void fuzz_dap_requests(std::string_view input) {
  unsigned answers = 0;
  dap::Adapter adapter(
      {.parse = [](const std::string&,
                   const std::vector<std::string>&) { return host::RunOptions(); }},
      [&](const dap::Json& sent) {
        require(dap::encode_message(sent).find("\"internal error") == std::string::npos,
                "only an InputError refuses a request");
        answers += sent["type"] == "response" ? 1 : 0;
      });
  const auto ask = [&](std::string_view command, dap::Json arguments) {
    if (arguments.is_object()) { // Neither may name a file.
      arguments.erase("rom");
      arguments.erase("arguments");
    }
    if (command == "evaluate" && (arguments.is_object() || arguments.is_null())) {
      arguments["context"] = "watch";
    }
    answers = 0;
    adapter.handle(
        {{"seq", 1}, {"type", "request"}, {"command", command}, {"arguments", arguments}});
    require(answers == 1, "a request gets one response");
    adapter.work();
  };
  ask("launch", {{"stopOnEntry", true}});
  ask("configurationDone", {});
  for (const std::string_view line : base::words(input.substr(0, 2000), "\n")) {
    const std::size_t space = std::min(line.find(' '), line.size());
    const dap::Json arguments = dap::Json::parse(line.substr(space), nullptr, false);
    ask(line.substr(0, space), arguments.is_discarded() ? dap::Json() : arguments);
  }
}

Seeds dap_request_seeds() {
  return {
      R"(setBreakpoints {"source":{"path":"boot.asm"},"breakpoints":[{"line":9,"logMessage":"{a}"}]}
setFunctionBreakpoints {"breakpoints":[{"name":"interrupt","condition":"a > 1"}]}
setInstructionBreakpoints {"breakpoints":[{"instructionReference":"0x38","offset":1}]}
stepIn {"granularity":"instruction"}
stepBack
reverseContinue)",
      R"(stackTrace {"startFrame":0,"levels":2}
scopes {"frameId":1}
variables {"variablesReference":2}
setVariable {"variablesReference":2,"name":"hl","value":"7"}
evaluate {"expression":"[sp] + 1"}
dataBreakpointInfo {"name":"0x4E00","bytes":2}
setDataBreakpoints {"breakpoints":[{"dataId":"$4E00","accessType":"read"}]}
readMemory {"memoryReference":"0xFFF0","offset":-1,"count":32}
writeMemory {"memoryReference":"0x4C00","data":"AQI="}
source {"sourceReference":1})",
      R"(disassemble {"memoryReference":"8","instructionOffset":-9,"instructionCount":20}
terminate)"};
}

} // namespace

std::vector<Target> editor_targets() {
  return {{"dap-stream", fuzz_dap_stream, dap_stream_seeds},
          {"dap-requests", fuzz_dap_requests, dap_request_seeds}};
}

} // namespace waka::fuzz
