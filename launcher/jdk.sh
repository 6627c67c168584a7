# shellcheck shell=bash
# Finds the Java that pyc needs, whatever the default one is.

# Sets $jdk to a Java of version 25 or later that has the program bin/$1, or exits saying how to get one.
find_jdk() {
    local line
    for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/* /opt/java/* "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* ""; do
        [[ -n $jdk ]] || { jdk=$(readlink -f "$(command -v "$1")") && jdk=${jdk%/bin/*}; } || continue
        [[ -x $jdk/bin/$1 && -r $jdk/release ]] || continue
        while IFS= read -r line; do
            [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 25)) && return
        done <"$jdk/release"
    done
    echo "pyc: needs Java 25. Install it (https://adoptium.net, or the package openjdk-25-jdk), or set JAVA_HOME." >&2
    exit 2
}
