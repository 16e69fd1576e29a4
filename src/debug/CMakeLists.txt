waka_library(debug
  SOURCES
    call_stack.cpp
    console/cheats.cpp
    code/code_log.cpp
    code/code_map.cpp
    code/notes.cpp
    code/references.cpp
    code/rows.cpp
    code/source.cpp
    console/code.cpp
    console/command.cpp
    console/console.cpp
    console/edits.cpp
    console/export.cpp
    console/marks.cpp
    console/motion.cpp
    console/painting.cpp
    console/patches.cpp
    console/search.cpp
    console/source.cpp
    console/variables.cpp
    console/views.cpp
    console/what_if.cpp
    debugger.cpp
    expression.cpp
    hacking/assembler.cpp
    hacking/comparison.cpp
    hacking/encodings.cpp
    hacking/paint.cpp
    hacking/patcher.cpp
    hacking/self_test.cpp
    hacking/what_if.cpp
    inspector.cpp
    listing.cpp
    operators.cpp
    probes.cpp
    profiler.cpp
    registers.cpp
    rule.cpp
    rule_set.cpp
    source/bundled_source.cpp
    source/frames.cpp
    source/line_rules.cpp
    source/line_steps.cpp
    source/line_tracker.cpp
    source/objects.cpp
    source/patched_lines.cpp
    source/places.cpp
    stepper.cpp
    steps.cpp
    trace.cpp
    variables/cells.cpp
    variables/freezer.cpp
    variables/plot.cpp
    variables/ram_search.cpp
    viewers.cpp
    watcher.cpp
    workspace.cpp
  PUBLIC waka::session)

# The bundled game's source, as one text.
set(glimmer ${PROJECT_SOURCE_DIR}/roms/glimmer)
file(GLOB glimmer_files CONFIGURE_DEPENDS RELATIVE ${glimmer} ${glimmer}/*.asm)
string(ASCII 12 form_feed)
set(glimmer_text "")
foreach(name IN LISTS glimmer_files)
  file(READ ${glimmer}/${name} text)
  string(APPEND glimmer_text "${form_feed}${name}\n${text}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${glimmer}/${name})
endforeach()
set(bundled_text ${CMAKE_CURRENT_BINARY_DIR}/bundled_text)
file(WRITE ${bundled_text}.new "${glimmer_text}")
configure_file(${bundled_text}.new ${bundled_text} COPYONLY)
waka_embed(waka_debug bundled_text ${bundled_text})
waka_embed(waka_debug bundled_lines ${glimmer}/chips/glimmer.sld)
