#include "desktop/debugger/references_panel.hpp"

#include "debug/code/references.hpp"

#include <fmt/format.h>

namespace waka::desktop {

void ReferencesPanel::draw(PanelState& shared) {
  if (const auto text = address_.draw("An address or a label")) {
    shared.command("xref " + *text);
  }
  const auto& references = shared.inspector().references();
  if (!references) {
    put_wrapped("Lists the code that calls a routine, or that reads or writes a byte.");
    return;
  }
  put_wrapped(fmt::format("{} reference{} to {}", references->found.size(),
                          references->found.size() == 1 ? "" : "s",
                          debug::describe_address(shared.symbols(), references->address)),
              colour::accent);
  const ScrollArea area("references");
  visible_rows(references->found.size(), [&](int index) {
    const debug::Reference& reference = references->found[index];
    if (row(index, reference.from == shared.cursor)) {
      shared.code_wanted = reference.from;
    }
    if (ImGui::IsItemHovered()) {
      hint(fmt::format("{}\n{}", shared.inspector().listing().row_at(reference.from).text,
                       describe(reference)));
    }
    put_at(0, name_of(reference.kind), colour::faint);
    put_at(7, debug::describe_address(shared.symbols(), reference.from));
  });
}

} // namespace waka::desktop
