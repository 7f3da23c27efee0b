# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# How much longer a first profile takes with a busy loop on the CPU.
# boot: --icount --cpus 1
# timeout: 3600

. /tests/lib-bench.sh

analyse() {
	reload_typeprof
	until analysis_is_complete; do
		sleep 0.1
	done
}

record() {
	tree/user/typeprof-dump -d 2 >report 2>&1 || bail "typeprof-dump records" "$(cat report)"
}

# time_both: set $analysis and $recording, in seconds.
time_both() {
	analysis=$(seconds_for analyse)
	unload_typeprof
	recording=$(seconds_for record)
}

mkdir -p tree/user
cp "$(command -v typeprof-dump)" tree/user
cp /typeprof.ko tree
unload_typeprof

time_both
idle_analysis=$analysis idle_recording=$recording
sh -c 'while :; do :; done' &
time_both

diag "from insmod to a complete analysis: $idle_analysis s when idle, $analysis s when busy"
diag "typeprof-dump -d 2: $idle_recording s when idle, $recording s when busy"
at_most "the analysis, busy over idle" "$(calculate "$analysis / $idle_analysis" 2)" 3
at_most "the recording, busy over idle" "$(calculate "$recording / $idle_recording" 2)" 3
