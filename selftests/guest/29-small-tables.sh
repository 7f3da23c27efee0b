# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A fresh module with tiny tables, while it is still analysing.

. /tests/lib-counts.sh
. /tests/lib-profile.sh

work_until_full() {
	stat-loop file 1
	has_samples table-full
}

touch file
reload_typeprof max_sites=16 event=cpu-clock period=1000000
like "insmod does not wait for the analysis" "$(status_of analysis)" '^[0-9]+% of vmlinux$'
ok "its samples have a reason of their own" wait_for 120 has_samples profiler
ok "a full table is a reason" wait_for 120 work_until_full
set_param enable 0
is "the table is as small as was asked" "$(status_of sites)" 16
all_samples_are_accounted_for
unload_typeprof
