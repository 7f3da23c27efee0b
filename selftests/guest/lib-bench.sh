# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# What the benchmarks in selftests/bench share.

calculate() {
	awk "BEGIN { printf \"%.${2:-0}f\", $1 }"
}

# at_most DESCRIPTION VALUE LIMIT
at_most() {
	ok "$1: $2, at most $3" awk "BEGIN { exit !($2 <= $3) }"
}

# Print how long the command $@ takes. Under --icount a second is a billion instructions.
seconds_for() {
	local start end

	read -r start _ </proc/uptime
	"$@" >&2
	read -r end _ </proc/uptime
	calculate "$end - $start" 2
}

# sample_accesses NUMBER: one injected sample on each of that many of the kernel's
# instructions, a multiple of 200.  The guest must run without KASLR.
sample_accesses() {
	local addresses

	awk -v step=$(($(wc -l </files/accesses) / $1)) \
		'NR % step == 0 { printf "%s%s", $1, ++taken % 200 ? "," : "\n" }' /files/accesses |
	while read -r addresses; do
		set_param inject "pebs event=cycles ip=$addresses" || exit
	done
}
