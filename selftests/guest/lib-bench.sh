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

# sample_accesses NUMBER [WORD...]: one injected sample on each of that many of
# the kernel's instructions.  The guest must run without KASLR.
sample_accesses() {
	local number="$1" addresses

	shift
	head -n "$number" /files/accesses | xargs -n 200 | tr ' ' , | while read -r addresses; do
		set_param inject "pebs event=cycles ip=$addresses $*" || exit
	done
}
