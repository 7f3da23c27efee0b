# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A long write to resolve ends when its writer is killed.

LINES=4000

# Kill one write of all the locations after $1 microseconds, and count its rows.
rows_after() {
	dd if=locations of="$DEBUGFS/resolve" bs=64k conv=notrunc 2>/dev/null &
	usleep "$1"
	kill -KILL $!
	wait
	wc -l <"$DEBUGFS/resolve"
}

load_typeprof enable=0
# The resolver keeps one function, so each of these lines costs an analysis.
yes "$(printf 'do_exit\nvfs_read')" | head -n $LINES >locations

delay=1000
until rows=$(rows_after $delay 2>/dev/null) && [ "$rows" -gt 0 ]; do
	delay=$((delay * 2))
done
ok "the write stops part of the way ($rows of $LINES)" [ "$rows" -lt $LINES ]
