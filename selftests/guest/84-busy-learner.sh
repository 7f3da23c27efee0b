# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The thread that learns at nice 19 holds a lock that readers need. On a busy CPU it
# must run at normal priority while one of them waits, and only then.

# The 19th field of its stat; its name has no blank. A new process would be too slow.
learner_has_nice() {
	local stat

	read -r stat <"/proc/$learner/stat"
	# shellcheck disable=SC2086
	set -- "$1" $stat
	[ "${20}" = "$1" ]
}

# Whether it is at nice 0 at some moment during one read of status.
read_raises_it() {
	cat "$DEBUGFS/status" >/dev/null &
	until learner_has_nice 0; do
		kill -0 $! 2>/dev/null || return 1
	done
	wait $!
}

# It is often preempted between two steps, where nobody need wait for it. So let it run
# and be preempted again, until that happens with the lock held.
# shellcheck disable=SC2086
reader_raises_it() {
	for _ in $(seq 20); do
		read_raises_it && return
		kill -STOP $hogs
		usleep 2000
		kill -CONT $hogs
		usleep 10000
	done
	return 1
}

reload_typeprof enable=0
learner=$(pidof typeprof)
ok "the thread starts at nice 19" learner_has_nice 19

taskset -p 1 $$ >/dev/null
taskset -p 2 "$learner" >/dev/null
hogs=''
for _ in 1 2 3 4 5 6 7 8; do
	taskset 2 sh -c 'while :; do :; done' &
	hogs="$hogs $!"
done

ok "a waiting reader raises it to nice 0" wait_for 60 reader_raises_it
ok "it sinks back once nobody waits" wait_for 60 learner_has_nice 19
like "all that was during the analysis" "$(status_of analysis)" '% of vmlinux$'
ok "the module unloads while that CPU is busy" rmmod typeprof
# shellcheck disable=SC2086
kill $hogs
