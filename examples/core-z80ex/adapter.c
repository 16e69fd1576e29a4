/* libz80ex for `waka z80 test --core`. That library is under the GPL, and so is what this builds.
 *
 *   cc -O2 -shared -fPIC adapter.c -lz80ex -o z80ex.so
 */
#include <stddef.h>
#include <waka/z80_core.h>
#include <z80ex/z80ex.h>

static const struct WakaZ80Bus* bus;
static Z80EX_CONTEXT* cpu;
static uint8_t device_byte;

static uint8_t on_read(Z80EX_CONTEXT* context, uint16_t address, int m1, void* data) {
  return bus->read(address, 0);
}

static void on_write(Z80EX_CONTEXT* context, uint16_t address, uint8_t value, void* data) {
  bus->write(address, value, 0);
}

static uint8_t on_in(Z80EX_CONTEXT* context, uint16_t port, void* data) {
  return bus->in(port, 0);
}

static void on_out(Z80EX_CONTEXT* context, uint16_t port, uint8_t value, void* data) {
  bus->out(port, value, 0);
}

static uint8_t on_acknowledge(Z80EX_CONTEXT* context, void* data) {
  return device_byte;
}

static void set(const struct WakaZ80Registers* r) {
  const uint16_t values[] = {r->af,     r->bc,     r->de, r->hl, r->af_alt, r->bc_alt,
                             r->de_alt, r->hl_alt, r->ix, r->iy, r->pc,     r->sp,
                             r->i,      r->r,      r->r,  r->im, r->iff1,   r->iff2};
  z80ex_reset(cpu);
  for (Z80_REG_T name = regAF; name <= regIFF2; ++name) {
    z80ex_set_reg(cpu, name, values[name]);
  }
}

static void get(struct WakaZ80Registers* r) {
  uint16_t* const pairs[] = {&r->af,     &r->bc,     &r->de, &r->hl, &r->af_alt, &r->bc_alt,
                             &r->de_alt, &r->hl_alt, &r->ix, &r->iy, &r->pc,     &r->sp};
  for (Z80_REG_T name = regAF; name <= regSP; ++name) {
    *pairs[name] = z80ex_get_reg(cpu, name);
  }
  r->pc += z80ex_doing_halt(cpu) ? 1 : 0; /* libz80ex stays on a HALT. */
  r->i = z80ex_get_reg(cpu, regI);
  r->r = (z80ex_get_reg(cpu, regR) & 0x7F) | (z80ex_get_reg(cpu, regR7) & 0x80);
  r->im = z80ex_get_reg(cpu, regIM);
  r->iff1 = z80ex_get_reg(cpu, regIFF1);
  r->iff2 = z80ex_get_reg(cpu, regIFF2);
}

static unsigned step(unsigned lines, uint8_t vector) {
  unsigned t_states = 0;
  device_byte = vector;
  do { /* To libz80ex, a prefix is a step of its own. */
    t_states += z80ex_step(cpu);
  } while (z80ex_last_op_type(cpu) != 0);
  if (lines & WAKA_Z80_NMI) {
    t_states += z80ex_nmi(cpu);
  } else if (lines & WAKA_Z80_INT) {
    t_states += z80ex_int(cpu);
  }
  return t_states;
}

const struct WakaZ80Core* waka_z80_core(const struct WakaZ80Bus* wiring) {
  static const struct WakaZ80Core core = {
      WAKA_Z80_VERSION, WAKA_Z80_T_STATES | WAKA_Z80_ACCESS_ORDER | WAKA_Z80_INTERRUPTS, set, get,
      step};
  bus = wiring;
  cpu =
      z80ex_create(on_read, NULL, on_write, NULL, on_in, NULL, on_out, NULL, on_acknowledge, NULL);
  return &core;
}
