# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The README's commands give a profile while a workload keeps every CPU busy.
# This comes first, so that the other tests can share its analysis.

. /tests/lib-counts.sh

# The analysis thread's nice value, which is the 19th field of its stat.
has_raised_itself() {
	[ "$(cut -d' ' -f19 "/proc/$(pidof typeprof)/stat")" -lt 0 ]
}

touch file
stat-loop file 3600 &
stat-loop file 3600 &
crowd=$!
load_typeprof event=cpu-clock freq=100
ok "in a crowd, the analysis raises its priority" wait_for 60 has_raised_itself
kill $crowd
wait_for_analysis
set_param freq 997
ok "the workload is sampled" wait_for 120 has_samples 'task_struct\..*' "" 10

like "stats names its members" "$(cat "$DEBUGFS/stats")" 'struct dentry::d_'
like "--struct task_struct shows samples" \
	"$(typeprof-dump --struct task_struct 2>&1)" '[0-9]%.* (fs|cred|flags|files|stack_canary)'
is "the analysis is in no member's count" "$(grep -c '^site .* tp_[a-z_]*+0x' profile)" 0
