#compdef sudoku-cli
# The program lists its own commands, options and values.

local -a subcommand offers
local listed

(( CURRENT > 2 )) && [[ $words[2] != help ]] && subcommand=($words[2])
if listed=$($words[1] $subcommand --complete -- $words[CURRENT-1] "$PREFIX" 2>/dev/null); then
  offers=(${${(f)listed}/$'\t'/:})
  _describe value offers
else
  compset -P '--*='
  _files
fi
