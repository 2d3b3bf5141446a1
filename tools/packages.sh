# shellcheck shell=bash disable=SC2034
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# The packages that each job of ./run needs, and the functions that install those from Debian.

# The compiler is not among them, because Debian 12's GCC is too old.
build_packages=(binutils gettext libc6-dev libglib2.0-dev-bin libgtk-4-dev meson ninja-build pkg-config)

demo_packages=(
  "${build_packages[@]}" adwaita-icon-theme fonts-cantarell libgl1-mesa-dri libgles2 librsvg2-common
  gstreamer1.0-plugins-base gstreamer1.0-plugins-good libgstreamer1.0-dev
)

display_packages=(dbus-daemon xkb-data xvfb)

binding_packages=(gobject-introspection libgirepository1.0-dev python3-gi python3-gi-cairo valac)

# What it takes to build everything.
developer_packages=(
  "${demo_packages[@]}" "${display_packages[@]}" "${binding_packages[@]}"
  fonts-noto-core gi-docgen libadwaita-1-dev libchipmunk-dev liblcms2-dev libpipewire-0.3-dev
  librsvg2-bin libvips-dev libxtst-dev
)

test_packages=(
  "${developer_packages[@]}" appstream at-spi2-core blueprint-compiler desktop-file-utils gir1.2-atspi-2.0
  flatpak-builder gir1.2-gstreamer-1.0 git gjs imagemagick libglib2.0-bin locales mutter openbox orca pipewire-bin
  python3-numpy xdotool xz-utils
)

lint_packages=("${developer_packages[@]}" clang-format-22 clang-tidy-22 flake8 mypy python3-numpy shellcheck)
aarch64_packages=("${build_packages[@]}" clang-22 libc6-dev-arm64-cross libgcc-12-dev-arm64-cross lld-22 qemu-user)
fuzz_packages=("${build_packages[@]}" clang-22 libclang-rt-22-dev)
picture_packages=("${developer_packages[@]}" imagemagick mutter pipewire-bin)
screenshot_packages=("${developer_packages[@]}" imagemagick weston xdotool)
abi_packages=("${build_packages[@]}" "${binding_packages[@]}" abigail-tools)
root_packages=(bubblewrap debian-archive-keyring debootstrap)

# What goes into the root of Debian testing, whose GCC is new enough and whose gtk-rs is the current one.
debian_testing_packages=(
  "${test_packages[@]}" cargo g++ gcc gir-rust-code-generator librust-gtk4-dev librust-shell-words-dev
  librust-tempfile-dev rustfmt libheif-plugin-{aomenc,dav1d,libde265,x265}
)

# What goes into the prefix with GTK 4.22. From version 1.84 on, gobject-introspection writes a doc:format element
# that neither Debian 12's vapigen nor conda-forge's can read.
conda_packages=(
  gtk4=4.22 libadwaita glib expat zlib liblzma-devel xorg-xorgproto gobject-introspection=1.82 pygobject
)

is_installed () {
  [[ $(dpkg-query --show --showformat '${db:Status-Status} ' "$1" 2> /dev/null) =~ (^| )"installed " ]]
}

# Prints those of the named packages that are not installed.
list_missing () {
  local package

  for package; do
    is_installed "$package" || echo "$package"
  done
}

fail () {
  echo "$1" >&2
  exit "${2:-1}"
}

as_root () {
  if (( EUID == 0 )); then
    "$@"
  else
    command -v sudo > /dev/null || fail "There is no sudo. Please run this as root: $*"
    sudo "$@"
  fi
}

apt_install=(env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends)

# Installs those of the named packages that are missing.
need () {
  local missing

  if ! command -v apt-get > /dev/null; then
    echo "Without apt-get, nothing is installed for you. This job needs what Debian calls: $*" >&2
    return
  fi

  mapfile -t missing < <(list_missing "$@")
  (( ${#missing[@]} )) || return 0

  echo "Installing ${missing[*]}" >&2
  as_root apt-get -qq update >&2
  as_root "${apt_install[@]}" "${missing[@]}" >&2
}
