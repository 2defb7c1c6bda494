#compdef stringent
if ((CURRENT == 2)); then
  compadd -- check merge infer list explain init --print-plugin --version --help
  return
fi
case $words[CURRENT-1] in
  --format) compadd text json sarif github gitlab html ;;
  --min-impact | --fail-on) compadd low medium high ;;
  explain | --checks) compadd -- $($words[1] list | cut -d' ' -f1) ;;
  *) [[ $PREFIX == -* ]] && compadd -- $($words[1] $words[2] --help | grep -oE '^ +--?[a-z-]+') || _files ;;
esac
