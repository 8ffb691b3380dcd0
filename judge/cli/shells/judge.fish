# Tab completion for judge, from `judge completion fish`.
function _judge_completion
    set -l program (commandline -opc)[1]
    command -q $program; or return
    set -lx _JUDGE_COMPLETE fish_complete
    set -lx _JUDGE_LINE (commandline -pc | string collect)
    set -l option (string match -r -- '^--[^=]+=' (commandline -tc))
    # For a command that it does not know, fish offers paths, and it expands ~ and $HOME.
    set -l paths '_judge_paths '(commandline -tc)
    for line in (command $program 2>/dev/null)
        set -l item (string split \t -- $line)
        switch $item[1]
            case plain
                printf '%s%s\t%s\n' "$option" $item[2] $item[3]
            case dir
                complete -C $paths | string match -r '.*/$'
            case file
                complete -C $paths
        end
    end
end
complete --command judge --no-files --arguments '(_judge_completion)'
