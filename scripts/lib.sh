# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash disable=SC2034
# What the host-side scripts share. Source it; it runs nothing.

top=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
cache=$(realpath -m "${TYPEPROF_CACHE:-$HOME/.cache/typeprof}")
jobs=${JOBS:-$(nproc)}

# Debian keeps modinfo, depmod and dkms off an ordinary user's path.
PATH=$PATH:/usr/sbin:/sbin

say() {
	echo "${0##*/}: $*" >&2
}

die() {
	say "$@"
	exit 1
}

# Print the comment at the head of the running script, and exit with status $1.
usage() {
	sed -n '3,/^$/s/^# \?//p' "$0" >&$(($1 ? 2 : 1))
	exit "$1"
}

as_root() {
	if ((EUID == 0)); then
		"$@"
	else
		sudo "$@"
	fi
}

# Print the directory of kernel $1, which is one already or a name such as 6.12-rt.
kernel_dir() {
	if [[ $1 == */* ]]; then
		realpath -e "$1"
	else
		"$top/scripts/cached" "kernel-$1"
	fi
}

# Some virtual machines offer a /dev/kvm with no hardware behind it, which cannot
# boot a stock kernel.
has_kvm() {
	[[ -w /dev/kvm ]] && grep -qwE 'vmx|svm' /proc/cpuinfo
}

# Print the packages of group $1 in scripts/packages.txt.
packages_of() {
	awk -v group="$1" '$1 == group { $1 = ""; print; found = 1 } END { exit !found }' \
		"$top/scripts/packages.txt" || die "no group '$1' in scripts/packages.txt"
}

# Print the code name of this machine's Debian.
host_release() {
	sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

# with_toolchain DIR COMMAND...: run it with the programs that built the kernel in DIR.
with_toolchain() {
	local toolchain=()

	if [[ $1 == "$cache"/* && -e $1/toolchain ]]; then
		toolchain=("$top/scripts/within" "$(<"$1/toolchain")")
	fi
	"${toolchain[@]}" "${@:2}"
}
