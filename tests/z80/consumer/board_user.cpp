// Compiles and links only if the headers and libraries that the board needs are all installed.
#include <waka/board/machine.hpp>

int main() {
  waka::board::Machine machine(waka::board::Chips{});
  machine.run_frame();
}
