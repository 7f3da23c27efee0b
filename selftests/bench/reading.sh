# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The time to read "stats", with 30,000 sampled instructions and ten times as many.
# boot: --icount --cpus 1 --memory 2048 --append nokaslr
# needs: test-build
# files: build/bench/accesses
# timeout: 7200

. /tests/lib-bench.sh

# In millions of instructions.
time_to_read() {
	local start

	start=$(awk '/^now at/ { print $3; exit }' /proc/timer_list)
	cat "$DEBUGFS/stats" >stats
	calculate "($(awk '/^now at/ { print $3; exit }' /proc/timer_list) - $start) / 1e6" 1
}

# measure INSTRUCTIONS
measure() {
	local number="$1" first

	set_param reset 1
	sample_accesses "$number"
	first=$(time_to_read)
	time=$(time_to_read)
	diag "$number instructions: $time million instructions for $(wc -l <stats) lines"
	diag "  the first read, which waits for their analysis: $first million"

	is "all $number are in the tables" "$(status_of sites)" "$number"
}

reload_typeprof enable=0 max_sites=655360
wait_for_analysis
measure 30000
small=$time
measure 300000
at_most "growth at ten times the instructions" "$(calculate "$time / $small" 1)" 10
