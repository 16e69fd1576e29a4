#pragma once

#include "desktop/debugger/desk.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The user's breakpoints and watches.
class MarksPanel {
public:
  void draw(Desk& desk);

private:
  Prompt breakpoint_;
  Prompt watch_;
};

} // namespace waka::desktop
