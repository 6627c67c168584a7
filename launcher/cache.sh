# shellcheck shell=bash
# The launcher's half of the build cache: it starts an unchanged program without a JVM. ProgramCache.java is the other.

# Sets $cache to a folder that only this user can reach.
choose_cache() {
    for cache in "${PYC_CACHE:-${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/pyc}" "${TMPDIR:-/tmp}/pyc-$EUID"; do
        [[ $cache == /* ]] || cache=$PWD/$cache
        [[ -d $cache/tmp ]] || (umask 077 && mkdir -p "$cache/tmp") 2>/dev/null
        [[ -O $cache && -O $cache/tmp && -w $cache/tmp ]] && return
    done
    echo "pyc: found no cache folder that belongs to you. Set PYC_CACHE to one." >&2
    exit 2
}

hash_of() {
    local sum
    sum=$(sha256sum)
    echo "${sum:0:32}"
}

# For `pyc run`, sets $run_key to POSITION:HASH, where POSITION is that of the script among the arguments. If the cache
# has that program, and nothing that it was made from has changed, replaces this process with it.
run_if_cached() {
    local position program
    [[ ${1:-} == run ]] || return
    for ((position = 2; position <= $#; position++)); do
        [[ ${!position} != -* && ${!position} == *.py ]] && break
    done
    ((position <= $#)) || return

    run_key=$position:$({
        printf '%s\0' "$home" "$stamp" "$PWD" "${CLASSPATH:-}" "${PYC_RUNTIME_CFLAGS:-}" "${@:1:position}"
        grep -m 2 -E '^(model name|flags|Features|CPU part)' /proc/cpuinfo
    } | hash_of)
    local manifest=$cache/programs/${run_key#*:}.inputs
    if [[ -f $manifest ]] && inputs_are_unchanged <"$manifest"; then
        touch -c "$manifest" "$program" # so that they are the last to be evicted
        [[ -x $program ]] && exec -a "${!position}" "$program" "${@:position+1}"
    fi
}

# Reads a manifest, and sets $program to its executable.
inputs_are_unchanged() {
    local line kind value path sums= children
    while IFS= read -r line; do
        kind=${line%% *} line=${line#* }
        value=${line%% *} path=${line#* }
        case $kind in
        program) program=$path ;;
        content) sums+="$value  $path"$'\n' ;;
        file) [[ -f $path ]] && [[ $value == true ]] || [[ ! -f $path && $value == false ]] || return ;;
        folder) [[ -d $path ]] && [[ $value == true ]] || [[ ! -d $path && $value == false ]] || return ;;
        children) children=("$path"/*) && ((${#children[@]} == value)) || return ;;
        esac
    done
    printf %s "$sums" | sha256sum --check --status 2>/dev/null
}

shopt -s nullglob
