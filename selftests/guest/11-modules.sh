# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Modules come and go under the profiler.
# fixtures: chains chains_O0 owners watched

. /tests/lib-owners.sh

walk_chains() {
	echo "$2" >"/sys/module/$1/parameters/run"
}

load_typeprof
wait_for_analysis

load_fixture chains
# The file is closed after its process has given up its root directory.
sh -c "exec 3>$DEBUGFS/resolve; printf chains:chains_assign >&3"
like "a process may exit with a question pending about a new module" \
	"$(cat "$DEBUGFS/resolve")" '^chains:chains_assign.-.0.-.none.no-access'
rmmod chains

load_fixture chains
set_param event watch:chains:chains_bar/32
walk_chains chains 7
# Nothing has read the counts yet.
rmmod chains
like "an unloaded module's counts keep their names" "$(cat "$DEBUGFS/stats")" \
	' 7 +0 +7  struct bar::fubar \[chains, unloaded\]$'
take_profile
like "the profile has the module's build ID" "$(cat profile)" \
	'^unit [0-9]+ chains [0-9a-f]{40} unloaded$'
is "and its sites" "$(site_samples '^bar.fubar chains_assign\+')" 7
like "its functions are unknown from then on" \
	"$(echo chains:chains_assign >"$DEBUGFS/resolve"; cat "$DEBUGFS/resolve")" unknown-symbol

# A timer goes on counting while each module in turn takes the freed addresses.
set_param event cpu-clock
set_param period 1000000
sample_chains() {
	walk_chains "$1" 300000
	take_profile
	awk -v name="$1" '$1 == "unit" && $3 == name && $5 == "loaded"' profile | grep -q .
}
for module in chains chains_O0 chains; do
	load_fixture $module
	ok "$module is sampled" wait_for 120 sample_chains $module
	rmmod $module
done
take_profile
awk '$1 == "unit" && $5 == "unloaded" { gone[$2] = $3 }
     $1 == "site" && $3 in gone { print gone[$3], $4, $9 }' profile | sort >frozen

load_fixture owners
play counts heap 3000000
set_param enable 0
take_profile
is "each load is a unit of its own" "$(grep -c '^unit .* unloaded$' profile)" 3
is "frozen counts do not change" \
	"$(awk '$1 == "unit" && $5 == "unloaded" { gone[$2] = $3 }
		$1 == "site" && $3 in gone { print gone[$3], $4, $9 }' profile | sort)" \
	"$(cat frozen)"
ok "the newcomer has its own" [ "$(site_samples ' (incr|owners_counts)\+')" -gt 0 ]

load_fixture watched
load_typeprof event=watch:watched_setting/4
cat /sys/module/watched/parameters/watched_setting >/dev/null
wait_for_analysis
bytes=$(status_of memory-bytes)
like "a module's variable is named though its code never ran" "$(cat "$DEBUGFS/stats")" \
	'var watched_setting \[watched\]'
is "status had already taken that module into the analysis" "$(status_of memory-bytes)" "$bytes"
