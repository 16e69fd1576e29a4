# press_tab.zsh SHELL SETUP LINE starts SHELL on a terminal, runs SETUP, types LINE and a Tab, and
# prints the line that results.
zmodload zsh/zpty
zpty shell "TERM=dumb $1"
zpty -w shell "$2; set -o emacs; waka() { echo \"<\"\"<waka \$*>\"\">\"; }; echo re''ady; PS1=''"
zpty -r shell output '*ready*'
zpty -w shell "$3"$'\t'
zpty -r shell output '*<<*>>*'
zpty -d shell
print -r -- ${${output##*<<}%%>>*}
