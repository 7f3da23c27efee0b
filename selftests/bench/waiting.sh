# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The longest waits on a loaded machine, from insmod on, beside those for files of /proc.
# programs: hackbench stress-ng
# timeout: 3600

. /tests/lib-bench.sh

# How long to go on once the analysis is complete.
SECONDS_AFTER=30

# repeat NAME COMMAND...: until told to stop, and note how long each took.
repeat() {
	local name="$1"

	shift
	until [ -e stop ]; do
		seconds_for "$@" 2>/dev/null
		echo
		sleep 0.5
	done >"$name.times"
}

# In a new process, as the readers are. A quarter of these reset the counts.
write_parameter() {
	set -- freq=500 enable=0 enable=1 freq=997 reset=1 freq=500 freq=997 cpus=0-1 \
		freq=500 enable=0 enable=1 freq=997 reset=1 freq=500 freq=997 cpus=0
	shift $(($(wc -l <parameter.times) % $#))
	sh -c "echo ${1#*=} >$PARAMS/${1%%=*}"
}

slowest() {
	sort -n "$1.times" | tail -n 1
}

# compare LOAD NAME REFERENCE LIMIT
compare() {
	diag "$1: slowest of $(wc -l <"$2.times") $2: $(slowest "$2") s;" \
		"$1: slowest of $(wc -l <"$3.times") $3: $(slowest "$3") s"
	at_most "$1: $2 over $3" "$(calculate "$(slowest "$2") / $(slowest "$3")" 2)" "$4"
}

# measure NAME COMMAND...
measure() {
	local load="$1" workload readers=''

	shift
	rm -f stop
	unload_typeprof
	setsid "$@" >/dev/null 2>&1 &
	workload=$!
	sleep 10
	reload_typeprof
	for file in /proc/loadavg /proc/kallsyms "$DEBUGFS/status" "$DEBUGFS/stats"; do
		repeat "${file##*/}" cat "$file" &
		readers="$readers $!"
	done
	repeat parameter write_parameter &
	readers="$readers $!"

	wait_for_analysis
	sleep $SECONDS_AFTER
	touch stop
	# shellcheck disable=SC2086
	wait $readers
	ok "$load ran throughout" kill -KILL -$workload
	wait

	compare "$load" status loadavg 3
	compare "$load" parameter loadavg 5
	compare "$load" stats kallsyms 3
}

measure hackbench hackbench -g 2 -l 1000000000
measure stress-ng sh -c "renice -n 10 \$\$ && exec stress-ng --quiet --timeout 0 \
	--fork 1 --dentry 1 --pipe 1 --mmap 1 --mmap-bytes 4m --sock 1"
