# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# watch: counts every access, once, against the right member.
# fixtures: watched

. /tests/lib-counts.sh
. /tests/lib-profile.sh

run() {
	set_param reset 1
	echo "$1 $2" >/sys/module/watched/parameters/run
}

# counts DESCRIPTION SCENARIO "PLACE READS WRITES;...": in 100 rounds, and nothing else.
counts() {
	run "$2" 100
	is "$1" "$(all_accesses)" "$3"
}

load_fixture watched
load_typeprof event=watch:watched_object/32
# A module is analysed once it has been sampled.
run mix 1
wait_for_analysis
is "32 aligned bytes are exact" "$(status_of exact) $(status_of scale)" "yes 1"

counts "reads, writes, a modify and an atomic are all counted" mix \
	"watched.bumped 0 100;watched.locked.counter 0 100;watched.read 300 0;watched.written 0 200;"
counts_add_up
counts "so are accesses with interrupts off" irqs_off "watched.written 0 100;"
counts "an access that spans two slots counts once" span "watched.spanning 0 100;"
counts "a trap at a branch target is charged to the access above" branch_target \
	"watched.merged 0 100;watched.read 100 0;"
counts "call *mem is charged to the call" call "watched.called 100 0;"

set_param event watch:watched:watched_object+0x4/3
counts "a module, an offset and an odd length narrow the range" mix \
	"watched.bumped 0 100;watched.written 0 200;"

set_param event "watch:$(address_of watched_object)/4"
counts "an address works as a symbol does" mix "watched.read 300 0;"
is "the profile leaves that address out" "$(grep '^status event' profile)" \
	"status event watch:ADDRESS/4"

set_param event watch:watched_object/32
set_param period 10
taskset -c 0 sh -c "echo span 100 >/sys/module/watched/parameters/run"
take_profile
is "period takes every tenth access, at ten times the weight" \
	"$(sum_of samples '.*') $(sum_of weight '.*')" "10 100"
set_param freq 997

set_param event watch:watched_buffers_object+16/16
counts "each round of rep stos counts" fill "watched_buffers.to 0 200;"
counts "rep movs writes its destination" copy "watched_buffers.to 0 200;"
set_param event watch:watched_buffers_object/16
counts "and reads its source" copy "watched_buffers.from 200 0;"

set_param event watch:watched_buffers_object/32:w
counts "a watch on writes leaves out the source" copy "watched_buffers.to 0 200;"

set_param event watch:watched_percpu_counter/8
counts "a per-CPU variable is watched in each CPU's copy" percpu "watched_percpu_counter 0 100;"

set_param event watch:watched_long_object/128
is "a longer range is scaled, and says so" "$(status_of exact) $(status_of scale)" "no 4"
both_ends_seen() {
	echo ends 2000 >/sys/module/watched/parameters/run
	has_samples watched_long.head && has_samples watched_long.tail
}
ok "rotation reaches both of its ends" wait_for 120 both_ends_seen
is "its weights are scaled" "$(sum_of weight '.*')" $(($(sum_of samples '.*') * 4))
is "its members in between stay cold" "$(sum_of samples watched_long.cold)" 0

set_param event watch:watched_object/32
run span 100
refuses event watch:0xffffffff81000000 "add /LENGTH"
refuses event watch:/8 "expected watch:"
refuses event watch:watched_object/0 "length"
refuses event watch:watched_object/16385 "length"
refuses event watch:watched_object+x/8 "offset"
refuses event watch:watched_object+0xffffffffffffff00/8 "offset"
refuses event watch:0xfffg/8 "hexadecimal"
refuses event watch:0x400000/8 "not ordinary kernel memory"
refuses event watch:0x8000000000000000/8 "not ordinary kernel memory"
refuses event watch:0xfffffffffffffffc/8 "not ordinary kernel memory"
refuses event watch:0xfffffe0000001000/8 "not ordinary kernel memory"
refuses event watch:0xfffffffffe000000/8 "nothing is mapped"
refuses event watch:schedule/8 "code"
refuses event watch:x86_spec_ctrl_current/8 "entry code"
if grep -q ' pcpu_hot$' /proc/kallsyms; then
	preempt_count=pcpu_hot+8 cpu_number=pcpu_hot+12 stack_top=pcpu_hot+16
	[ ! "$(address_of x86_call_depth_emit_accounting)" ] || stack_top=pcpu_hot+24
else
	preempt_count=__preempt_count cpu_number=cpu_number stack_top=cpu_current_top_of_stack
fi
for symbol in $cpu_number $stack_top __cpu_online_mask nmi_state; do
	refuses event "watch:$symbol/4" "entry code"
done
# This shell's own, so that the stack is still there.
read -r user_regs </sys/module/watched/parameters/user_regs
refuses event "watch:$user_regs/8" "top of a task's stack"
refuses event watch:cpu_tss_rw/8 "entry code"
refuses event watch:__per_cpu_offset/8 "entry code"
echo span 100 >/sys/module/watched/parameters/run
is "the watch and its counts outlast those refusals" "$(all_accesses)" "watched.spanning 0 200;"

# What the debug exception, the handler and the counting code touch themselves.  An
# emulator crawls meanwhile, so run nothing but the shell's own commands.
if [ "$(address_of debug_smp_processor_id)" ] ||
   grep -q Stuffing /sys/devices/system/cpu/vulnerabilities/retbleed; then
	# With DEBUG_PREEMPT or call depth tracking, the way into the exception uses it.
	refuses event "watch:$preempt_count/4" "entry code"
	set_param event watch:typeprof:tp_totals/32
	status_of throttled >/dev/null
else
	set_param event "watch:$preempt_count/4"
fi
set_param enable 0
ok "watching the handler's own data neither recurses nor hangs" has_samples '.*'
counts_add_up

# The module comes back at once, most likely where it was.
for case in span:watched_object/32 percpu:watched_percpu_counter/8; do
	scenario=${case%:*}
	load_typeprof "event=watch:${case#*:}"
	run "$scenario" 100
	rmmod watched
	like "$scenario: the watch ends with its module" "$(dmesg | tail -n 3)" 'watch has ended.* watched '
	refused "$scenario: it cannot begin again yet" set_param enable 1
	load_fixture watched
	ok "$scenario: the rate can still be set" set_param freq 500
	echo "$scenario 10" >/sys/module/watched/parameters/run
	is "$scenario: the counts stay, and do not grow" "$(status_of samples)" 100
	set_param enable 1
	run "$scenario" 7
	is "$scenario: enable finds the symbol anew" "$(status_of samples)" 7
done
