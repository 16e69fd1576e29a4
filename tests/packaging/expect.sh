# shellcheck shell=bash

# expect WHAT PATTERN TEXT ends the script unless TEXT matches the regular expression.
expect() {
  if [[ $3 =~ $2 ]]; then
    echo "ok: $1"
  else
    printf 'FAILED: %s\nExpected /%s/, but got:\n%s\n' "$1" "$2" "$3" >&2
    exit 1
  fi
}
