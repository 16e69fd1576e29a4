#pragma once

#include "base/bytes.hpp"
#include "base/image.hpp"

namespace waka::host {

base::Bytes encode_png(const base::Image& image);

} // namespace waka::host
