# shellcheck shell=bash
# Shared by the scripts beside it. Everything here writes to standard error, so that standard
# output is the game's alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the packages that the named jobs need.
packages_for() {
    local job package
    while read -r job package; do
        if [[ " $* " == *" $job "* ]]; then echo "$package"; fi
    done <"$root/tools/packages.txt"
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Installs whatever the named jobs need and the machine lacks. Without apt it does nothing.
install_missing() {
    has_apt || return 0
    local package missing=()
    for package in $(packages_for "$@"); do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run:" >&2
            echo "  apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing missing packages with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    # One unreachable source fails the update, yet the packages may well be had from the others.
    "${as_root[@]}" apt-get update >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Builds the named targets in build/release.
build() {
    install_missing build
    if [[ ! -f $root/build/release/build.ninja ]] && ! cmake -S "$root" --preset release >&2; then
        if ! has_apt; then
            echo "There is no apt here. Install what these Debian packages provide, and try again:" >&2
            echo "  $(packages_for build | tr '\n' ' ')" >&2
            echo "Box2D must be version 2.4." >&2
        fi
        return 1
    fi
    cmake --build "$root/build/release" --target "$@" >&2 </dev/null
}
