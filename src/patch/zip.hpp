// Writing a zip. The host's libarchive could, but the engine has to where there is no host.
#pragma once

#include "base/bytes.hpp"

#include <string>

namespace waka::patch {

struct ZipMember {
  std::string name;
  base::Bytes bytes;
};

/// Stored without compression or a date, so the same members give the same bytes.
base::Bytes zip_of(std::span<const ZipMember> members);

} // namespace waka::patch
