#include "debug/code/code_log.hpp"

#include "base/bytes.hpp"
#include "base/error.hpp"
#include "board/address_map.hpp"
#include "debug/steps.hpp"
#include "debug/sweep.hpp"
#include "debug/words.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

constexpr std::string_view code_log_heading = "waka-code-log 1";
constexpr std::string_view use_letters = "-r.x";
constexpr unsigned page_size = 0x100;
constexpr std::size_t opcodes_in_a_checksum = 8;

u32 page_checksum(const board::Roms& roms, unsigned start) {
  return base::crc32_of(std::span(roms.image(true)).subspan(start, page_size));
}

} // namespace

std::vector<u16> rom_areas(const board::Roms& roms) {
  return roms.chips().wiring == board::Wiring::Plain ? std::vector<u16>{0}
                                                     : std::vector<u16>{0, 0x8000};
}

u16 lowest_mirror(const board::Roms& roms, u16 address) {
  return board::canonical_read(address, roms.chips().wiring != board::Wiring::Plain);
}

CodeLog::CodeLog(const history::Timeline& timeline)
    : timeline_(timeline), timeline_revision_(timeline.revision()),
      origin_(timeline.origin().shared_roms()) {}

u16 CodeLog::lowest(u16 address) const {
  return lowest_mirror(*origin_, address);
}

CodeLog::Use CodeLog::use_of(u16 address) const {
  const Entry& entry = entries_[lowest(address)];
  return entry.byte == timeline_.machine().roms().image(true)[address] ? entry.use : Use::None;
}

void CodeLog::clear(Tick time) {
  follow_timeline();
  std::ranges::fill(entries_, Entry());
  computed_jumps_.clear();
  opcodes_read_.clear();
  gathered_until_ = time;
  armed_for_.reset();
  ++revision_;
}

void CodeLog::follow_timeline() {
  const Tick cut =
      timeline_.unchanged_until(std::exchange(timeline_revision_, timeline_.revision()));
  gathered_until_ = std::max(std::min(gathered_until_, cut), timeline_.earliest());
  const auto before = std::exchange(origin_, timeline_.origin().shared_roms());
  if (before == origin_ || before->chips() == origin_->chips()) {
    return;
  }
  // A rebuilt program: what lies in a page that differs may have moved.
  for (unsigned page = 0; page < entries_.size(); page += page_size) {
    if (page_checksum(*before, page) != page_checksum(*origin_, page)) {
      std::fill_n(&entries_[page], page_size, Entry());
    }
  }
  computed_jumps_.clear();
  opcodes_read_.clear();
  ++revision_;
}

Tick CodeLog::backlog() {
  follow_timeline();
  return timeline_.now() - std::min(timeline_.now(), gathered_until_);
}

bool CodeLog::go_on() {
  if (backlog() == 0) {
    return true;
  }
  const Tick limit = Sweep{gathered_until_, timeline_.now()}.stretch_end();
  history::Rerun rerun = timeline_.revisit(gathered_until_);
  while (rerun.now() < limit) {
    arm(rerun.machine());
    history::Rerun ahead = rerun;
    const auto news = scout(ahead, limit);
    if (!news) {
      gathered_until_ = ahead.now();
      return backlog() == 0;
    }
    rerun.run_until(*news);
    const Tick end = std::min(limit, board::end_of_frame(rerun.state().frame()));
    while (rerun.now() < end) {
      arm(rerun.machine());
      const board::Step step = history::stride(rerun, end);
      note_step(step, rerun.machine());
    }
    ++frames_stepped_;
  }
  gathered_until_ = rerun.now();
  return backlog() == 0;
}

void CodeLog::arm(const board::Machine& machine) {
  if (armed_for_ == machine.shared_roms()) {
    return;
  }
  armed_for_ = machine.shared_roms();
  const board::Roms::Image& image = armed_for_->image(true);
  for (unsigned address = 0; address < entries_.size(); ++address) {
    const Entry& entry = entries_[lowest(static_cast<u16>(address))];
    const Use use = entry.byte == image[address] ? entry.use : Use::None;
    const bool in_rom = !board::on_shared_bus(static_cast<u16>(address));
    unknown_code_[address] = in_rom && use != Use::Opcode;
    unknown_data_.reads[address] = in_rom && use == Use::None;
  }
}

/// Runs at speed, and returns the start of the first frame that does something new.
std::optional<Tick> CodeLog::scout(history::Rerun& rerun, Tick limit) {
  rerun.set_tripwire(&unknown_data_);
  while (rerun.now() < limit) {
    const Tick start = rerun.now();
    unknown_data_.clear();
    if (board::at_stop(rerun.state(), &unknown_code_) ||
        rerun.run_until(std::min(limit, board::end_of_frame(rerun.state().frame())),
                        unknown_code_) ||
        unknown_data_.tripped() || rerun.machine().shared_roms() != armed_for_) {
      return start;
    }
  }
  return std::nullopt;
}

