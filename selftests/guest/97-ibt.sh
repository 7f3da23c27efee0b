# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# With IBT enforced, the README's commands, a watch and rmmod work: "make test-ibt".
# boot: --bochs model=tigerlake --memory 512 --append noxsave --append no5lvl
# needs: slow own-boot
# fixtures: pointer_call watched
# timeout: 1800

. /tests/lib-counts.sh

like "IBT is on" "$(cat /proc/cpuinfo)" '^flags.* ibt( |$)' || exit 0

reload_typeprof freq=2000
wait_for_analysis
touch file
stat-loop file 1
like "stats names members" "$(cat "$DEBUGFS/stats")" 'struct dentry::d_'
like "--struct task_struct prints its layout" "$(typeprof-dump --struct task_struct 2>&1)" \
	'[Cc]ache ?line'

load_fixture watched
set_param event watch:watched_object/4
echo mix 10 >/sys/module/watched/parameters/run
is "a watch counts every access" "$(all_accesses)" "watched.read 30 0;"
rmmod watched
ok "the module unloads" rmmod typeprof
is "none of that upset the kernel" "$(dmesg | grep -E 'ENDBR|CFI|BUG|WARNING')" ""

echo 0 >/proc/sys/kernel/panic_on_oops
refused "a module that calls through a pointer does not load" \
	insmod /fixtures/pointer_call.ko call=1
like "because that call faults" "$(dmesg -c)" 'Missing ENDBR|CFI failure'
