# shellcheck shell=bash
# Sourced by the other scripts here, from the top of the checkout. Puts Node.js and this folder's
# tools on PATH.
# shellcheck source=web/tools.sh
source web/tools.sh

find_node
install_node_modules editors --ignore-scripts
PATH=$PWD/editors/node_modules/.bin:$PATH
