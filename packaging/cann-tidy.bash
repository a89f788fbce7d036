# bash completion for cann-tidy. The words come from the program's own help.

_cann_tidy() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local program=${COMP_WORDS[0]} command=("${COMP_WORDS[1]}") words
  [[ ${command[0]} == sdk ]] && ((COMP_CWORD > 2)) && command+=("${COMP_WORDS[2]}")
  ((COMP_CWORD > 1)) || command=()

  if [[ $current == -* ]]; then
    words=$("$program" "${command[@]}" --help 2>/dev/null | grep -oE -- '(^ +|,)--?[a-z-]+' | tr -d ' ,')
  elif ((COMP_CWORD == 1)) || [[ $previous == sdk ]]; then
    words=$("$program" "${command[@]}" --help | sed -nE '/^Subcommands:/,$ s/^  ([a-z]+) .*/\1/p')
  elif [[ $previous == --format ]]; then
    words='text json sarif markdown html'
  elif [[ $previous == --fail-on ]]; then
    words='bug warning style advice never'
  elif [[ $previous == explain || $previous == --checks ]]; then
    words=$("$program" explain | grep -o '^cann-[a-z-]*')
  elif [[ $previous == --against || $previous == --since ]]; then
    words=$(git for-each-ref --format='%(refname:short)' 2>/dev/null)
  fi
  # Not compgen, which would expand what is in a branch's name.
  COMPREPLY=()
  local word candidates
  read -r -d '' -a candidates <<<"$words"
  for word in "${candidates[@]}"; do
    [[ $word != "$current"* ]] || COMPREPLY+=("$(printf %q "$word")")
  done
}

complete -o default -F _cann_tidy cann-tidy
