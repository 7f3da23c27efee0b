# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The README's commands give a profile while a workload keeps every CPU busy.
# This comes first, so that the other tests can share its analysis.

. /tests/lib-counts.sh

# Print the clock ticks that the worker has run for, and those since boot.
worker_times() {
	awk '{ printf "%d ", $14 + $15 }' "/proc/$(pidof typeprof)/stat"
	awk '{ printf "%d\n", $1 * 100 }' /proc/uptime
}

touch file
stat-loop file 3600 &
load_typeprof event=cpu-clock freq=100

# At normal priority it would get a ninth of that CPU.
taskset -p 2 "$(pidof typeprof)" >/dev/null
crowd=''
for _ in 1 2 3 4 5 6 7 8; do
	taskset 2 sh -c 'while :; do :; done' &
	crowd="$crowd $!"
done
sleep 1
before=$(worker_times)
sleep 3
share=$(echo "$before $(worker_times)" | awk '{ printf "%d", 100 * ($3 - $1) / ($4 - $2) }')
if analysis_is_complete; then
	skip "the analysis keeps its share of a crowded CPU" "it ended too soon to tell"
else
	ok "the analysis keeps its share of a crowded CPU: $share%" [ "$share" -ge 25 ]
	ok "and leaves the others some" [ "$share" -le 90 ]
fi
# shellcheck disable=SC2086
kill $crowd
taskset -p 3 "$(pidof typeprof)" >/dev/null

wait_for_analysis
set_param freq 997
ok "the workload is sampled" wait_for 120 has_samples 'dentry\.d_.*'
ok "and so is its task" wait_for 120 has_samples 'task_struct\..*' "" 10

like "stats names its members" "$(cat "$DEBUGFS/stats")" 'struct dentry::d_'
# Chance decides which members those few samples fell on, so ask the profile.
hottest=$(count_rows | sort -k3,3nr | sed -n 's/^ *task_struct\.\([a-z0-9_]*\).*/\1/p' | head -n 1)
like "--struct task_struct shows the samples of its hottest member" \
	"$(typeprof-dump --struct task_struct 2>&1 | grep '[0-9]%')" "[ |]${hottest:?}([ .[]|\$)"
is "the analysis is in no member's count" "$(grep -c '^site .* tp_[a-z_]*+0x' profile)" 0
