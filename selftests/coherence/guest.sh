# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# What selftests/coherence/record runs in its guest. Each line of /rounds is a name,
# the seconds, the module's parameters with commas between them, and a command.
# It has real-time priority, or it would wait for hundreds of single-stepped threads.

set -e
parameters=/sys/module/typeprof/parameters

insmod /typeprof.ko event=cpu-clock enable=0
mkdir -p /mnt
mount -t tmpfs none /mnt
cd /mnt
sh -e /setup
# The first samples in a module have it analysed, which is too slow to single-step.
analyse() {
	until grep -qx 'analysis: complete' /sys/kernel/debug/typeprof/status; do
		sleep 2
	done
}
analyse

while read -r name seconds settings command; do
	echo "# recording $name, $(cut -d. -f1 /proc/uptime) seconds after boot"
	for setting in $(echo "$settings" | tr , ' '); do
		echo "${setting#*=}" >"$parameters/${setting%%=*}"
	done
	chrt --other 0 setsid sh -c "$command" </dev/null >"/out/$name.log" 2>&1 &
	workload=$!
	echo 1 >$parameters/enable
	sleep 4
	echo 0 >$parameters/enable
	analyse
	echo 1 >$parameters/reset
	singlestep on
	window "$seconds"
	singlestep off
	kill -KILL -$workload || { cat "/out/$name.log"; echo "$name ended too soon"; exit 1; }
	wait $workload 2>/dev/null || true
	typeprof-dump --save "/out/$name.tp" 2>>"/out/$name.log"
done </rounds
cat /proc/kallsyms >/out/kallsyms
