# shellcheck shell=bash
# The packages that the project needs, and install_packages, which the other scripts call.

# The first step that needs it, its Debian name, and its Homebrew name (- for none).
packages='
run   g++                    -
run   cmake                  cmake
run   ninja-build            ninja
run   libcli11-dev           cli11
run   libcsv-dev             libcsv
run   libfmt-dev             fmt
run   libicu-dev             icu4c
run   libncurses-dev         ncurses
run   libsqlite3-dev         sqlite
run   libtbb-dev             tbb
run   libxsimd-dev           xsimd
run   nlohmann-json3-dev     nlohmann-json
run   zlib1g-dev             -
test  libgtest-dev           googletest
test  libgmock-dev           -
test  iproute2               -
test  libopenmpi-dev         open-mpi
test  openmpi-bin            -
test  sqlite3                -
test  tmux                   tmux
ci    chromium               -
ci    clang-16               -
ci    clang-format-16        -
ci    dpkg-dev               -
ci    file                   -
ci    g++-aarch64-linux-gnu  -
ci    git                    -
ci    libbenchmark-dev       google-benchmark
ci    libclang-rt-16-dev     -
ci    poppler-utils          -
ci    qemu-user              -
ci    shellcheck             shellcheck
python mypy                  -
python python3-pip           -
python python3-pytest        -
python python3-setuptools    -
python python3-wheel         -
'

# package_names COLUMN STEP...
package_names() {
  local column=$1
  shift
  awk -v column="$column" -v steps=" $* " \
    'NF && index(steps, " " $1 " ") && $column != "-" { print $column }' <<<"$packages"
}

install_with_apt() {
  local wanted installed missing as_root=(env)
  read -rd '' -a wanted < <(package_names 2 "$@") || true
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
    sed -n 's/^installed //p') || true
  read -rd '' -a missing < <(printf '%s\n' "${wanted[@]}" | grep -vxF "$installed") || true
  if [[ ${#missing[@]} -eq 0 ]]; then return; fi
  if [[ $EUID -ne 0 ]]; then
    if ! command -v sudo >/dev/null; then
      echo "Ask for these packages to be installed: ${missing[*]}"
      echo "If you have them by other means, set MASTERMIND_NO_INSTALL=1."
      return 2
    fi
    as_root=(sudo env)
  fi
  echo "Installing ${missing[*]}"
  local apt=("${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update || echo "Some package lists could not be refreshed; trying those at hand."
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

install_with_brew() {
  local prefix name
  prefix=$(brew --prefix)
  for name in $(package_names 3 "$@"); do
    if [[ ! -d $prefix/opt/$name ]]; then brew install "$name"; fi
  done
  # Homebrew keeps these out of its prefix, because macOS has older copies.
  local kept=$prefix/opt/icu4c:$prefix/opt/ncurses:$prefix/opt/sqlite
  export CMAKE_PREFIX_PATH=$kept:${CMAKE_PREFIX_PATH:-$prefix}
}

# install_packages STEP...
install_packages() {
  if [[ -n ${MASTERMIND_NO_INSTALL:-} ]]; then
    return
  elif command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    install_with_apt "$@"
  elif command -v brew >/dev/null; then
    install_with_brew "$@"
  fi
}

# list_packages STEP... says what to install by hand after a failed configuration, and fails.
list_packages() {
  echo "The build needs your system's equivalents of these Debian packages:"
  package_names 2 "$@" | sed 's/^/  /'
  return 2
}

# Installs the linters of which Debian has no current version, and prints their folder. This
# clang-tidy leaves out system headers, which take most of an older one's time.
install_linters() {
  local prefix=${MASTERMIND_LINTERS:-$PWD/build/linters}
  if [[ ! -x $prefix/bin/ruff ]]; then
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
      'clang-tools=22' clang-22 compiler-rt22 ruff >&2
  fi
  echo "$prefix/bin"
}
