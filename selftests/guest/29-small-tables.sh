# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A fresh module with tiny tables, while it is still analysing.

. /tests/lib-counts.sh
. /tests/lib-profile.sh

# The analysis takes a second even on hardware, so no process starts before the first look.
unload_typeprof
insmod /typeprof.ko max_sites=016 event=cpu-clock period=1000000 || bail "typeprof loads"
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

# Print the gauge and the number of resets that one run from a timer makes.
scrape() {
	local resets

	resets=$(status_of resets)
	typeprof-dump --prometheus --reset-when-full 2>stderr >metrics
	echo "$? $(sed -n 's/^typeprof_tables_full //p' metrics) $(($(status_of resets) - resets))"
}

is "full tables that were stopped are not reset" "$(scrape)" "0 1 0"
like "the report says what to do" "$(cat stderr)" 'found the tables full; reset'
set_param pid 0
set_param enable 1
wait_for 60 has_samples table-full
resets=$(status_of resets)
typeprof-dump --prometheus --reset-when-full >/dev/full 2>&1
is "nor are they if the metrics were lost" "$? $(status_of resets)" "1 $resets"
is "full tables are exported, and then reset" "$(scrape) $(get_param enable)" "0 1 1 1"
like "those metrics have the old counts" "$(cat metrics)" 'reason="table-full"} [1-9]'

# Suspended, so that it does not reset by itself when the analysis ends.
typeprof-dump --freq 1000 --duration 600 2>/dev/null &
wait_for 60 grep -qx 1000 "$PARAMS/freq"
kill -STOP $!
set_param enable 1
wait_for 60 has_samples table-full
is "a recording is never reset" "$(scrape)" "0 1 0"
kill -KILL $!
wait

set_param event watch:linux_banner/1
set_param enable 1
is "tables with room are left alone" "$(scrape)" "0 0 0"
unload_typeprof
