# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# fixtures: shared_stack
# Traps leave a line once it proves to be on the stack of a thread that runs.

fixture=/sys/module/shared_stack/parameters

was_aimed() {
	[ "$(cat "$fixture/$1")" -gt 0 ]
}

# Both lines are only read, so they get their turns equally often.
is_left_alone() {
	echo 0 >$fixture/aimed_at_stack
	for _ in 1 2 3; do
		echo 0 >$fixture/aimed_elsewhere
		wait_for 60 was_aimed aimed_elsewhere || return
		sleep 1
	done
	! was_aimed aimed_at_stack
}

load_typeprof event=cpu-clock period=1000000
wait_for_analysis
load_fixture shared_stack
sleep 1
set_param traps 1
ok "a shared line on the stack of a thread that never ran is watched" \
	wait_for 300 was_aimed aimed_at_stack
echo 1 >$fixture/wake
ok "once that thread runs, only the other line is" wait_for 60 is_left_alone
ok "and it is not listed again" is_left_alone
set_param traps 0
