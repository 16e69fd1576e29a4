#include "game/profile/points.hpp"

#include "game/profile/profile_node.hpp"

#include <fmt/core.h>

namespace waka::game {
namespace {

constexpr u32 dearest_prize = 100'000;

std::vector<u32> read_numbers(const ProfileNode& list, u32 most) {
  std::vector<u32> numbers;
  for (const ProfileNode& item : list.items()) {
    numbers.push_back(item.number(most));
  }
  return numbers;
}

Points::Fruit read_fruit(const ProfileNode& table) {
  table.allow({"out", "position", "dots", "by_level"});
  Points::Fruit fruit{table.required("out").variable(), table.required("position").word(),
                      read_numbers(table.required("dots"), 0xFF),
                      read_numbers(table.required("by_level"), dearest_prize)};
  if (std::ranges::adjacent_find(fruit.dots, std::greater_equal()) != fruit.dots.end()) {
    table["dots"].fail("each number must be greater than the one before");
  }
  return fruit;
}

Points::KillScreen read_kill_screen(const ProfileNode& table) {
  table.allow({"level", "returning_dots"});
  return {table.required("level").number(0x100), table["returning_dots"].byte()};
}

} // namespace

std::optional<Points> read_points(const ProfileNode& table, std::size_t ghost_count) {
  if (!table) {
    return std::nullopt;
  }
  table.allow({"dot", "energizer", "ghosts", "limit", "fruit", "kill_screen"});
  Points points{table.required("dot").number(dearest_prize),
                table.required("energizer").number(dearest_prize),
                read_numbers(table.required("ghosts"), dearest_prize),
                table["limit"] ? std::optional(table["limit"].number(0xFFFFFFFF)) : std::nullopt,
                read_fruit(table["fruit"]),
                read_kill_screen(table["kill_screen"])};
  if (points.ghosts.size() < ghost_count) {
    table["ghosts"].fail(fmt::format("give a number for each of the {} ghosts", ghost_count));
  }
  points.ghosts.resize(ghost_count);
  return points;
}

} // namespace waka::game
