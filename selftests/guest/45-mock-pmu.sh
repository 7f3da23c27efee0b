# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Opening hardware events, against a PMU that has Intel's files but counts nothing.
# fixtures: mock_pmu
# programs: jq

. /tests/lib-counts.sh
. /tests/lib-tool.sh

mock() {
	printf %s "$2" >"/sys/module/mock_pmu/parameters/$1"
}

# opens DESCRIPTION EVENT "CHOSEN SOURCE|COUNTER;..."
opens() {
	echo "test: opening" >/dev/kmsg
	set_param event "$2"
	is "$1" "$(status_of event) $(status_of source)|$(dmesg | awk '
		/test: opening/ { text = "" }
		sub(/.*mock_pmu: /, "") { text = text $0 ";" }
		END { print text }')" "$3"
}

has_problem() {
	status_of problem | grep -q "$1"
}

load_typeprof event=cpu-clock
[ ! -e /sys/bus/event_source/devices/cpu ] || skip_all "this machine has a PMU"
opens "without a PMU, sharing is cpu-clock" sharing "cpu-clock timer|"
load_fixture mock_pmu

opens "auto finds the exact miss by the PMU's name" auto \
	"l1d-miss pebs|4:8d1 precise=2 ldlat=0 rate=997;"
is "status says what it provides" "$(status_of provides)" "instruction address registers"
ok "a counter that stays silent is a problem" wait_for 30 has_problem "never overflowed.*hypervisor"
complains "the tool passes that on" "no samples.*hypervisor" typeprof-dump
opens "mem-stores is the kernel's alias" mem-stores \
	"mem-stores pebs|4:2cd precise=2 ldlat=0 rate=997;"
opens "sharing takes two counters" sharing \
	"load-store pebs|4:1cd precise=2 ldlat=30 rate=997;4:2cd precise=2 ldlat=0 rate=997;"

set_param event auto
is "--sharing records with that event" \
	"$(typeprof-dump --sharing --json -- true 2>/dev/null | jq -r .event) $(get_param event)" \
	"load-store auto"

mock name next_lake
opens "an unknown model's misses are picked, at a higher rate" l1d-miss \
	"l1d-miss pebs|4:1cd precise=2 ldlat=3 rate=7976;"
is "status has that rate" "$(status_of freq)" 7976
set_param freq 500
is "a rate that the user chose stays" "$(status_of freq)" 500
set_param freq 997

mock refused 0x1cd
opens "a refused exact event gives way to an inexact one" l1d-miss \
	"l1d-miss pmu|3:10000 precise=0 ldlat=0 rate=997;"
like "status says why" "$(status_of why-inexact)" "perf refused the exact event"
opens "sharing then takes interrupts" sharing "cycles pmu|0:0 precise=0 ldlat=0 rate=997;"

set_param event cpu-clock
mock max_precise 0
mock refused 0x10002
refuses event llc-miss "hypervisor hides a register.*neither PEBS nor IBS"
mock name icelake
opens "without PEBS a known core's llc-miss needs no such register" llc-miss \
	"llc-miss pmu|4:20d1 precise=0 ldlat=0 rate=997;"

set_param event cpu-clock
rmmod mock_pmu
load_fixture mock_pmu name=sapphire_rapids needs_group=1
opens "loads that need a group are not tried" mem-loads \
	"mem-loads pebs|4:81d0 precise=2 ldlat=0 rate=997;"
set_param event cpu-clock
