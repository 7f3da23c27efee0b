# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A report ends however often the counts are reset, and is of one recording.
# fixtures: watched

# Each change of event is a reset. Only the watch counts anything, and only "read".
keep_changing() {
	until [ -e stop ]; do
		set_param event watch:watched_object/4
		echo mix 1 >/sys/module/watched/parameters/run
		usleep 20000
		set_param event watch:watched_long_object/8
		usleep 20000
	done
}

keep_resetting() {
	until [ -e stop ]; do
		set_param reset 1
	done
}

# Take one more; are there five with counts, and five of the event that has none?
reports_catch_both() {
	reports=$((${reports:-0} + 1))
	cat "$DEBUGFS/stats" >"stats.$reports"
	[ "$(grep -l 'watched::read' stats.* | wc -l)" -ge 5 ] &&
		[ "$(grep -l 'event: watch:watched_long' stats.* | wc -l)" -ge 5 ]
}

load_fixture watched
load_typeprof event=cpu-clock
# With several, one is always waiting for its turn.
for _ in 1 2 3; do
	keep_resetting &
done
for file in stats profile; do
	ok "$file is read beside loops of resets" timeout 30 cat "$DEBUGFS/$file"
done
touch stop
wait
rm stop

set_param event watch:watched_long_object/8
keep_changing &
ok "reports catch both events" wait_for 300 reports_catch_both
touch stop
wait
is "no report has one event's heading over another's counts" \
	"$(grep -l 'event: watch:watched_long' stats.* | xargs -r grep -l 'watched::read')" ""
