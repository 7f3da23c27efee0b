# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# No NMI of the clock's goes unclaimed, whatever else happens, and it claims no other.
# boot: --cpus 3 --append unknown_nmi_panic=1
# needs: slow test-build
# timeout: 900

. /tests/lib-counts.sh

: "${STRESS_SECONDS:=20}"
CPUS=/sys/devices/system/cpu
UNKNOWN='NMI received for unknown reason'

unknown_nmis() {
	dmesg | grep -c "$UNKNOWN"
}

has_unknown_nmi() {
	[ "$(unknown_nmis)" -gt 0 ]
}

# repeat COMMAND: until the file "stop" appears, and at least five times.
repeat() {
	local steps=0

	until [ -e stop ] && [ $steps -ge 5 ]; do
		$1 || echo "$1" >>failed
		steps=$((steps + 1))
	done
	echo "$1: $steps" >>steps
}

# together COMMAND...: repeat each of them, side by side.
together() {
	local command

	rm -f stop steps
	: >failed
	for command; do
		repeat "$command" &
	done
	sleep $((STRESS_SECONDS / 2))
	touch stop
	wait
	diag "$(xargs <steps)"
}

backtrace() {
	echo l >/proc/sysrq-trigger
	sleep 0.2
}

# As a backtrace does, it sets a flag and sends an NMI, but far more often.
other_source() {
	taskset -c 2 sh -c "echo ibs event=cycles cpu=0 count=50 >$PARAMS/inject"
}

hotplug() {
	echo 0 >$CPUS/cpu1/online && sleep 0.1 && echo 1 >$CPUS/cpu1/online
}

restart() {
	set_param enable 0 && set_param enable 1 && set_param period 500000 && set_param freq 2000
}

reload() {
	rmmod typeprof && insmod /typeprof.ko event=nmi-clock freq=2000 traps=1 && sleep 0.2
}

all_are_sampled() {
	local cpu

	set_param reset 1
	for cpu; do
		wait_for 60 has_samples '.*' "$cpu" 20 || return
	done
}

# The backtraces would fill the log, and each line of them is a warning.
allow_log '.'
level=$(cut -f1 /proc/sys/kernel/printk)
echo 1 >/proc/sys/kernel/printk
is "an unknown NMI would panic" "$(cat /proc/sys/kernel/unknown_nmi_panic)" 1
echo 1 >/proc/sys/kernel/panic_on_warn

reload_typeprof event=nmi-clock freq=2000 traps=1
together backtrace other_source
is "the clock runs beside backtraces and another source of NMIs" "$(cat failed)" ""
together backtrace hotplug restart
is "it is stopped and started while a CPU comes and goes" "$(cat failed)" ""
ok "all CPUs are sampled afterwards" all_are_sampled 0 1 2

echo 0 >$CPUS/cpu1/online
ok "a CPU whose sender has left gets another" all_are_sampled 0 2
echo 0 >$CPUS/cpu2/online
set_param reset 1
sleep 1
is "the last CPU does not sample itself" "$(status_of samples)" 0
like "and status says why" "$(status_of problem)" "fewer than two CPUs"
echo 1 >$CPUS/cpu1/online
echo 1 >$CPUS/cpu2/online
ok "sampling resumes with the CPUs" all_are_sampled 0 1 2

together backtrace hotplug reload
is "the module is unloaded amid all that" "$(cat failed)" ""
unlike "each NMI was drained" "$(dmesg)" "never got an NMI"

# One that falls together with a sample is lost in the hardware, so take few samples.
echo 0 >/proc/sys/kernel/unknown_nmi_panic
set_param freq 20
sleep 3
is "no NMI was unknown so far" "$(unknown_nmis)" 0
tell-host nmi
ok "an operator's NMI is not claimed" wait_for 10 has_unknown_nmi

echo 0 >/proc/sys/kernel/panic_on_warn
echo "$level" >/proc/sys/kernel/printk
