# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Nothing loses or falsifies a recording: its death, a mistake, a full disk or a neighbour.
# fixtures: watched
# programs: jq

. /tests/lib-tool.sh

# Each round makes six accesses to the watched word.
RUN=/sys/module/watched/parameters/run
WATCH=watch:watched_object/8

all_settings() {
	(cd "$PARAMS" && grep '' event freq period cpus pid cgroup children_of call_graph objects | xargs)
}

# record_until_killed OPTION...: returns once the command has made 60 accesses.
record_until_killed() {
	rm -f began
	typeprof-dump "$@" -- sh -c "echo mix 10 >$RUN; touch began; exec sleep 600" &
	recorder=$!
	wait_for 120 test -e began || bail "the recording begins"
}

kill_recorder() {
	kill -KILL "$recorder"
	wait "$recorder" 2>/dev/null
}

load_typeprof event=cpu-clock period=3000000 cpus=0
load_fixture watched
wait_for_analysis
before=$(all_settings)

record_until_killed --event $WATCH --cpus 0-1 --cgroup / --command-only --call-graph
is "status names the recorder" "$(status_of recorder)" "$recorder"
# By its path, so that the runner lets this test share the loaded module.
like "the module cannot be unloaded under a recording" "$(rmmod /typeprof.ko 2>&1)" \
	'temporarily unavailable|in use'
kill_recorder
echo mix 10 >$RUN
is "kill -9 stops the sampling" "$(get_param enable) $(status_of samples)" "0 60"
is "the counts stay readable, under their own event" \
	"$(typeprof-dump --json | jq -c '[.event, .samples]')" "[\"$WATCH\",60]"
is "the parameters are those that were written by hand" "$(all_settings)" "$before"
is "the next recording inherits nothing" \
	"$(typeprof-dump -d 0.1 --json 2>/dev/null |
	   jq -c '.recordings[0] | [.event, .period, .cpus, .cgroup, ."children-of", ."paths-lost"]')" \
	'["cpu-clock","3000000","0",null,null,null]'

record_until_killed --event $WATCH --call-graph
set_param objects 1
set_param cpus 1
kill_recorder
is "what is written by hand during a recording outlasts it" \
	"$(get_param event) $(get_param call_graph) $(get_param objects) $(get_param cpus)" \
	"cpu-clock 0 1 1"

load_typeprof event=$WATCH
echo mix 10 >$RUN
before=$(all_settings)
printf '#!/bin/sh\r\ntrue\r\n' >crlf
echo true >no-format
touch not-executable
chmod +x crlf no-format
while IFS='|' read -r cause arguments; do
	# shellcheck disable=SC2086 # They are several words.
	complains "refused: $arguments" "$cause" typeprof-dump --event cpu-clock $arguments
	is "and the counts go on" "$(status_of samples) $(get_param enable) $(all_settings)" \
		"60 1 $before"
done <<EOT
No such file|-- ./no-such-command
no such program|-- no-such-command
Permission denied|-- ./not-executable
CRLF|-- ./crlf
format|-- ./no-format
no such process|--pid 4194303 -d 1
no such CPU|--cpus 9999 -d 1
no such group|--cpus 0 --cgroup /no/such/group -d 1
at least|--period 1 -d 1
cannot write|--html /nowhere/x -d 1
EOT
typeprof-dump --json -- sh -c 'echo once >>runs' >/dev/null 2>&1
is "a command that was checked runs only once" "$(cat runs)" once

# disturb DESCRIPTION COMMAND SAMPLES CAUSE: the command comes between 60 and 6 accesses.
disturb() {
	typeprof-dump --event $WATCH --json --save disturbed.tp -- \
		sh -c "echo mix 10 >$RUN; sleep 1; $2; echo mix 1 >$RUN; sleep 0.1" >report.json 2>stderr
	like "$1 is reported" "$(jq .samples report.json) $(grep during stderr)" \
		"^$3 .*warning: $4.* during the recording; the counts cover"
	load_typeprof event=$WATCH
}

disturb "a change of event" "echo watch:watched_object/4 >$PARAMS/event" 3 \
	'somebody else set event to watch:watched_object/4'
disturb "a pause" "echo 0 >$PARAMS/enable; sleep 0.5; echo 1 >$PARAMS/enable" 66 \
	'sampling was stopped'
disturb "a reset" "echo 1 >$PARAMS/reset" 6 'somebody else reset'
ok "the report claims only the time after it" jq -e '.warnings[0] |
	capture("cover (?<part>[0-9.]+) s of its (?<whole>[0-9.]+)") |
	(.whole | tonumber) - (.part | tonumber) > 0.8' report.json
like "the saved profile keeps the warning" "$(typeprof-dump -i disturbed.tp 2>&1)" 'else reset'
complains "a reset that leaves nothing is the cause given" 'no samples: somebody else reset' \
	typeprof-dump -- sh -c "echo 1 >$PARAMS/reset"

mkdir full
mount -t tmpfs -o size=4k tmpfs full
trap 'umount full' EXIT
echo precious >full/old.tp

rescued_samples() {
	typeprof-dump --json -i "$(sed -n 's/.* is saved in \(.*\) instead.*/\1/p' stderr)" |
		jq .samples
}

TMPDIR=$PWD/full typeprof-dump --save full/old.tp -- sh -c "echo mix 10 >$RUN" >report 2>stderr
like "a full disk is an error" "$? $(cat stderr)" '^1 .*cannot write full/old.tp.*No space'
like "the report is printed" "$(cat report)" '^60 samples'
is "the recording is saved elsewhere" "$(rescued_samples) $(cat full/old.tp)" "60 precious"
typeprof-dump -- sh -c "echo mix 5 >$RUN" >full/report 2>stderr
is "so is one whose report found no room" "$? $(rescued_samples)" "1 30"

like "if no file can be written, the module keeps it" \
	"$(ulimit -f 1; typeprof-dump -c 1 --cpus 0-1 --save new.tp -- sh -c "echo mix 2 >$RUN" 2>&1)" \
	'the module keeps the recording'
echo mix 1 >$RUN
is "and it is whole" "$(status_of samples)" 12
