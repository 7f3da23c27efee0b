# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# typeprof-dump --check on a PMU whose "exact" samples are a timer's.
# fixtures: mock_pmu
# needs: slow

load_typeprof event=cpu-clock enable=0
wait_for_analysis
load_fixture mock_pmu ticks=1

report=$(typeprof-dump --check 2>&1)
is "it fails" $? 1
diag "$report"
like "it names the PMU" "$report" '^PMU +cpu, icelake, max_precise 3$'
like "a timer is a fair measure of time" "$report" '^cycles +pebs .* right$'
for event in l1d-miss llc-miss mem-loads mem-stores load-store; do
	like "but not of $event" "$report" "^$event +pebs .* WRONG\$"
done
like "it says why" "$report" "samples name an instruction that cannot cause"
like "it says what sharing is" "$report" "sharing is load-store"
