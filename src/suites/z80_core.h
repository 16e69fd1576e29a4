/* Lets `waka z80 test --core` and `waka z80 cpm --core` drive a Z80 core in a shared library.
 * This header stands alone, is C99 or C++, and may be copied into your project (MIT licence).
 *
 * Each process holds one core and calls it from one thread, so an adapter can use globals. */
#ifndef WAKA_Z80_CORE_H
#define WAKA_Z80_CORE_H

#include <stdint.h>

/* Later releases of waka will load a library that was built with this version. */
#define WAKA_Z80_VERSION 1

/* What a core claims besides its registers and results. The rest is not checked. */
#define WAKA_Z80_WZ 0x01U
#define WAKA_Z80_Q 0x02U
#define WAKA_Z80_T_STATES 0x04U     /* `step` returns its length. */
#define WAKA_Z80_ACCESS_ORDER 0x08U /* It makes a Z80's accesses in order, with 16-bit ports. */
#define WAKA_Z80_ACCESS_TIMES 0x10U /* And `time` is right. Includes the two above. */
#define WAKA_Z80_REFRESH 0x20U      /* And it calls `refresh`. Includes the three above. */
#define WAKA_Z80_INTERRUPTS 0x40U   /* `step` obeys `lines`. */

/* The bits of `lines`. */
#define WAKA_Z80_INT 0x01U /* INT is active. */
#define WAKA_Z80_NMI 0x02U /* NMI has a falling edge. */

#ifdef __cplusplus
extern "C" {
#endif

struct WakaZ80Registers {
  uint16_t af, bc, de, hl;
  uint16_t af_alt, bc_alt, de_alt, hl_alt;
  uint16_t ix, iy, sp;
  uint16_t pc; /* Past a HALT, once that has run. */
  uint16_t wz; /* Also known as MEMPTR. */
  uint8_t i, r;
  uint8_t q; /* F if the last instruction computed flags, else 0. */
  uint8_t im, iff1, iff2;
};

/* Memory and ports. `time` is the T-state on which the machine cycle begins, counted from the
 * start of the step. Pass 0 if the core does not know. */
struct WakaZ80Bus {
  uint8_t (*read)(uint16_t address, unsigned time); /* Opcodes too. */
  void (*write)(uint16_t address, uint8_t data, unsigned time);
  uint8_t (*in)(uint16_t port, unsigned time);
  void (*out)(uint16_t port, uint8_t data, unsigned time);
  void (*refresh)(uint16_t address); /* After the `read` of each opcode fetch. */
};

struct WakaZ80Core {
  unsigned version; /* WAKA_Z80_VERSION */
  unsigned claims;

  /* Also forgets the past: a HALT, an EI, a pending interrupt. */
  void (*set)(const struct WakaZ80Registers* registers);

  void (*get)(struct WakaZ80Registers* registers);

  /* Runs one instruction with its prefixes, one pass of a block repeat, or 4 T-states of a HALT,
   * and returns the T-states. `lines` are the interrupt inputs during that instruction, so an
   * interrupt comes after it: at the end of this step, or as the next. `vector` is the byte that
   * the interrupting device supplies. */
  unsigned (*step)(unsigned lines, uint8_t vector);
};

/* The one function to export. It is called once, and `bus` stays valid. */
#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
const struct WakaZ80Core*
waka_z80_core(const struct WakaZ80Bus* bus);

#ifdef __cplusplus
}
#endif

#endif
