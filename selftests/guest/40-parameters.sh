# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# What the parameters accept and refuse, and what each does to the counts.

. /tests/lib-counts.sh

accepts() {
	set_param "$1" "$2"
	is "$1 takes '$(printf %s "$2" | tr -d '\r')'" "$(get_param "$1")" "$3"
}

collect_some() {
	set_param enable 1
	wait_for 60 has_samples '.*' || bail "samples arrive"
	set_param enable 0
	taken=$(status_of samples)
}

load_typeprof
is "the default event is auto" "$(get_param event)" auto
like "status names the event that auto chose" "$(status_of event)" '^(cpu-clock|cycles|l1d-miss)$'
has_pmu=$([ "$(status_of source)" = timer ] || echo yes)

accepts event "$(printf ' cpu-clock \r')" cpu-clock
is "cpu-clock is not exact" "$(status_of exact)" no
accepts event WATCH:linux_banner+010/010:W watch:linux_banner+010/010:w
accepts event watch:linux_banner+09/08 watch:linux_banner+09/08
accepts event CPU-Clock cpu-clock
accepts freq 0100 100
accepts freq 0X100 256
accepts period 03000000 3000000
accepts period 3000000 3000000
is "period replaces freq" "$(get_param freq) $(status_of period)" "0 3000000"
accepts freq 500 500
is "freq replaces period" "$(get_param period) $(status_of freq)" "0 500"
accepts cpus 1,0 0-1
accepts cpus "" ""
accepts pid $$ $$
accepts pid "" 0
accepts enable N 0

set_param reset 1
collect_some
is "each sample weighs its period" "$(take_profile; sum_of weight '.*')" $((taken * 2000000))

refuses event bogus "no such event"
refuses event "" "no such event"
refuses event rxyz "no such event"
refuses event "$(printf 'cycles\nauto')" "one line"
refuses event "$(printf %0300d 0)" "too long"
refuses freq 0 "positive"
refuses freq -1 "positive"
refuses freq 12x "positive"
refuses freq 100001 "above the limit"
refuses period 0 "from 1 to"
refuses period 99999999999999999999 "from 1 to"
refuses period 9999 "at least"
refuses cpus 9999 "no such CPU"
refuses cpus 1-0 "list of CPUs"
refuses cpus , "list of CPUs"
refuses pid 4194303 "no such process"
refuses pid -1 "process id"
refuses cgroup /no/such/group "no such group"
refuses enable 10 "0 or 1"
refuses reset 2 "0 or 1"
for event in cycles l1d-miss llc-miss mem-loads mem-stores r01c2; do
	if [ "$has_pmu" ]; then
		skip "event=$event is refused without a PMU" "this machine has one"
	else
		refuses event $event "no PMU"
	fi
done
is "refused values keep the counts" "$(status_of samples)" "$taken"
refused "max_sites is fixed once loaded" set_param max_sites 1000

set_param freq 400
set_param event cpu-clock
set_param reset 0
is "another rate, or the same event again, keeps the counts" "$(status_of samples)" "$taken"

for setting in reset=1 event=auto cpus=0 pid=$$; do
	collect_some
	set_param "${setting%=*}" "${setting#*=}"
	is "$setting zeroes the counts" "$(status_of samples)" 0
done

load_typeprof event=cpu-clock
refuses event watch:no_such_symbol/8 "no such symbol"
set_param reset 1
ok "sampling goes on after a refusal" wait_for 60 has_samples '.*'
