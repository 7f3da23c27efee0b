# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Runs in the guest: harness.sh NAME:SECONDS... runs those tests in turn, and after
# each checks that it ended, asserted something and left no warning in the log.

. /tests/lib.sh

# Print the log's lines of warning level or worse, but for the expected ones.
log_warnings() {
	dmesg -r | grep '^<[0-4]>' | grep -Ev -f /run/allowed-log
}

# A taint, or a table that fills up, turns it off for all later tests.
lockdep_is_intact() {
	[ ! -e /proc/lockdep_stats ] || grep -q 'debug_locks: *1' /proc/lockdep_stats
}

clean_up() {
	local module

	singlestep off
	# Latest first, so that a module goes before those that it needs.
	cut -d' ' -f1 /proc/modules | grep -vx typeprof | while read -r module; do
		rmmod "$module"
	done
}

run_test() {
	local name="$1" seconds="$2" status

	echo "@test $name"
	tell-host timeout "$seconds"
	grep -v '^#' /tests/harmless-log.txt >/run/allowed-log
	dmesg -c >/dev/null
	mkdir "/tmp/$name"

	# In a session of its own, so that whatever it leaves running can be ended.
	(cd "/tmp/$name" && exec setsid sh -c "echo \$\$ >/run/test-pid
		. /tests/lib.sh; . /tests/$name.sh; exit 0")
	status=$?
	kill -KILL "-$(cat /run/test-pid)" 2>/dev/null
	clean_up

	[ $status = 0 ] || fail "runs to its end" "exit status $status"
	[ -z "$(log_warnings)" ] || fail "leaves no warning in the kernel log" "$(log_warnings)"
	lockdep_is_intact || fail "leaves lockdep running"
	echo "@end $name"
}

for test; do
	run_test "${test%:*}" "${test#*:}"
done
