// Routines that do not simply return.
#include "debug/console_rig.hpp"
#include "support/catch.hpp"

namespace waka::debug {
namespace {

struct Trick {
  const char* name;
  const char* after_call; ///< It has the label `there`, where the routine should be seen to end.
  const char* routine;    ///< It has the label `inside`.
};

constexpr auto tricks = std::to_array<Trick>({
    {"a table, read by a helper", "dw 0: dw there: nop: there: nop",
     "pop hl: inc hl: inc hl: call word: inside: jp (hl): word: ld a,(hl): inc hl: ld h,(hl): "
     "ld l,a: ret"},
    {"a table, and a shared tail", "dw 0: dw there: nop: there: nop",
     "pop hl: jp inside: nop: inside: inc hl: inc hl: ld e,(hl): inc hl: ld d,(hl): push de: ret"},
    {"a byte that is skipped", "db 0: there: nop", "pop hl: inside: inc hl: push hl: ret"},
    {"an exchange", "db 7: there: nop", "ex (sp),hl: ld a,(hl): inside: inc hl: ex (sp),hl: ret"},
    {"a string, with a call for each letter", "db 1,2,3,0: there: nop",
     "pop hl: again: ld a,(hl): inc hl: or a: jr z,inside: call put: jr again: inside: jp (hl): "
     "put: ret"},
    {"a string that takes frames", "db 1,2,3,0: there: nop",
     "pop hl: again: ld a,(hl): inc hl: or a: jr z,inside: halt: jr again: inside: push hl: ret"},
    {"an index register", "db 1: there: nop", "pop ix: inc ix: jp inside: nop: inside: jp (ix)"},
    {"arguments on the stack", "there: nop",
     "pop de: pop hl: jp inside: nop: inside: push de: ret"},
    {"an address that is kept in memory", "there: nop",
     "pop hl: ld ($4C10),hl: jp wait: nop: wait: halt: ld b,0: spin: call put: call put: "
     "djnz spin: inside: ld hl,($4C10): jp (hl): put: ret"},
    {"a jump by push and return", "there: nop", "ld hl,inside: push hl: ret: inside: ret"},
    {"the same with the address popped", "there: nop",
     "pop de: ld hl,inside: push hl: ret: inside: push de: ret"},
    {"another stack", "there: nop",
     "ld ($4C10),sp: ld sp,$4FE0: call put: jp inside: nop: inside: ld sp,($4C10): ret: put: ret"},
    {"SP as a pointer", "there: nop",
     "ld hl,0: add hl,sp: ld sp,$4FE0: pop bc: jr inside: nop: inside: ld sp,hl: ret"},
    {"a jump out", "nop: there: nop", "pop af: inside: jp there"},
    {"a jump out, with the stack made anew", "nop: there: nop", "ld sp,$4FC0: inside: jp there"},
    {"a jump back to the return address", "there: nop", "inc sp: inc sp: inside: jp there"},
});

session::Program program_of(const std::string& source) {
  return test::assembled(source, 0x100, test::scribbler::chips());
}

session::Program program_of(const Trick& trick) {
  return program_of(std::string("ld a,1: ld ($5000),a: ei: main: ld sp,$4FC0: push bc: halt: "
                                "site: call routine: ") +
                    trick.after_call + ": jp main: routine: " + trick.routine);
}

TEST_CASE("next, finish and the stack follow a routine whatever it does with its return address") {
  const Trick trick = GENERATE(from_range(tricks));
  CAPTURE(trick.name);
  test::ConsoleRig rig(program_of(trick));
  for (int round = 0; round < 3; ++round) {
    rig("until site; next");
    REQUIRE(rig.pc() == rig.value("there"));
    rig("until inside");
    REQUIRE_THAT(rig("stack"), test::contains(" routine, called from $010B site\n"));
    rig("finish");
    REQUIRE(rig.pc() == rig.value("there"));
    REQUIRE_THAT(rig("stack"), !test::contains("routine"));
  }
}

TEST_CASE("a routine that returns for its caller ends both") {
  test::ConsoleRig rig(program_of("call outer: there: jr there: outer: site: call inner: ret: "
                                  "inner: pop af: jr leave: nop: leave: ret"));
  rig(GENERATE("until site; next", "until leave; finish"));
  CHECK(rig.pc() == rig.value("there"));
  CHECK_THAT(rig("stack"), !test::contains("called"));
}

TEST_CASE("next goes over a recursive call, and over one that only finds out PC") {
  test::ConsoleRig rig(program_of("call here: here: pop hl: ld c,4: call down: spin: jr spin: "
                                  "down: dec c: ret z: site: call down: there: ret"));
  rig("until $0100; next");
  CHECK(rig.pc() == rig.value("here"));
  CHECK_THAT(rig("step; stack"), !test::contains("called"));
  rig("until site");
  const Value sp = rig.value("sp");
  rig("next");
  CHECK(rig.pc() == rig.value("there"));
  CHECK(rig.value("sp") == sp);
}

TEST_CASE("a handler that never returns is on the stack once at most") {
  test::Code code{0xED, 0x56};
  code.pad_to(0x38).add(0x31, 0x4FC0).store(0x5000, 0).store(0x5000, 1).add(0x32, 0x50C0);
  code.add({0xFB}).spin();
  test::ConsoleRig rig(test::chips_with(code));
  rig("frame 9; line 9");
  CHECK(base::words(rig("stack"), "\n").size() <= 2);
}

} // namespace
} // namespace waka::debug
