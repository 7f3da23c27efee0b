# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The thread that learns at nice 19 holds a lock that readers need. On a busy CPU it
# must run at normal priority while one of them waits, and only then.

# The 19th field of its stat; its name has no blank.
learner_has_nice() {
	# shellcheck disable=SC2046
	set -- "$1" $(cat "/proc/$learner/stat")
	[ "${20}" = "$1" ]
}

# Whether it is at nice 0 at some moment during one read of status.
reader_raises_it() {
	cat "$DEBUGFS/status" >/dev/null &
	until learner_has_nice 0; do
		kill -0 $! 2>/dev/null || return 1
	done
	wait $!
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
