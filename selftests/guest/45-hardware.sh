# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The hardware events, where there is a PMU; selftests/hardware runs this on bare metal.
# fixtures: watched

. "${TESTS:-/tests}/lib-counts.sh"

RUN=/sys/module/watched/parameters/run

# Two CPUs that fight over one line miss the L1 cache, and do little but load and store.
contend() {
	taskset -c 0 sh -c "echo mix 2000000 >$RUN" &
	taskset -c 1 sh -c "echo mix 2000000 >$RUN"
	wait
	has_samples "$1" "" 20
}

load_typeprof
set_param event cycles 2>/dev/null || skip_all "this machine has no PMU"
load_fixture watched
wait_for_analysis

for event in cycles mem-loads mem-stores l1d-miss llc-miss; do
	if ! set_param event $event 2>/dev/null; then
		skip "$event samples" "$(dmesg | tail -n 1)"
		continue
	fi
	diag "$event: source $(status_of source), exact $(status_of exact)"
	case $event in
	llc-miss) place='.*' ;;
	*) place='watched\..*' ;;
	esac
	ok "$event samples the fixture" wait_for 120 contend "$place"

	if [ "$(status_of exact)" = no ]; then
		skip "$event names the very instruction" "neither PEBS nor IBS is available"
	elif [ $event = mem-loads ]; then
		is "mem-loads charges no plain store" "$(sum_of samples watched.written)" 0
		diag "latency $(sum_of latency "$place") in $(sum_of samples "$place") samples"
	elif [ $event = mem-stores ]; then
		is "mem-stores charges no plain load" "$(sum_of samples watched.read)" 0
	fi
done
