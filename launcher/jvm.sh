# shellcheck shell=bash
# The command that starts the compiler's JVM.

# Sets the array $java, up to the main class.
prepare_jvm() {
    local jars=("$build"/lib/*.jar) classpath options aot
    printf -v classpath '%s:' "${jars[@]}"
    java=("$jdk/bin/java" "@$home/launcher/jvm.options" -cp "${classpath%:}" -Xlog:disable
        "-Dpyc.home=$home" "-Dpyc.build=$build" "-Dpyc.cache=$cache")
    read -ra options <<<"${PYC_JAVA_OPTIONS:-}"
    java+=("${options[@]}")
    [[ ${PYC_AOT:-} == 0 ]] && return

    aot=$cache/aot/$(stat -L -c '%n %Y' "$jdk/release" "$home/launcher/jvm.options" "${jars[@]}" | hash_of)
    if [[ ! -e $aot ]] && aot_is_worthwhile; then
        make_aot_cache "$aot"
    fi
    if [[ -s $aot ]]; then
        touch -c "$aot"
        java+=("-XX:AOTCache=$aot")
    fi
}

# Someone who is editing the compiler would wait for a new AOT cache after every edit, so a rebuild must first last.
aot_is_worthwhile() {
    [[ ${PYC_AOT:-} == 1 || ! -e $build/rebuilt || -n $(find "$build/rebuilt" -mmin +20) ]]
}

# The JDK's AOT cache halves the start-up. It records a sample compilation, which also compiles the C runtime.
make_aot_cache() {
    local draft=$cache/tmp/aot-$$
    (
        flock 9
        [[ -e $1 ]] && exit
        [[ -t 2 ]] && echo "pyc: preparing the runtime and the JVM's start-up cache (once)" >&2
        mkdir -p "$draft" "${1%/*}"
        LC_ALL=C.UTF-8 "${java[@]}" "-XX:AOTCacheOutput=$draft/aot" dev.pyc.cli.Main \
            "$home/examples/fib.py" -o "$draft/fib" &>/dev/null </dev/null
        touch "$draft/aot" # if that failed, an empty file stops further tries
        mv "$draft/aot" "$1"
        rm -rf "$draft"
    ) 9>"$cache/tmp/${1##*/}.lock"
}
