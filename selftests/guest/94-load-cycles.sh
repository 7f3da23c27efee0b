# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Loading and unloading leaks nothing, wherever in its start-up the module is caught.
# needs: slow
# fixtures: twin_a
# timeout: 1800

. /tests/lib-safety.sh

CYCLES=200
# The allocators' own caches drift by a few hundred kilobytes.
ALLOWED_KB=800

unload_beside_a_sampled_module() {
	load_fixture twin_a
	echo 1 >/sys/module/twin_a/parameters/touch
	cat "$DEBUGFS/status" >/dev/null
	rmmod twin_a &
	unload_typeprof
	wait $!
}

cycle() {
	reload_typeprof
	case $(($1 % 4)) in
	0) unload_beside_a_sampled_module ;;
	1) sleep 0.$(($1 % 10)) ;;
	2) set_param event watch:jiffies/8 ;;
	3) cat "$DEBUGFS/stats" "$DEBUGFS/profile" >/dev/null ;;
	esac || bail "cycle $1 works"
	unload_typeprof
}

# One that goes all the way, and a few to warm the kernel's caches.
load_typeprof
wait_for_analysis
for i in $(seq 12); do
	cycle "$i"
done

before=$(kernel_memory)
for i in $(seq $CYCLES); do
	cycle "$i"
done
growth=$(($(kernel_memory) - before))
diag "kernel memory grew by $growth kB"

# KASAN's quarantine and kmemleak's records grow by themselves.
[ -e "$KMEMLEAK" ] || ok "$CYCLES cycles leave kernel memory as it was" [ $growth -lt $ALLOWED_KB ]
is "no thread is left" "$(grep -l typeprof /proc/[0-9]*/comm)" ""
kmemleak_finds_nothing
