# Tab completion for judge, from `judge completion zsh`.
_judge_completion() {
    local kind value help line="${words[1,CURRENT]}" before=$compstate[nmatches]
    local -a described lines
    lines=("${(@f)$(_JUDGE_COMPLETE=zsh_complete _JUDGE_LINE=$line command ${~words[1]} 2>/dev/null)}")
    compset -P 1 '--*='
    for line in $lines; do
        IFS=$'\t' read -r kind value help <<< $line
        case $kind in
            plain) described+=("${${value//\\/\\\\}//:/\\:}${help:+:$help}") ;;
            dir) _path_files -/ ;;
            file) _files ;;
        esac
    done
    (( $#described )) && _describe judge described
    (( compstate[nmatches] > before ))
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _judge_completion judge
