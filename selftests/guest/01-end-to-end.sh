# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The README's first commands, under two threads that stat() one file.
# programs: jq

. /tests/lib-profile.sh

load_typeprof event=cpu-clock period=5000000
wait_for_analysis
touch file

set_param reset 1
singlestep on
stat-loop file 12
set_param enable 0
singlestep off

stats=$(cat "$DEBUGFS/stats")
like "stats names members of dentry" "$stats" 'dentry(::|\.)d_'
like "stats names members of inode" "$stats" 'inode(::|\.)i_'

typeprof-dump --json >report.json
hottest=$(jq -r '.types | sort_by(-.samples) | .[:10][].name' report.json)
diag "$(status_of samples) samples; hottest: $(echo "$hottest" | tr '\n' ,)"
like "dentry is among the ten hottest types" "$hottest" '^struct dentry$'
like "inode is among the ten hottest types" "$hottest" '^struct inode$'
like "the default report shows dentry" "$(typeprof-dump)" 'dentry'

layout=$(typeprof-dump --struct task_struct)
like "--struct task_struct prints its layout" "$layout" 'struct task_struct'
like "the layout marks cache lines" "$layout" '[Cc]ache ?line'
is "'struct task_struct' is the same request" \
	"$(typeprof-dump --struct 'struct task_struct')" "$layout"

counts_add_up
