# shellcheck shell=bash
# Keeps a checkout's compiler up to date. A release does not have this file.

# Sets $build and $stamp, after getting missing libraries and recompiling the Java that changed.
update_checkout() {
    local jar
    find_system_libraries || { install_system_libraries && find_system_libraries; } || exit 2

    build=$home/target/launcher/$(file_stamp "$home"/{.,*,plugins/*}/pom.xml "$home"/{*,plugins/*}/src/main/{java,resources})
    for jar in "$build"/lib/*; do
        [[ -e $jar ]] || rm -rf "$build" # Maven's repository was emptied
    done
    [[ -d $build ]] || rebuild || exit 70
    stamp=$build-$(file_stamp "$home"/runtime/src/main/{c,python} "${archives[@]}")
}

file_stamp() {
    find "$@" -name __pycache__ -prune -o -type f -printf '%p %s %T@\n' 2>/dev/null | hash_of
}

# Sets $archives to the libraries that are installed, and $missing to the packages of those that are not.
find_system_libraries() {
    local package archive found
    archives=() missing=()
    while read -r package archive; do
        [[ -z $package || $package == \#* ]] && continue
        for found in /usr/{lib/*-linux-gnu,lib64,lib,local/lib,lib/gcc/*/*}/"$archive"; do
            [[ -f $found ]] && archives+=("$found") && continue 2
        done
        missing+=("$package")
    done <"$home/runtime/src/main/c/system-libraries.txt"
    ((${#missing[@]} == 0))
}

install_system_libraries() {
    local root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || root=(sudo -n "${root[@]}")
    local install=("${root[@]}" apt-get install -y -q -o DPkg::Lock::Timeout=120 "${missing[@]}")
    if "${root[@]}" apt-get --version &>/dev/null; then
        echo "pyc: installing ${missing[*]}" >&2
        { "${install[@]}" || { "${root[@]}" apt-get update && "${install[@]}"; }; } &>/dev/null </dev/null && return
    fi
    echo "pyc: some libraries are missing. Run: sudo apt-get install ${missing[*]}" >&2
    return 1
}

rebuild() {
    find_jdk javac
    mkdir -p "${build%/*}"
    (
        flock 9
        [[ -d $build ]] && exit
        local archive=$cache/aot/javac-${jdk##*/}.jsa
        mkdir -p "${archive%/*}"
        LC_ALL=C.UTF-8 JAVA_HOME=$jdk "$jdk/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms256m -Xss16m \
            -Xlog:disable -XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=$archive" \
            "$home/launcher/Rebuild.java" "$home" "$cache" "$build" >&2 </dev/null
    ) 9>"${build%/*}/lock"
}
