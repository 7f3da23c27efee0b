# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The NMI clock sees what runs with interrupts off, on the CPUs that it is asked to.

. /tests/lib-counts.sh

nmis_on() {
	awk -v cpu="$1" '$1 == "NMI:" { print $(cpu + 2) }' /proc/interrupts
}

load_typeprof event=nmi-clock
wait_for_analysis
is "status names the source" "$(status_of event) $(status_of source)" "nmi-clock nmi"
ok "an idle CPU's samples have their reason" wait_for 60 has_samples idle

# The scheduler runs with interrupts off.
yes | dd bs=1 of=/dev/null 2>/dev/null &
sh -c 'while :; do sleep 0.001; done' &
ok "the run queues are sampled" wait_for 120 has_samples 'rq\..*' "" 20
is "no sample was held back" "$(sum_of samples irqs-off)" 0
unlike "the local APICs, which have one address, are not taken for shared memory" \
	"$(grep '^line' "$DEBUGFS/profile")" 'native_apic_mem'

set_param period 2000000
set_param enable 0
set_param cpus 1
other=$(nmis_on 0) before=$(nmis_on 1)
set_param enable 1
ok "a single CPU can be sampled" wait_for 60 has_samples '.*' 1 100
set_param enable 0
# The last NMI may be on its way when sampling stops, and is then claimed but not counted.
like "it got one NMI for each sample" "$(($(nmis_on 1) - before - $(status_of samples)))" '^[01]$'
is "and the other none" "$(nmis_on 0)" "$other"
is "a sample weighs the period" "$(status_of weight)" $(($(status_of samples) * 2000000))

limit=$(cat /proc/sys/kernel/perf_event_max_sample_rate)
refuses freq 20001 "limit of $((limit < 20000 ? limit : 20000))"
refuses period 49999 "nmi-clock needs at least"

set_param cpus ""
echo 0 >/sys/devices/system/cpu/cpu1/online
refuses enable 1 "two must be online"
set_param event cpu-clock
refuses event nmi-clock "two must be online"
echo 1 >/sys/devices/system/cpu/cpu1/online
