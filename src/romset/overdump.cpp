#include "romset/overdump.hpp"

#include <algorithm>

namespace waka::romset {

FilePtr chip_in_overdump(const File& file, std::size_t size) {
  if (file.bytes.size() <= size) {
    return nullptr;
  }
  const std::span rest = std::span(file.bytes).subspan(size);
  const bool repeats =
      rest.size() % size == 0 && std::equal(rest.begin(), rest.end(), file.bytes.begin());
  return repeats || base::is_blank(rest) ? file.part(0, size) : nullptr;
}

} // namespace waka::romset
