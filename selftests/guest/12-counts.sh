# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Every sample is counted once, whatever the size of the tables.

. /tests/lib-counts.sh
. /tests/lib-profile.sh

work_until() {
	stat-loop file 1
	has_samples "$@"
}

touch file
load_typeprof event=cpu-clock period=1000000
wait_for_analysis
ok "members are sampled" wait_for 120 work_until '[a-z_]+\..+' "" 50
set_param enable 0
counts_add_up

take_profile
cat "$DEBUGFS/stats" >stats
total=$(status_of samples)
is "the rows of stats add up too" "$(awk '!/^#/ { sum += $2 } END { print sum }' stats)" "$total"
is "and so does its heading" "$(awk '$3 == "samples:" { print $4 + $7 + $10 }' stats)" "$total"
is "members come hottest first" \
	"$(awk '/::| var / { if (seen && $1 + 0 > last) print; last = $1 + 0; seen = 1 }' stats)" ""
is "each sample weighs its period" "$(status_of weight)" $((total * 1000000))
is "a member's sites add up to its counts" \
	"$(awk '$1 == "member" { member[$2] }
		$1 == "count" { sum[$2] += $4 }
		$1 == "site" { sum[$2] -= $9 }
		END { for (id in member) if (sum[id]) print id }' profile)" ""
is "a member's samples are reads or writes" \
	"$(awk '$1 == "member" { member[$2] } $1 == "count" && $2 in member && $4 != $6 + $7' profile)" ""

set_param reset 1
is "a reset leaves nothing" "$(status_of samples) $(status_of sites)" "0 0"
like "but the kernel's build ID" "$(cat "$DEBUGFS/profile")" '^unit [0-9]+ vmlinux [0-9a-f]{40} loaded$'
is "no row stays in stats" "$(grep -vc '^#' "$DEBUGFS/stats")" 0

every_overflow_is_counted
