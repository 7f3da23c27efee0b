# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Call paths, processes, objects and watches by name, counted exactly by watchpoints.
# fixtures: questions
# programs: jq

. /tests/lib-counts.sh

RUN=/sys/module/questions/parameters/run

# details RECORD FIELD: "VALUE SAMPLES;..." for each value of that field, sorted.
details() {
	take_profile
	awk -v record="$1" -v field="$2" '$1 == record { sum[$field] += $4 }
		END { for (value in sum) print value, sum[value] }' profile | sort | tr '\n' ';'
}

load_fixture questions
load_typeprof event=watch:asked_object+8/8
echo task 1 >$RUN
wait_for_analysis

set_param event watch:uts_sem/8:w
set_param call_graph 1
two-calls 10
set_param enable 0
is "two system calls reach one member 3 to 1" \
	"$(typeprof-dump --folded | awk '/_sys_newuname;/ { a += $NF } /_sys_sethostname;/ { b += $NF }
					 END { print a, b }')" "60 20"
like "a path starts where the kernel was entered" "$(details path 6)" \
	'down_read;[a-z_;]*_sys_newuname;.*do_syscall_64;entry_SYSCALL_64'

load_typeprof event=watch:asked_object+8/8 call_graph=1 per_process=1
for scenario in "task 5" "softirq 3" "hardirq 2"; do
	echo "$scenario" >$RUN
done
is "interrupts are apart from the task that they interrupted" "$(details process 6)" \
	"hardirq 2;softirq 3;task 5;"
like "a path goes on through an interrupt" "$(details path 6)" \
	'asked_touch;[^ ]*irq_work_run[^ ]*;do_syscall_64'
echo deep 1 >$RUN
like "a path that is too long says so" "$(details path 6)" ';asked_wander;\[truncated\] 1'

set_param enable 0
mkfifo started finished
# The neighbour is no descendant of the tool, and the daemon leaves its parent.
(read -r _ <started; echo task 100 >$RUN; echo >finished) &
typeprof-dump --command-only --per-process --json -- sh -c "
	echo task 1 >$RUN; (echo task 2 >$RUN); echo >started; read -r _ <finished
	( (read -r _ <started; printf daemon >/proc/self/comm; echo task 4 >$RUN; echo >finished) & )
	echo >started; read -r _ <finished" >report.json
is "--command-only has children and daemons, but no neighbour" \
	"$(jq -c '[.samples, (.processes[] | [.name, .samples])]' report.json) $(get_param children_of)" \
	'[7,["daemon",4],["sh",3]] 0'

load_typeprof event=watch:asked_two+8/32 objects=1
taskset -c 0 sh -c "echo first 20 >$RUN; echo second 10 >$RUN"
taskset -c 1 sh -c "echo first 10 >$RUN"
typeprof-dump --objects --json >report.json
is "objects have their shares and their CPUs" \
	"$(jq -c '.types[0] | [.line_count.seen, (.objects[] | [.samples, .cpus])]' report.json)" \
	'[1,[30,2],[10,1]]'
take_profile
unlike "their records hold no address" "$(cat profile)" 'ffff[0-9a-f]{10}|1844674[0-9]{13}'
id=$(jq -r '.types[0].objects[1].id' report.json)
set_param event "watch:$id+8/8"
set_param enable 0
set_param enable 1
echo first 3 >$RUN
echo second 7 >$RUN
is "an object is watched by its id" "$(status_of samples)" 7
refuses event "watch:$id+0/8" "no such object"

load_typeprof event=watch:init_net.ipv4.sysctl_ip_default_ttl
ttl=/proc/sys/net/ipv4/ip_default_ttl
read -r value <$ttl
like "a global's member is watched by its name" "$(all_accesses)" '^net.ipv4.sysctl_ip_default_ttl [1-9]'
set_param event watch:init_net.ipv4.sysctl_ip_default_ttl:w
read -r value <$ttl
echo "$value" >$ttl
is "with :w only its write counts" "$(all_accesses)" 'net.ipv4.sysctl_ip_default_ttl 0 1;'
refuses event watch:init_net.ipv4.nothing "no such member"
refuses event watch:nothing.ipv4 "no such symbol"
refuses event watch:jiffies.low "type is not known"

for event in asked_object questions:asked_object.count "$(address_of asked_object)+8/8:w"; do
	set_param event "watch:$event"
	echo task 3 >$RUN
	is "watch:${event#0x*+} needs no arithmetic" "$(status_of samples) $(status_of scale)" "3 1"
done

set_param call_graph 1
echo task 1 >$RUN
rmmod questions
like "no later module lends its names to an old path" "$(details path 6)" \
	'^asked_touch;\[unloaded\];.*do_syscall_64'

load_fixture questions
load_typeprof event=watch:questions:asked_object.count per_process=1
(printf 'a\033b' >/proc/self/comm; echo task 1 >$RUN)
like "a process's name cannot send a terminal an escape" "$(cat "$DEBUGFS/profile")" ' task a\\033b$'
rmmod questions
load_fixture questions
refuses enable 1 "write the event again"
