# Completes from weft-cli's own help, so it never falls behind the program.
_weft_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} offers
  if ((COMP_CWORD == 1)); then
    offers=$(weft-cli --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
  elif [[ $previous == --set || $previous == --vary || $previous == --what-if ]]; then
    offers=$(weft-cli settings --markdown | sed -n 's/^| `\([a-z0-9-]*\)` .*/\1=/p')
    compopt -o nospace 2>/dev/null
  elif [[ $word == -* ]]; then
    offers=$(weft-cli "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*' | sort -u)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _weft_cli weft-cli
