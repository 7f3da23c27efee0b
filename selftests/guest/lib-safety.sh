# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash disable=SC2034
# Checks on the module as a whole: leaks and lockdown.

. /tests/lib-profile.sh

KMEMLEAK=/sys/kernel/debug/kmemleak
LOCKDOWN=/sys/kernel/security/lockdown

took_samples() {
	[ "$(status_of samples)" -gt 0 ]
}

# Print what the resolve file says about the location $1.
ask_resolve() {
	{ echo "$1" >&3 && cat <&3; } 3<>"$DEBUGFS/resolve"
}

# Busybox's insmod tries a second time, which hides a failure. Needs "programs: kmod".
insmod_once() {
	ln -sf "$(command -v kmod)" insmod
	./insmod "$@"
}

# Print the kilobytes of slab, vmalloc and per-CPU memory that cannot be reclaimed.
kernel_memory() {
	local cache

	sleep 2
	echo 3 >/proc/sys/vm/drop_caches
	for cache in /sys/kernel/slab/kmalloc-*; do
		echo 1 >"$cache/shrink"
	done
	awk '/^(SUnreclaim|VmallocUsed|Percpu):/ { sum += $2 } END { print sum }' /proc/meminfo
}

# Unload typeprof, and ask kmemleak about everything since boot.
kmemleak_finds_nothing() {
	unload_typeprof
	if [ ! -e $KMEMLEAK ]; then
		diag "this kernel has no kmemleak"
		return
	fi
	# It reports an object that is five seconds old and unchanged between two scans.
	sleep 6
	if echo scan >$KMEMLEAK && echo scan >$KMEMLEAK; then
		is "kmemleak finds nothing" "$(head -n 80 $KMEMLEAK)" ""
	else
		fail "kmemleak scans"
	fi
}

# With the module loaded on a kernel in integrity lockdown.
works_under_integrity_lockdown() {
	local file

	ok "the event can be changed" set_param event cpu-clock
	ok "the counts can be reset" set_param reset 1
	ok "sampling can be enabled" set_param enable 1
	ok "samples are taken" wait_for 60 took_samples
	for file in stats status profile; do
		ok "$file can be read" grep -q . "$DEBUGFS/$file"
	done
	ok "typeprof-dump reports" typeprof-dump
	typeprof-dump --cpus 0 --duration 600 2>/dev/null &
	ok "a recording begins" wait_for 60 grep -qx 0 "$PARAMS/cpus"
	kill -KILL $!
	wait $! 2>/dev/null
	is "its death leaves nothing behind" "$(get_param enable) [$(get_param cpus)]" "0 []"
	set_param enable 1
	refused "resolve is refused" ask_resolve vfs_read+0x0
	refused "watch: is refused" set_param event watch:jiffies/8
	is "the event stays" "$(get_param event)" cpu-clock
}
