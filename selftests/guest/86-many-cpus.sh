# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# However many CPUs fight over a line, the profile stays one that can be read.
# boot: --cpus 20
# needs: slow
# fixtures: watched
# timeout: 1200

. /tests/lib-profile.sh

CPUS=20
# Of seven accesses: more than a CPU's ring holds.
ROUNDS=2400
MAX_LINE_RECORDS=262144

load_fixture watched
load_typeprof event=watch:watched_object/32
# Only code that has been analysed gives addresses.
echo mix 1 >/sys/module/watched/parameters/run
wait_for_analysis
set_param reset 1
for cpu in $(seq 0 $((CPUS - 1))); do
	taskset -c "$cpu" sh -c "echo mix $ROUNDS >/sys/module/watched/parameters/run"
done
set_param enable 0
is "every access is counted" "$(status_of samples)" $((CPUS * ROUNDS * 7))
ok "the profile is saved" typeprof-dump --save profile
is "each CPU has an equal share of the line records" \
	"$(awk '$1 == "line" { n[$5]++ } END { for (cpu in n) print n[cpu] }' profile | uniq -c | xargs)" \
	"$CPUS $((MAX_LINE_RECORDS / CPUS))"
