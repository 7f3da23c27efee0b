# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Timer samples that belong to no member, throttling, and the system's rate limit.
# fixtures: watched

. /tests/lib-counts.sh

LIMIT=/proc/sys/kernel/perf_event_max_sample_rate

is_throttled() {
	[ "$(status_of throttled)" -gt 0 ]
}

load_typeprof event=cpu-clock
wait_for_analysis
ok "an idle CPU's samples have their reason" wait_for 60 has_samples idle

sh -c 'while :; do :; done' &
ok "so have those in user mode" wait_for 60 has_samples user
kill $!
wait

bpf-loop &
ok "and those in a BPF program" wait_for 60 has_samples bpf
kill $!
wait

load_fixture watched
guest_is_sampled() {
	echo guest 500 >/sys/module/watched/parameters/run
	has_samples guest
}
ok "and those of a thread that runs a guest" wait_for 60 guest_is_sampled

# The scheduler runs with interrupts off.
set_param reset 1
yes | dd bs=1 of=/dev/null 2>/dev/null &
sh -c 'while :; do sleep 0.001; done' &
ok "samples held back while interrupts were off have theirs" \
	wait_for 120 has_samples irqs-off "" 100
ok "and do not make the preempt count or the task's flags look hot" \
	[ "$(sum_of samples '.*preempt_count|task_struct.*flags')" -lt \
	  $(($(sum_of samples irqs-off) / 4)) ]
like "the report warns of them" "$(typeprof-dump 2>&1)" '[Ii]nterrupts'

limit=$(cat $LIMIT)
set_param freq 2000
echo 500 >$LIMIT
ok "throttling is counted" wait_for 60 is_throttled
refuses freq 501 "limit of 500"
refuses period 1000000 "at least 2000000 ns"
ok "the limit itself is allowed" set_param freq 500
echo "$limit" >$LIMIT
set_param enable 0
set_param reset 1
is "reset zeroes the throttling" "$(status_of throttled)" 0
