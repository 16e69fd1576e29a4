# wish drag.tcl FILE opens a window from which the file can be dragged, as from a file manager.
package require tkdnd
encoding system utf-8
wm title . drag
wm geometry . 100x100+0+0
tkdnd::drag_source register . DND_Files
bind . <<DragInitCmd>> {list copy DND_Files $argv}
