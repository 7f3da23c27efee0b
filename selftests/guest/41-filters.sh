# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The cpus, pid and cgroup filters and CPU hotplug, counted exactly by watchpoints.
# fixtures: watched

. /tests/lib-counts.sh

RUN=/sys/module/watched/parameters/run
CGROUPS=/sys/fs/cgroup

on_cpu() {
	taskset -c "$1" sh -c "echo span $2 >$RUN"
}

in_cgroup() {
	sh -c "echo \$\$ >$CGROUPS/$1/cgroup.procs; echo span $2 >$RUN"
}

counted() {
	take_profile
	sum_of samples '.*' "${1:-}"
}

set_online() {
	echo "$1" >/sys/devices/system/cpu/cpu1/online
}

load_fixture watched
load_typeprof event=watch:watched_object/32
on_cpu 0 10
on_cpu 1 20
is "each CPU counts its own accesses" "$(counted 0) $(counted 1)" "10 20"

set_param cpus 1
on_cpu 0 10
on_cpu 1 20
is "cpus leaves the others out" "$(counted) $(status_of cpus)" "20 1"

set_online 0
refuses cpus 1 "none of these CPUs is online"
set_online 1
on_cpu 1 5
is "a CPU that comes back is watched again, and keeps its counts" "$(counted 1)" 25

set_online 0
set_param cpus ""
set_online 1
on_cpu 1 7
is "a CPU that was offline at the start joins in" "$(counted 1)" 7

set_param pid $$
echo span 10 >$RUN
on_cpu 0 20
is "pid leaves other processes out" "$(counted)" 10
set_param pid 0

grep -q "$CGROUPS cgroup2" /proc/mounts || mount -t cgroup2 none $CGROUPS
mkdir -p $CGROUPS/inner/below $CGROUPS/other
for path in /inner inner $CGROUPS/inner/; do
	set_param cgroup "$path"
	set_param reset 1
	in_cgroup inner 1
	in_cgroup inner/below 10
	in_cgroup other 100
	is "cgroup=$path counts that group and those below" "$(counted)" 11
done
rmdir $CGROUPS/inner/below $CGROUPS/inner $CGROUPS/other
ok "a removed cgroup does not block other changes" set_param freq 100

load_typeprof event=cpu-clock
touch file
stat-loop file 600 &
workload=$!
has_threads() {
	[ "$(find /proc/$workload/task -mindepth 1 -maxdepth 1 | wc -l)" = 3 ]
}
wait_for 60 has_threads
set_param pid $workload
ok "pid covers the threads of a process" wait_for 60 has_samples '.*' 1 10
kill $workload
wait
ok "a process that has gone does not block other changes" set_param freq 500

set_param pid 0
set_online 0
set_online 1
set_param reset 1
ok "the timer samples a CPU that came back" wait_for 60 has_samples '.*' 1 10
