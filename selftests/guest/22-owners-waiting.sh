# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Time in a lock's slow path is waiting on the lock's owner.
# fixtures: owners

. /tests/lib-owners.sh

load_typeprof event=cpu-clock period=1000000
load_fixture owners
wait_for_analysis

for mask in 1 2; do
	taskset $mask sh -c "echo contend heap 4000000000 >$FIXTURE/run" &
done
ok "spinning is charged to the lock's owner" \
	wait_for 120 has_site_samples '^estate.lock.* [a-z_]*slowpath\+.*waiting=1' 20
# shellcheck disable=SC2046
kill $(jobs -p)
wait

take_profile
is "no waiting is charged to a bare lock" "$(site_samples '^qspinlock.*waiting=1')" 0
