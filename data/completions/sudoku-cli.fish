# The program lists its own commands, options and values.

function __sudoku_cli_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l subcommand
    if set -q words[2]; and test "$words[2]" != help
        set subcommand $words[2]
    end
    $words[1] $subcommand --complete -- $words[-1] "$word" 2>/dev/null
    or __fish_complete_path "$word"
end

complete -c sudoku-cli -f -a '(__sudoku_cli_complete)'
