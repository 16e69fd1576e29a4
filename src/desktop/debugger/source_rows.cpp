#include "desktop/debugger/source_rows.hpp"

#include "base/text.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {
namespace {

constexpr std::size_t comment_column = 22;

/// Where a comment begins, or else the line's length.
std::size_t start_of_comment(std::string_view line, bool in_c) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    if (rest.starts_with("//") || rest.starts_with(in_c ? "/*" : ";")) {
      return at;
    }
    const bool is_quote = line[at] == '"' ||
                          (line[at] == '\'' && !base::to_lower(line.substr(0, at)).ends_with("af"));
    if (const std::size_t closing = is_quote ? line.find(line[at], at + 1) : at;
        closing != std::string_view::npos) {
      at = closing;
    }
  }
  return line.size();
}

void add_source_line(std::vector<SourceRow>& rows, unsigned number, std::string_view line,
                     bool in_c, std::size_t width) {
  const std::size_t first = rows.size();
  const std::size_t split = start_of_comment(line, in_c);
  const std::string_view code = base::trim(line.substr(0, split));
  const std::string_view comment = base::trim(line.substr(split));
  const std::size_t spaces = std::min(line.find_first_not_of(' '), line.size());
  const std::size_t indent = std::min(spaces, in_c ? width / 3 : 2);
  const auto add_wrapped = [&](std::string_view text, std::string SourceRow::* part,
                               std::size_t margin) {
    std::size_t hang = 0;
    for (const std::string_view piece : wrap_line(text, width - margin - 2)) {
      SourceRow row{number, rows.size() > first};
      row.*part = std::string(margin + std::exchange(hang, 2), ' ').append(piece);
      rows.push_back(std::move(row));
    }
  };
  if (!code.empty() || comment.empty()) {
    add_wrapped(code, &SourceRow::code, indent);
  }
  if (comment.empty()) {
    return;
  }
  const std::size_t used = code.empty() ? width : rows.back().code.size();
  if (used + 1 + comment.size() <= width) {
    const std::size_t column = std::min(std::max(comment_column, used + 1), width - comment.size());
    rows.back().comment = std::string(column - used, ' ').append(comment);
  } else {
    add_wrapped(comment, &SourceRow::comment, code.empty() ? indent : indent + 2);
  }
}

} // namespace

std::vector<SourceRow> lay_out_source(const symbols::SourceFile& file, std::size_t width) {
  const std::string name = base::to_lower(file.name);
  const bool in_c = name.ends_with(".c") || name.ends_with(".h");
  std::vector<SourceRow> rows;
  for (unsigned line = 1; line <= file.lines.size(); ++line) {
    add_source_line(rows, line, file.line(line), in_c, std::max<std::size_t>(width, 16));
  }
  return rows;
}

} // namespace waka::desktop
