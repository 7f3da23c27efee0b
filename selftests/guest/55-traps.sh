# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# fixtures: sharing
# programs: jq perf
# Traps find a writer that no sample can, within their budget, and count as nothing.

. /tests/lib-profile.sh
# shellcheck source=selftests/guest/lib-sharing.sh
. /tests/lib-sharing.sh

profile=/out/traps.profile

hidden_conflicts() {
	conflicts "$1" | grep sharing_hidden
}

# Reading the profile crowds out the fixture, so leave it some time.
is_found() {
	sleep 3
	save_profile traps && hidden_conflicts $profile
}

# With the fixture's second thread gone to CPU 0, something else has to share lines.
has_traps_on() {
	stat-loop / 3
	awk -v cpu="$1" '$1 == "trap" && $5 == cpu { found = 1 } END { exit !found }' "$DEBUGFS/profile"
}

has_lines() {
	grep -q '^line .* sharing_check+' "$DEBUGFS/profile"
}

load_typeprof event=cpu-clock period=1000000
wait_for_analysis
load_fixture sharing
wait_for 300 has_lines || bail "the fixture is sampled"
wait_for_analysis
is "there are none unless they are asked for" "$(grep -c '^trap ' "$DEBUGFS/profile")" 0

set_param traps 1
set_param reset 1
ok "a conflict with a hidden writer is found" wait_for 300 is_found
set_param enable 0
save_profile traps
is "it is the false one" "$(hidden_conflicts $profile)" \
	"false sharing_hidden.count sharing_hidden.flags"
like "the writer was trapped, and never sampled" \
	"$(typeprof-dump --input $profile --sharing --struct sharing_hidden | tr -s '\n ' ' ')" \
	'writer sharing_hidden.count: [0-9]+ traps? on CPU 0, node 0 in sharing_hide \(trapped\)'
grep -v '^trap \|^sha256 ' $profile >untrapped
no_conflict "without the traps it is not found" untrapped sharing_hidden
no_conflict "what is not contended stays so" $profile 'sharing_(read_only|percpu|reused|migrant)'
# Eight registers report two writes each in a turn of 20 ms.
ok "traps keep to their budget" \
	[ "$(grep -c '^trap ' $profile)" -le $(($(status_of duration-ms) * 16 / 20 + 16)) ]
counts_add_up

set_param enable 1
echo 0 >/sys/devices/system/cpu/cpu1/online
echo 1 >/sys/devices/system/cpu/cpu1/online
set_param reset 1
ok "a CPU that comes back sets traps again" wait_for 300 has_traps_on 1
ok "a watch can take over the debug registers" set_param event watch:jiffies/8
set_param traps 0
set_param event cpu-clock
like "traps are refused while perf holds a register" \
	"$(perf stat -a -e "mem:$(address_of uts_sem):w" -- sh -c "echo 1 >$PARAMS/traps" 2>&1 >/dev/null
	   dmesg | tail -n 1)" 'traps=1 needs all the debug registers'
typeprof-dump --event cpu-clock --traps --save recorded -- cat "$PARAMS/traps" >during 2>/dev/null
is "--traps sets them for one recording" "$(cat during) $(get_param traps)" "1 0"
