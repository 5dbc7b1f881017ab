# shellcheck shell=bash
# The program lists its own commands, options and values.

_sudoku_cli() {
  local word=$2 previous=$3 command=() offers

  # Bash makes three words of --level=hard.
  if [ "$word" = = ]; then
    word=
  elif [ "$previous" = = ]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  if [ "$COMP_CWORD" -gt 1 ] && [ "${COMP_WORDS[1]}" != help ]; then
    command=("${COMP_WORDS[1]}")
  fi

  COMPREPLY=()
  if ! offers=$("$1" "${command[@]}" --complete -- "$previous" "$word" 2>/dev/null); then
    compopt -o default
  elif [ -n "$offers" ]; then
    mapfile -t COMPREPLY < <(cut -f 1 <<<"$offers")
  fi
}

complete -F _sudoku_cli sudoku-cli
