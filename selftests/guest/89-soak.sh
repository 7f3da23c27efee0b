# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Left loaded for SOAK_SECONDS and never reset, under mixed load and with modules coming
# and going. The tables are small, so that they fill as large ones do in weeks.
# needs: slow own-boot
# fixtures: twin_a twin_b chains
# programs: stress-ng

. /tests/lib-safety.sh

: "${SOAK_SECONDS:=3600}" "${SOAK_SITES:=4096}"
CHECKPOINTS=$((SOAK_SECONDS < 600 ? 4 : 12))
# The load rests so many times as long as it has worked.
REST=3
STRESSORS="open sock pipe mmap fork futex dentry epoll udp switch"
TRACER=/sys/kernel/tracing/instances/soak

# Hundredths of a second since boot.
now() {
	local uptime

	read -r uptime _ </proc/uptime
	echo "${uptime%.*}${uptime#*.}"
}

# visit MODULE PARAMETER VALUE
visit() {
	if ! { insmod "/fixtures/$1.ko" && echo "$3" >"/sys/module/$1/parameters/$2" && rmmod "$1"; }; then
		bail "$1 comes and goes"
	fi
	loads=$((loads + 1))
}

work() {
	# shellcheck disable=SC2086 # They are several words.
	set -- $STRESSORS
	shift $((rounds % $#))
	stress-ng --quiet "--$1" 2 --timeout 1 || bail "stress-ng --$1 runs"
	syscall-mix 500 >/dev/null
	visit twin_a touch 1
	visit twin_b touch 1
	visit chains run 100000
	rounds=$((rounds + 1))
}

work_until() {
	local began

	while :; do
		began=$(now)
		work
		usleep $((($(now) - began) * REST * 10000))
		[ "$(now)" -lt "$1" ] || break
	done
}

# Sampling goes on, so the sum of all places lies between two readings of the total.
checkpoint() {
	local before placed after fill

	before=$(status_of samples) placed=$(placed_samples) after=$(status_of samples)
	ok "checkpoint $1: $before <= $placed placed samples <= $after" \
		test "$before" -le "$placed" -a "$placed" -le "$after"
	typeprof-dump --prometheus >metrics 2>/dev/null || fail "the metrics can be read"
	own=$(($(status_of memory-bytes) / 1024)) kernel=$(kernel_memory)
	fill="$(status_of sites) sites, $(status_of tallies) tallies"
	diag "$((($(now) - start) / 100)) s: $loads loads, $fill; module $own kB, kernel $kernel kB"
}

# The tracer's buffer is small, but it counts what it overwrites.
count_expiries() {
	local event=$TRACER/events/timer/hrtimer_expire_entry

	mkdir $TRACER
	echo 8 >$TRACER/buffer_size_kb
	echo "function == $(address_of perf_swevent_hrtimer)" >$event/filter
	echo 1 >$event/enable
}

expiries() {
	cat $TRACER/per_cpu/cpu*/stats | awk '/^(entries|overrun):/ { sum += $2 } END { print sum }'
}

reload_typeprof enable=0 event=cpu-clock max_sites="$SOAK_SITES"
wait_for_analysis
count_expiries
set_param enable 1
start=$(now) rounds=0 loads=0

for number in $(seq $CHECKPOINTS); do
	work_until $((start + number * SOAK_SECONDS * 100 / CHECKPOINTS))
	checkpoint "$number"
	# By then the kernel's own caches have met most of the load.
	[ "$number" != $((CHECKPOINTS / 4)) ] || own_before=$own kernel_before=$kernel
done
set_param enable 0

ok "the module's memory is flat: $own_before kB, then $own kB" \
	[ $((own - own_before)) -le $((own_before / 100)) ]
ok "so is the kernel's: $kernel_before kB, then $kernel kB" [ $((kernel - kernel_before)) -le 2048 ]
counts_add_up
# The timers run for a moment before sampling is on, and after it is off.
samples=$(status_of samples) expired=$(expiries)
ok "$samples samples of $expired expiries of the timer" \
	test "$samples" -le "$expired" -a $((expired - samples)) -le 20
diag "$(grep -E 'table-full|no-memory|unknown-instruction' "$DEBUGFS/stats")"

set_param enable 1
if grep -qx 'typeprof_tables_full 1' metrics; then
	typeprof-dump --prometheus --reset-when-full >/dev/null 2>&1
	ok "--reset-when-full begins anew" [ "$(status_of samples)" -lt "$samples" ]
	diag "the module then has $(($(placed_samples >/dev/null; status_of memory-bytes) / 1024)) kB"
else
	skip "--reset-when-full begins anew" "the tables have not filled"
fi
unload_typeprof
