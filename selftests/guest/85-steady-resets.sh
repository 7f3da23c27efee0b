# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A report is of one recording, and ends however often the counts are reset.
# fixtures: watched stall

STALL=/sys/module/stall/parameters

run() {
	echo "$1" >/sys/module/watched/parameters/run
}

# reset_at CALL: once the worker is held in that call, reset and take other samples.
# Fails if the reader is done first. A new process could need the held CPU.
reset_at() {
	until read -r calls <$STALL/calls && [ "$calls" -ge "$1" ]; do
		[ ! -s stats ] || return
	done
	set_param reset 1
	run "span 7"
}

release() {
	echo 1000000 >$STALL/allowed
	wait
}

# read_held FUNCTION: begin to read stats, as far as the worker's call of FUNCTION.
read_held() {
	rmmod stall 2>/dev/null
	load_fixture stall "function=typeprof:$1"
	set_param reset 1
	run "mix 10"
	: >stats
	cat "$DEBUGFS/stats" >stats &
}

rows() {
	awk '!/^#/ { print $2, $6 }' stats | xargs
}

load_fixture watched
load_typeprof event=watch:watched_object/32
run "mix 1"
wait_for_analysis
taskset -p 1 $$ >/dev/null
taskset -p 2 "$(pidof typeprof)" >/dev/null
trap 'taskset -p 3 "$(pidof typeprof)" >/dev/null' EXIT

# The new samples take the buckets that the old ones had.
for function in tp_attribute_instruction tp_snapshot_take tp_sum_member; do
	read_held $function
	ok "a reset comes at $function()" reset_at 1
	release
	is "the report has only what came after it" "$(rows)" "7 watched::spanning"
done

# Each time that the report is nearly done, another reset comes.
read_held tp_snapshot_take
resets=0
while [ $resets -lt 20 ] && reset_at $((resets + 1)); do
	resets=$((resets + 1))
	echo $resets >$STALL/allowed
done
release
ok "a report ends although resets keep overtaking it" [ $resets -lt 20 ]
is "it is then of the moment after one" "$(grep samples: stats | cut -d' ' -f2)" 0
