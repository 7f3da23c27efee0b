# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# With each allocation site failing in turn, the module either loads and works, or
# unwinds and says why.
# needs: slow
# fixtures: fail_alloc twin_a
# programs: kmod
# timeout: 3600

. /tests/lib-safety.sh

ARMED=/sys/module/fail_alloc/parameters/armed
NULL_FROM='_*(k|kv|v)(m|z|c|re)alloc.*|kstrn?dup|kmemdup.*|kasprintf|krealloc.*'
NULL_FROM="$NULL_FROM|_*alloc_(percpu.*|workqueue|pages.*)|pcpu_alloc.*|bitmap_z?alloc"
ERROR_FROM='v?memdup_user.*|kthread_create.*|perf_event_create_kernel_counter|filp_open'
ERROR_FROM="$ERROR_FROM|debugfs_create_(dir|file.*)|(seq|single)_open.*"

# Print, with commas, the functions that the module imports and that match $1.
imports() {
	grep -Ex "$1" imported | xargs | tr ' ' ,
}

has_fired() {
	[ "$(cat $ARMED)" = N ]
}

has_settled() {
	has_fired || analysis_is_complete 2>/dev/null
}

read_files() {
	cat "$DEBUGFS/status" "$DEBUGFS/stats" "$DEBUGFS/profile" && ask_resolve vfs_read+0x10
}

use_module() {
	insmod /fixtures/twin_a.ko && echo 1 >/sys/module/twin_a/parameters/touch && read_files
	rmmod twin_a
	read_files
	set_param event watch:init_task/256
	set_param event cpu-clock
	set_param traps 1
	set_param traps 0
	set_param cgroup /
	set_param cgroup ''
	set_param pid $$
	set_param pid 0
	set_param reset 1
}

# With no failure pending, everything works again.
works() {
	use_module >/dev/null && set_param enable 1 && stat-loop / 1 && set_param enable 0 &&
		took_samples && [ "$(placed_samples)" = "$(status_of samples)" ] &&
		read_files >/dev/null && set_param enable 1
}

failed_site() {
	dmesg | sed -n 's/ \[typeprof\]//g; s/.*fail_alloc: failed //p' | tail -n 1
}

says_why() {
	dmesg | tac | sed '/fail_alloc: failed/q' | grep 'typeprof: '
}

# Fail sites for as long as one instance of the module reaches new ones.
one_life() {
	unload_typeprof
	echo 1 >$ARMED
	if ! insmod_once /typeprof.ko 2>/dev/null; then
		has_fired || bail "typeprof loads when nothing fails"
		sites=$((sites + 1))
		ok "$(failed_site): unwinds and says why" says_why
		return
	fi
	while :; do
		has_fired || use_module >/dev/null 2>&1
		wait_for 3600 has_settled || bail "analysis completes"
		has_fired || use_module >/dev/null 2>&1
		has_fired || break
		sites=$((sites + 1))
		ok "$(failed_site): goes on working" works
		echo 1 >$ARMED
	done
}

strings /typeprof.ko >words
awk 'NR == FNR { named[$0]; next } $2 == "T" && $3 in named { print $3 }' words /proc/kallsyms |
	grep -v size_roundup | sort -u >imported
diag "failing $(imports "$NULL_FROM|$ERROR_FROM")"
unload_typeprof
load_fixture fail_alloc "null_from=$(imports "$NULL_FROM")" "error_from=$(imports "$ERROR_FROM")"
sites=0 before_life=-1
while [ $sites -gt $before_life ]; do
	before_life=$sites
	one_life
done
ok "$sites sites were made to fail" [ $sites -ge 10 ]
kmemleak_finds_nothing
