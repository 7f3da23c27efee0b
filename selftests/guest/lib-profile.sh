# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Checks on the whole of a profile.

# Print the sum of the samples of all members, globals and reasons.
placed_samples() {
	awk '$1 == "count" { sum += $4 } END { print sum + 0 }' "$DEBUGFS/profile"
}

# Sampling must be off.
counts_add_up() {
	local taken

	taken=$(status_of samples)
	ok "samples were taken" [ "$taken" -gt 0 ]
	is "members, globals and reasons add up to the total in status" "$(placed_samples)" "$taken"
}

is_suspended() {
	grep -q '^State:.T' "/proc/$1/status"
}

# Sample a process that has one thread, while the kernel's tracer counts the expiries of
# perf's timer in it. The event must be cpu-clock.
every_overflow_is_counted() {
	local tracer=/sys/kernel/tracing/instances/overflows event workload overflows

	set_param enable 0
	sh -c 'kill -STOP $$; exec dd if=/dev/zero of=/dev/null bs=1' &
	workload=$!
	wait_for 60 is_suspended $workload
	mkdir $tracer
	event=$tracer/events/timer/hrtimer_expire_entry
	echo "common_pid == $workload && function == $(address_of perf_swevent_hrtimer)" \
		>$event/filter
	echo 1 >$event/enable
	set_param pid $workload
	set_param enable 1

	kill -CONT $workload
	wait_for 120 has_taken 500
	kill -STOP $workload
	wait_for 60 is_suspended $workload
	set_param enable 0

	overflows=$(grep -c hrtimer_expire_entry $tracer/trace)
	rmdir $tracer
	kill -KILL $workload
	ok "the timer expired" [ "$overflows" -ge 500 ]
	is "each expiry is in one member, global or reason" "$(placed_samples)" "$overflows"
}

has_taken() {
	[ "$(status_of samples)" -ge "$1" ]
}
