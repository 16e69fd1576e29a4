#include "suites/case_state.hpp"

#include <array>
#include <limits>
#include <type_traits>
#include <utility>

namespace waka::suites {
namespace {

template <auto Which> using FieldType = std::decay_t<decltype(std::declval<CaseState>().*Which)>;

template <auto Which>
constexpr StateField whole_field(const char* key, Aspects aspects,
                                 unsigned most = std::numeric_limits<FieldType<Which>>::max()) {
  return {key, aspects, most, [](const CaseState& state) { return unsigned{state.*Which}; },
          [](CaseState& state, unsigned value) {
            state.*Which = static_cast<FieldType<Which>>(value);
          }};
}

template <auto Pair, unsigned Shift>
constexpr StateField half_field(const char* key, Aspects aspects) {
  return {key, aspects, 0xFF,
          [](const CaseState& state) { return unsigned{low_byte(state.*Pair >> Shift)}; },
          [](CaseState& state, unsigned value) {
            state.*Pair = static_cast<u16>((state.*Pair & ~(0xFFU << Shift)) | value << Shift);
          }};
}

constexpr std::array all_state_fields{
    whole_field<&CaseState::a>("a", {Aspect::A}),
    whole_field<&CaseState::f>("f", {Aspect::Flags, Aspect::Xy}),
    half_field<&CaseState::bc, 8>("b", {Aspect::B}),
    half_field<&CaseState::bc, 0>("c", {Aspect::C}),
    half_field<&CaseState::de, 8>("d", {Aspect::D}),
    half_field<&CaseState::de, 0>("e", {Aspect::E}),
    half_field<&CaseState::hl, 8>("h", {Aspect::H}),
    half_field<&CaseState::hl, 0>("l", {Aspect::L}),
    whole_field<&CaseState::ix>("ix", {Aspect::Ix}),
    whole_field<&CaseState::iy>("iy", {Aspect::Iy}),
    whole_field<&CaseState::sp>("sp", {Aspect::Sp}),
    whole_field<&CaseState::pc>("pc", {Aspect::Pc}),
    whole_field<&CaseState::wz>("wz", {Aspect::Wz}),
    whole_field<&CaseState::af_alt>("af_", {Aspect::AfAlt}),
    whole_field<&CaseState::bc_alt>("bc_", {Aspect::BcAlt}),
    whole_field<&CaseState::de_alt>("de_", {Aspect::DeAlt}),
    whole_field<&CaseState::hl_alt>("hl_", {Aspect::HlAlt}),
    whole_field<&CaseState::i>("i", {Aspect::I}),
    whole_field<&CaseState::r>("r", {Aspect::R}),
    whole_field<&CaseState::q>("q", {Aspect::Q}),
    whole_field<&CaseState::interrupt_mode>("im", {Aspect::Im}, 2),
    whole_field<&CaseState::iff1>("iff1", {Aspect::Iff1}),
    whole_field<&CaseState::iff2>("iff2", {Aspect::Iff2}),
    whole_field<&CaseState::after_ei>("ei", {Aspect::AfterEi}),
    whole_field<&CaseState::after_load_a_ir>("p", {Aspect::AfterLoadAIr}),
    whole_field<&CaseState::in_halt>("halted", {Aspect::Halted}),
};

} // namespace

CaseState case_state_of(const z80::Registers& registers) {
  return {registers, registers.boundary == z80::Boundary::AfterEi,
          registers.boundary == z80::Boundary::AfterLoadAIr, registers.halted()};
}

std::span<const StateField> state_fields() {
  return all_state_fields;
}

} // namespace waka::suites
