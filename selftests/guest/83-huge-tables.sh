# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Tables that do not fit in memory are refused before any is allocated.

MOST=4194304

table_bytes() {
	reload_typeprof enable=0 "max_sites=$1"
	status_of memory-bytes
}

unload_typeprof
[ "$(awk '/^MemAvailable/ { print $2 }' /proc/meminfo)" -lt 1500000 ] ||
	skip_all "the largest tables fit in this guest"

refused "max_sites=$MOST is refused" insmod /typeprof.ko max_sites=$MOST
like "the log says why" "$(dmesg)" "typeprof: max_sites=$MOST: .* MB available; at most [0-9]+ "
is "nobody was killed for it" "$(grep oom_kill /proc/vmstat)" "oom_kill 0"

megabytes=$(dmesg | sed -n 's/.*tables would take \([0-9]*\) MB.*/\1/p' | tail -n 1)
estimate=$((megabytes * 1048576 / MOST))
# Just above a power of two, the hash tables take the most for each site.
actual=$((($(table_bytes 524289) - $(table_bytes 16)) / 524273))
error=$((estimate - actual))
diag "bytes for each site: $estimate by the refusal, $actual by status"
ok "its estimate is within a tenth of what tables take" [ "${error#-}" -le $((actual / 10)) ]
unload_typeprof
