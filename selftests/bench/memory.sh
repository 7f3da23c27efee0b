# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The module's memory, and whether CPUs write the same cache lines as they count.
# boot: --cpus 4 --append nokaslr
# needs: test-build
# fixtures: watched
# files: build/bench/accesses
# timeout: 3600

. /tests/lib-bench.sh

# What the kernel has allocated, in kB, by its own account.
kernel_memory() {
	echo 2 >/proc/sys/vm/drop_caches
	awk '/^(SUnreclaim|VmallocUsed|KernelStack):/ { sum += $2 } END { print sum }' /proc/meminfo
}

has_sampled() {
	syscall-mix 2000 >/dev/null
	[ "$(status_of samples)" -ge "$1" ]
}

# measure SAMPLES
measure() {
	wait_for 3000 has_sampled "$1" || bail "$1 samples arrive"
	cat "$DEBUGFS/stats" >/dev/null
	megabytes=$(calculate "($(kernel_memory) - $without) / 1024" 1)
	own=$(status_of memory-bytes)
	diag "after $(status_of samples) samples: $megabytes MB; status says $own"
}

# The module's own data, and its large allocations.
module_ranges() {
	local data bss

	# At 0, vmallocinfo shows hashed addresses even to root.
	echo 1 >/proc/sys/kernel/kptr_restrict
	data=$(cat /sys/module/typeprof/sections/.data)
	bss=$(cat /sys/module/typeprof/sections/.bss)
	awk -v data="$data" -v bss="$bss" '
		function holds(address) { return range[1] "" <= address "" && address "" < range[2] "" }
		{ split($1, range, "-") }
		/\[typeprof\]/ || holds(data) || holds(bss) { print $1 }' /proc/vmallocinfo
}

# Turn the addresses on stdin into those of cache lines.  The work that polls for
# lockdown runs on any CPU, samples or not, so its bytes are left out.
lines_of_words() {
	{
		cat
		awk '$4 == "[typeprof]" { print $1, $3 }' /proc/kallsyms
	} | sort -k1,1 -k2,2r | awk '
		NF == 2 { symbol = $2 }
		NF == 1 && symbol != "lockdown_poll" {
			digit = index("0123456789abcdef", substr($1, 15, 1)) - 1
			print substr($1, 1, 14) substr("048c", int(digit / 4) + 1, 1) 0
		}' | uniq
}

# Count on CPU $1 by watchpoints and by NMIs, and print the lines that this changes.
lines_written_by() {
	local count="echo mix 500 >/sys/module/watched/parameters/run
		. /tests/lib.sh; . /tests/lib-bench.sh; sample_accesses 2000" buckets

	taskset -c "$1" sh -c "$count"
	cat "$DEBUGFS/stats" >/dev/null
	taskset -c "$1" sh -c "$count"
	# An NMI that lands somewhere new adds a bucket, and all CPUs take those from one pool.
	for _ in 1 2 3 4 5; do
		buckets=$(status_of tallies)
		module_ranges | taskset -c "$1" written-words "$count" | lines_of_words >lines
		[ "$(status_of tallies)" != "$buckets" ] || break
	done
	cat lines
}

unload_typeprof
without=$(kernel_memory)
load_typeprof
wait_for_analysis
set_param reset 1

measure 20000
first=$megabytes
at_most "megabytes on $(nproc) CPUs" "$megabytes" $((32 + 2 * $(nproc)))
measure 200000
at_most "megabytes gained over ten times the samples" "$(calculate "$megabytes - $first" 1)" 0.3

load_fixture watched
set_param event watch:watched_object/32
wait_for_analysis
lines_written_by 1 >first
lines_written_by 2 >second
diag "cache lines written: $(wc -l <first) by one CPU, $(wc -l <second) by another"
ok "counting wrote some" [ -s first ]
is "no line is written by both" "$(sort first second | uniq -d)" ""
