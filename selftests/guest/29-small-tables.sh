# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A fresh module with tiny tables, while it is still analysing.

. /tests/lib-counts.sh
. /tests/lib-profile.sh

# The analysis takes a second even on hardware, so no process starts before the first look.
unload_typeprof
insmod /typeprof.ko max_sites=16 event=cpu-clock period=1000000 || bail "typeprof loads"
while read -r key value; do
	[ "$key" != analysis: ] || analysis=$value
done <"$DEBUGFS/status"
like "insmod does not wait for the analysis" "$analysis" '^[0-9]+% of vmlinux$'

# The worker has samples for as long as it is asked something.
ask_worker() {
	printf '%s\n' do_exit vfs_read do_exit vfs_read >"$DEBUGFS/resolve"
	has_samples profiler
}
ok "its samples have a reason of their own" wait_for 120 ask_worker

every_overflow_is_counted
ok "a full table is a reason" has_samples table-full
is "the table is as small as was asked" "$(status_of sites)" 16
unload_typeprof
