# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Time in a lock's slow path is waiting on the lock's owner.
# fixtures: owners

. /tests/lib-owners.sh

# contend DESCRIPTION SCENARIO MEMBER, on two CPUs.
contend() {
	local mask players=

	for mask in 1 2; do
		taskset $mask sh -c "echo $2 heap 4000000000 >$FIXTURE/run" &
		players="$players $!"
	done
	# Under PREEMPT_RT the rest of the system spins too, on locks of its own.
	set_param pid $!
	ok "spinning on $1 is waiting on its owner" \
		wait_for 120 has_site_samples "^estate.$3.* waiting=1" 20
	# shellcheck disable=SC2086
	kill $players
	wait
	is "and not on a bare lock" "$(site_samples '^(qspinlock|rw_semaphore|rt_mutex_base|rwbase_rt).* waiting=1')" 0
}

load_typeprof event=cpu-clock period=1000000
load_fixture owners
wait_for_analysis

contend "a spinlock" contend lock
if [ "$(address_of kasan_report)" ]; then
	skip "spinning on a semaphore" "an emulator's samples land on KASAN's checks in that loop"
else
	contend "a semaphore" queue semaphore
fi
