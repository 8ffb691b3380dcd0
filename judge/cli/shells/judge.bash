# Tab completion for judge, from `judge completion bash`.
_judge_completion() {
    local kind value help i
    COMPREPLY=()
    while IFS=$'\t' read -r kind value help; do
        case $kind in
            plain) COMPREPLY+=("$value") ;;
            dir) compopt -o plusdirs ;;
            file)
                # Bash's own list, which knows ~ and $HOME, comes only where there is no other.
                compopt -o default
                ((${#COMPREPLY[@]})) || return 0
                compopt -o filenames
                mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "$value") ;;
        esac
    done < <(_JUDGE_COMPLETE=bash_complete _JUDGE_LINE="${COMP_LINE:0:COMP_POINT}" \
        command "${1/#\~\//$HOME/}" 2>/dev/null)
    # Bash quotes only what it takes for file names, and even then may leave $ and ` bare.
    local IFS=
    if [[ ${COMPREPLY[*]} == *[\$\`]* && ${COMP_WORDS[COMP_CWORD]} != [\"\']* ]]; then
        compopt +o filenames
        for i in "${!COMPREPLY[@]}"; do printf -v "COMPREPLY[$i]" %q "${COMPREPLY[i]}"; done
    elif [[ ${COMPREPLY[*]} == *[^[:alnum:]_./-]* ]]; then
        compopt -o filenames
    fi
}
complete -F _judge_completion judge
