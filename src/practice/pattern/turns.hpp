// When a turn may be pressed is found by trying it on the program, and not from a model of it.
#pragma once

#include "practice/pattern/pattern.hpp"

namespace waka::practice {

/// Of a pattern that has its route.
std::vector<Turn> find_turns(const game::Profile& profile, const Pattern& pattern);

/// The stick in each frame, if each turn is pressed at a random moment within its leeway.
std::vector<board::Controls> pressed_at_random(const Pattern& pattern, u64 seed);

/// Whether `sticks` give the pattern's whole route, and its score.
bool plays_the_same(const game::Profile& profile, const Pattern& pattern,
                    std::span<const board::Controls> sticks);

} // namespace waka::practice
