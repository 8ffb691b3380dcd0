# Tab completion for judge, from `judge completion bash`.
_judge_completion() {
    local kind value help
    COMPREPLY=()
    while IFS=$'\t' read -r kind value help; do
        case $kind in
            plain)
                COMPREPLY+=("$value")
                # Bash quotes only what it takes for file names.
                if [[ $value == *[^[:alnum:]_./-]* ]]; then compopt -o filenames; fi ;;
            dir) compopt -o plusdirs ;;
            file)
                # Bash's own list, which knows ~ and $HOME, comes only where there is no other.
                compopt -o default
                if ((${#COMPREPLY[@]})); then
                    compopt -o filenames
                    while IFS= read -r value; do COMPREPLY+=("$value"); done < <(compgen -f -- "$value")
                fi ;;
        esac
    done < <(_JUDGE_COMPLETE=bash_complete _JUDGE_LINE="${COMP_LINE:0:COMP_POINT}" \
        command "${1/#\~\//$HOME/}" 2>/dev/null)
}
complete -F _judge_completion judge
