// A stack of lists that works the same by keyboard, pad and mouse. menu_view.hpp draws it.
#pragma once

#include "base/image.hpp"
#include "play/input/input_router.hpp"

#include <functional>
#include <string>
#include <vector>

namespace waka::desktop {

struct Row {
  std::string label;
  std::string value;
  std::string help;
  std::function<void()> activate;  ///< Without one, activating adjusts.
  std::function<void(int)> adjust; ///< By -1 for left, and 1 for right.
  std::function<void()> clear;
  bool leads_on = false; ///< To another page.
  bool alarming = false; ///< Its value is shown as a problem.
};

using Rows = std::vector<Row>;

struct Page {
  std::string title;
  std::function<Rows()> rows; ///< Called again after every change. Never gives none.
  std::function<std::optional<base::Image>()> picture{}; ///< Likewise, for above the rows.
  bool dims_game = true;
  std::size_t selected = 0;
  std::size_t first_shown = 0;
};

class Menu {
public:
  bool is_open() const { return !pages_.empty(); }

  void push(Page page);
  void replace(Page page);
  void back();
  void close();

  /// Gives the next key or button that is pressed to `take`, instead of acting on it.
  void capture(std::function<void(const std::string&)> take) { capture_ = std::move(take); }
  bool capturing() const { return capture_ != nullptr; }

  /// Whether the input activates a row.
  static bool chooses(const std::string& input);

  void handle(const play::InputEvent& input);

  void activate();
  void adjust(int step);

  Page& page() { return pages_.back(); }
  const Rows& rows() const { return rows_; }
  const std::optional<base::Image>& picture() const { return picture_; }

private:
  void handle_capture(const play::InputEvent& input);
  void move_selection(const std::string& input);
  void call(std::function<void()> handler);
  void refresh();

  std::vector<Page> pages_;
  Rows rows_;
  std::optional<base::Image> picture_;
  std::function<void(const std::string&)> capture_;
};

} // namespace waka::desktop
