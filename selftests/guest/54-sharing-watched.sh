# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# fixtures: watched
# programs: jq
# A watchpoint's samples come in bursts, and still show who contends.

# shellcheck source=selftests/guest/lib-sharing.sh
. /tests/lib-sharing.sh

load_typeprof event=watch:jiffies/8
wait_for_analysis
set_param reset 1
# Either CPU may be the one that keeps the time, so both must read it.
taskset -c 0 many-files 1 3 &
taskset -c 1 many-files 1 3
wait
set_param enable 0
save_profile jiffies
like "the tick writes jiffies while the other CPU reads it" "$(conflicts /out/jiffies.profile)" \
	'^true var jiffies(_64)?.- var jiffies(_64)?.-$'
like "the module says how many samples had an address, and that it lost none" \
	"$(cat /out/jiffies.profile)" '^addresses [1-9][0-9]* 0$'

# lost_of_20000: how many of that many watched accesses the record had no room for.
lost_of_20000() {
	set_param event watch:watched_object/32
	set_param enable 1
	# Only code that has been analysed gives addresses.
	echo mix 1 >/sys/module/watched/parameters/run
	wait_for_analysis >&2
	set_param reset 1
	taskset -c 0 sh -c 'echo irqs_off 20000 >/sys/module/watched/parameters/run'
	awk '$1 == "addresses" { print $3, "of", $2 }' "$DEBUGFS/profile"
}

load_fixture watched
is "what a full ring has overwritten is counted" "$(lost_of_20000)" "3617 of 20000"
