# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Instructions added per cpu-clock sample, beside perf record.
# boot: --icount --cpus 1
# fixtures: overhead
# programs: perf
# timeout: 3600

. /tests/lib-bench.sh
. /tests/lib-counts.sh

PERIOD=50000
FIXTURE=/sys/module/overhead/parameters

# The workloads print how long they took: one nanosecond is one instruction.
SYSCALLS="syscall-mix 20000"
HELPERS="echo 500000 >$FIXTURE/helpers; cat $FIXTURE/elapsed_ns"

# per_sample TIME TIME-WITHOUT-SAMPLING
per_sample() {
	calculate "($1 - $2) / ($1 / $PERIOD)"
}

under_perf() {
	perf record -q -a -B -N --no-bpf-event -e cpu-clock -c $PERIOD -o perf.data "$@"
	rm perf.data
}

under_typeprof() {
	set_param enable 1
	sh -c "$1"
	set_param enable 0
}

under_empty_handler() {
	echo $PERIOD >$FIXTURE/empty_period
	sh -c "$1"
	echo 0 >$FIXTURE/empty_period
}

# Where the workload's page is mapped changes its cost by more than sampling does.
echo 0 >/proc/sys/kernel/randomize_va_space
load_fixture overhead
load_typeprof enable=0 event=cpu-clock period=$PERIOD
wait_for_analysis
set_param reset 1

sh -c "$SYSCALLS" >/dev/null
base=$(sh -c "$SYSCALLS")
empty=$(per_sample "$(under_empty_handler "$SYSCALLS")" "$base")
perf=$(per_sample "$(under_perf -- sh -c "$SYSCALLS")" "$base")
# The first run meets a module that has never seen a sample.
time=$(under_typeprof "$SYSCALLS")
first=$(per_sample "$time" "$base")
second=$(per_sample "$(under_typeprof "$SYSCALLS")" "$base")
samples=$(status_of samples)
drift=$(per_sample "$(sh -c "$SYSCALLS")" "$base")

diag "system calls: empty handler $empty, perf record $perf"
diag "  typeprof $first in its first run and $second in its second; $samples samples in all"
at_most "the workload's own drift, per sample" "${drift#-}" 100
ok "typeprof counted one sample a period" [ $((samples * 100)) -ge $((2 * time * 98 / PERIOD)) ]
at_most "typeprof's cost over perf's, at first" "$(calculate "$first / $perf" 3)" 0.8
at_most "and later" "$(calculate "$second / $perf" 3)" 0.8

perf=$(per_sample "$(under_perf -g --kernel-callchains -- sh -c "$SYSCALLS")" "$base")
set_param call_graph 1
ours=$(per_sample "$(under_typeprof "$SYSCALLS")" "$base")
set_param call_graph 0
diag "with the kernel's stack: typeprof $ours, perf record -g $perf"
at_most "typeprof's cost over perf's, with stacks" "$(calculate "$ours / $perf" 3)" 0.8

base=$(sh -c "$HELPERS")
perf=$(per_sample "$(under_perf -g -- sh -c "$HELPERS")" "$base")
under_typeprof "$HELPERS" >/dev/null
set_param reset 1
ours=$(per_sample "$(under_typeprof "$HELPERS")" "$base")
take_profile
diag "every sample unwinds three frames: typeprof $ours, perf record -g $perf"
ok "those samples found their owner" \
	[ $(($(sum_of samples overhead_owner.counter) * 2)) -gt "$(status_of samples)" ]
