# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# However long the analysis takes, status and the parameters answer, and readers can be
# killed. Here it takes for ever, because a module's BTF is a FIFO with no writer.
# fixtures: watched

. /tests/lib-counts.sh

BTF=/sys/kernel/btf

is_waiting() {
	grep -qs '^State:.D' "/proc/$1/status"
}

has_gone() {
	! grep -qs '^State:.[^Z]' "/proc/$1/status"
}

# can_be_killed DESCRIPTION COMMAND
can_be_killed() {
	sh -c "$2" >/dev/null &
	ok "$1 waits" wait_for 60 is_waiting $!
	kill -KILL $!
	ok "$1 can be killed" wait_for 20 has_gone $!
}

release() {
	true <>$BTF/watched
	umount -l $BTF
}

load_typeprof event=cpu-clock
wait_for_analysis
load_fixture watched
mount -t tmpfs tmpfs $BTF
mkfifo $BTF/watched
trap release EXIT

set_param event watch:watched_object/4
echo mix 10 >/sys/module/watched/parameters/run
status=$(timeout -s KILL 20 cat "$DEBUGFS/status")
like "status has the samples" "$status" '^samples: 30$'
like "and says that their module awaits analysis" "$status" '^analysis: 0% of watched$'

can_be_killed "a read of stats" "exec cat $DEBUGFS/stats"
can_be_killed "a write to resolve" "echo vfs_read >$DEBUGFS/resolve"

cat "$DEBUGFS/profile" >profile &
reader=$!
wait_for 60 is_waiting $reader
sh -c "echo watch:watched:watched_object.read >$PARAMS/event" &
watcher=$!
ok "a watch on a member waits" wait_for 60 is_waiting $watcher
for setting in reset=1 event=watch:watched_object/8 freq=100 enable=0 enable=1; do
	ok "$setting does not wait" \
		timeout -s KILL 20 sh -c "echo ${setting#*=} >$PARAMS/${setting%%=*}"
done
kill -KILL $watcher
ok "and can be killed" wait_for 20 has_gone $watcher
echo mix 1 >/sys/module/watched/parameters/run

trap - EXIT
release
wait $reader
is "a reader that waited gets the recording of that moment" \
	"$(grep '^status event' profile) $(sum_of samples '.*')" "status event watch:watched_object/8 6"
