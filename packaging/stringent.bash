# shellcheck shell=bash
# The words come from the program's own help and list of checks.
_stringent() {
  local program=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
  case $previous in
    --format) words="text json sarif github gitlab html" ;;
    --min-impact | --fail-on) words="low medium high" ;;
    explain | --checks) words=$("$program" list | cut -d' ' -f1) ;;
    *)
      if ((COMP_CWORD == 1)); then
        words="check merge infer list explain init --print-plugin --version --help"
      elif [[ $current == -* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help | grep -oE '^ +--?[a-z-]+')
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _stringent stringent