void CodeLog::note_step(const board::Step& step, const board::Machine& machine) {
  const bool ran = step.kind == board::Step::Kind::Instruction;
  if (!ran && step.kind != board::Step::Kind::Interrupt) {
    return;
  }
  const auto data = data_cycles(step);
  for (const board::BusCycle& cycle : step.cycles().first(step.cycle_count - data.size())) {
    note(cycle.address, cycle.data, cycle.address == step.pc ? Use::Opcode : Use::Operand);
  }
  for (const board::BusCycle& cycle : data) {
    if (cycle.kind == board::BusCycle::Kind::Read) {
      note(cycle.address, cycle.data, Use::Read, ran ? std::optional(step.pc) : std::nullopt);
    }
  }
  if (data.empty() && is_return(step) &&
      computed_jumps_.emplace(machine.state().cpu.registers.pc, step.pc).second) {
    ++revision_;
  }
}

void CodeLog::note(u16 address, u8 byte, Use use, std::optional<u16> reader) {
  if (board::on_shared_bus(address) || !armed_for_ || armed_for_->image(true)[address] != byte) {
    return;
  }
  address = lowest(address);
  const Entry& entry = entries_[address];
  const Use old_use = entry.byte == byte ? entry.use : Use::None;
  const bool had_reader = entry.byte == byte && entry.reader;
  const u16 old_reader = entry.reader.value_or(0);
  if (reader) {
    const auto read = opcodes_read_.find(*reader);
    if (read != opcodes_read_.end() && read->second.size() >= opcodes_in_a_checksum) {
      return;
    }
  }
  if (use > old_use) {
    set(address, {use, byte, reader});
  }
  if (reader && old_use == Use::Opcode) {
    note_checksum(*reader, address);
  } else if (had_reader && use == Use::Opcode) {
    note_checksum(old_reader, address);
  }
}

void CodeLog::note_checksum(u16 reader, u16 opcode) {
  std::set<u16>& read = opcodes_read_[reader];
  if (!read.insert(opcode).second || read.size() != opcodes_in_a_checksum) {
    return;
  }
  for (unsigned address = 0; address < entries_.size(); ++address) {
    if (entries_[address].reader == reader) {
      set(static_cast<u16>(address), {});
    }
  }
}

void CodeLog::set(u16 address, const Entry& entry) {
  entries_[address] = entry;
  for (const u16 mirror : {address, static_cast<u16>(address | 0x8000)}) {
    if (lowest(mirror) == address) {
      unknown_code_[mirror] = entry.use != Use::Opcode;
      unknown_data_.reads[mirror] = entry.use == Use::None;
    }
  }
  ++revision_;
}

std::string CodeLog::to_text() const {
  std::string text = fmt::format("{}\n", code_log_heading);
  for (unsigned page = 0; page < entries_.size(); page += page_size) {
    std::string letters;
    for (unsigned address = page; address < page + page_size; ++address) {
      const Entry& entry = entries_[address];
      const bool holds = entry.byte == origin_->image(true)[address];
      letters += use_letters[holds ? static_cast<std::size_t>(entry.use) : 0];
    }
    if (letters.find_first_not_of(use_letters.front()) != std::string::npos) {
      text += fmt::format("{:04X} {:08X} {}\n", page, page_checksum(*origin_, page), letters);
    }
  }
  return text;
}

void CodeLog::add_text(std::string_view text, std::string_view source) {
  follow_timeline();
  std::vector<std::pair<u16, std::string_view>> pages;
  std::size_t line_number = 0;
  for (const std::string_view whole : base::split(text, '\n')) {
    ++line_number;
    const std::string_view line = base::trim(whole);
    const auto words = base::words(line);
    if (line.empty() || line == code_log_heading) {
      continue;
    }
    const auto page = base::parse_hex(words.front());
    if (words.size() != 3 || !page || (*page & ~u64{0xBF00}) != 0 || words[2].size() != page_size ||
        words[2].find_first_not_of(use_letters) != std::string_view::npos) {
      throw InputError(fmt::format(
          "{}:{}: {}", source, line_number,
          words.front() == first_word(code_log_heading).first
              ? "this is from a newer waka; use that, or move the file away"
              : "a line has a page's address, its checksum and a letter for each of its bytes"));
    }
    if (base::parse_hex(words[1]) == page_checksum(*origin_, static_cast<u16>(*page))) {
      pages.emplace_back(lowest(static_cast<u16>(*page)), words[2]);
    }
  }
  for (auto [address, letters] : pages) {
    for (const char letter : letters) {
      const Entry kept{static_cast<Use>(use_letters.find(letter)), origin_->image(true)[address]};
      if (kept.use > entries_[address].use) {
        set(address, kept);
      }
      ++address;
    }
  }
  armed_for_.reset();
}

} // namespace waka::debug
