#pragma once

#include "debug/code/notes.hpp"
#include "debug/rule_set.hpp"

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace waka::debug {

struct Breakpoint {
  unsigned number = 0;
  std::string text; ///< What `parse_rule` takes. Its labels follow the program through a rebuild.
  bool enabled = true;
  std::optional<Rule> rule; ///< None while the text makes no sense for this program,
  std::string problem;      ///< and then this is why.

  /// `text`, and its addresses in hexadecimal if that does not show them: "38 ($0026)".
  std::string title() const;
};

/// The user's labels, breakpoints, watches and notes. A change that makes no sense throws an
/// `InputError`.
class Workspace {
public:
  /// The machine must outlive it.
  explicit Workspace(const board::Machine& machine) : machine_(&machine) {}

  /// `profile` is null for an unknown program.
  void set_program(std::shared_ptr<const game::Profile> profile, symbols::Table symbols);

  /// Removes all that the user added.
  void clear();

  const std::shared_ptr<const game::Profile>& profile() const { return profile_; }
  const symbols::Table& symbols() const { return symbols_; }
  const board::Machine& machine() const { return *machine_; }
  Vocabulary vocabulary() const { return {symbols_, profile_.get(), *machine_}; }

  u16 address_of(std::string_view text) const;
  Value value_of(std::string_view text) const;

  /// What to type for an address: its label, which follows it through a rebuild, or its number.
  std::string text_for(u16 address) const;

  void add_label(const std::string& name, u16 address);
  void remove_label(std::string_view name);

  /// Enables the one that has this text already, if there is one.
  const Breakpoint& add_breakpoint(std::string_view text);
  void remove_breakpoint(u64 number);
  void enable_breakpoint(u64 number, bool enabled);
  const std::deque<Breakpoint>& breakpoints() const { return breakpoints_; }

  /// The rules of those that are enabled.
  const std::shared_ptr<const RuleSet>& armed_breakpoints() const;

  /// The one that stops at just this instruction, or null.
  const Breakpoint* breakpoint_at(u16 address) const;

  /// The first that stops on this line of source, or null.
  const Breakpoint* breakpoint_on(symbols::Location line) const;

  void add_watch(std::string_view expression);
  void remove_watch(std::size_t index);
  const std::vector<std::string>& watches() const { return watches_; }

  /// Takes what `Notes::take` does.
  void add_note(std::string_view word, std::string_view rest);
  const Notes& notes() const { return notes_; }

  /// Counts the changes.
  unsigned revision() const { return revision_; }

  /// How many things it holds.
  std::size_t size() const {
    return labels_.size() + breakpoints_.size() + watches_.size() + notes_.size();
  }

  /// How often it has parsed a breakpoint, or entered a label in its symbols.
  u64 work_done() const { return work_done_; }

  /// The file that docs/formats.md specifies.
  std::string to_text() const;

  /// Adds what such a file holds. `source` is for the message of the `InputError`.
  void add_text(std::string_view text, std::string_view source);

private:
  Expression parse_here(std::string_view text) const;
  std::deque<Breakpoint>::iterator numbered(u64 number);
  Breakpoint& append_breakpoint(std::string_view text);
  void set_rule(Breakpoint& breakpoint, std::optional<Rule> rule);
  void add_line(std::string_view line);
  void resolve();
  void resolve(Breakpoint& breakpoint);
  void resolve_mentions(std::string_view name);

  const board::Machine* machine_;
  std::shared_ptr<const game::Profile> profile_;
  symbols::Table program_symbols_;
  std::map<std::string, u16, std::less<>> labels_;
  symbols::Table symbols_;             ///< The program's, and `labels_`.
  std::deque<Breakpoint> breakpoints_; ///< In order of number.

  // Ways to a breakpoint's number: from its text, from each word of that, and from its address.
  std::set<std::pair<std::string, unsigned>> texts_;
  std::set<std::pair<std::string, unsigned>> mentions_;
  std::set<std::pair<u16, unsigned>> places_;

  mutable std::shared_ptr<const RuleSet> armed_; ///< Null until it is asked for.
  std::vector<std::string> watches_;
  std::set<std::string, std::less<>> watched_; ///< The same, for looking up.
  Notes notes_;
  unsigned last_number_ = 0;
  unsigned revision_ = 0;
  u64 work_done_ = 0;
};

/// "$2A  42", as watches and `print` show it.
std::string describe_value(Value value);

} // namespace waka::debug
