# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Instructions added per nmi-clock sample, on both CPUs together, beside cpu-clock.
# boot: --icount --cpus 2
# timeout: 900

. /tests/lib-bench.sh

PERIOD=200000

# It prints how long it took. The clock counts the instructions of both CPUs. System
# calls would vary by more than the samples cost.
workload() {
	taskset -c 0 spin 1500000000
}

# per_sample EVENT
per_sample() {
	local time

	set_param event "$1"
	set_param reset 1
	set_param enable 1
	time=$(workload)
	set_param enable 0
	calculate "($time - $base) / $(status_of samples)"
}

echo 0 >/proc/sys/kernel/randomize_va_space
load_typeprof enable=0 event=cpu-clock period=$PERIOD cpus=0
wait_for_analysis
workload >/dev/null
base=$(workload)

timer=$(per_sample cpu-clock)
nmi=$(per_sample nmi-clock)
diag "cpu-clock $timer, nmi-clock $nmi in $(status_of samples) samples"
noise=$(calculate "($(workload) - $base) / $(status_of samples)")
at_most "the noise, in instructions a sample" "${noise#-}" 300
at_most "the timer's cost, which is a part of it" "$timer" "$nmi"
at_most "the NMI clock's cost over the timer's" "$(calculate "$nmi / $timer" 3)" 4
