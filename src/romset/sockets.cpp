#include "romset/sockets.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <vector>

namespace waka::romset {
namespace {

const std::vector<Socket>& every_socket() {
  static const std::vector<Socket> sockets = [] {
    std::vector<Socket> all(daughterboard_sockets.begin(), daughterboard_sockets.end());
    for (const Socket& socket : main_sockets) {
      all.push_back(socket);
      if (!socket.upper_half.empty()) {
        std::ranges::copy(halves_of(socket), std::back_inserter(all));
      }
    }
    return all;
  }();
  return sockets;
}

} // namespace

std::array<Socket, 2> halves_of(const Socket& socket) {
  const std::size_t half = socket.piece.length / 2;
  return {{{socket.name, socket.region, {socket.piece.offset, half}},
           {socket.upper_half, socket.region, {socket.piece.offset + half, half}}}};
}

std::string_view label_in_name(std::string_view file_name) {
  auto parts = base::words(file_name, "._- ");
  if (parts.size() > 1 &&
      (parts.back() == "bin" || parts.back() == "rom" || parts.back() == "cpu")) {
    parts.pop_back();
  }
  return parts.empty() ? "" : parts.back();
}

std::string_view socket_in_name(std::string_view file_name) {
  const auto found = std::ranges::find(every_socket(), label_in_name(file_name), &Socket::name);
  return found == every_socket().end() ? std::string_view() : found->name;
}

std::string_view socket_of(const Chip& chip, board::Wiring wiring) {
  const Piece piece = chip.pieces.front();
  if (chip.pieces.size() > 1 ||
      (piece.offset >= 0x8000 && wiring != board::Wiring::Daughterboard)) {
    return {};
  }
  const auto found = std::ranges::find_if(every_socket(), [&](const Socket& socket) {
    return socket.region == chip.region && socket.piece == piece;
  });
  return found == every_socket().end() ? std::string_view() : found->name;
}

} // namespace waka::romset
