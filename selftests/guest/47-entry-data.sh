# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Entry code lives on per-CPU variables. Whichever of them can be watched, the kernel
# survives a system call, a page fault and a debug exception from user mode.
# With lockdep's accesses all trapping, an emulated tick would outlast its period.
# kernels: 6.12 6.1 newest 7.2 clang
# needs: slow
# timeout: 1800

# Of a longer variable, the part in which a struct has its scalars.
MAX_BYTES=128

# Print "SYMBOL SIZE" for each per-CPU variable of vmlinux. They lie within the low
# seven digits of an address, which is what awk's numbers can hold.
percpu_variables() {
	awk -v first="$(address_of __per_cpu_start)" -v end="$(address_of __per_cpu_end)" '
		NF == 3 && "0x" $1 >= first "" && "0x" $1 <= end "" {
			start = ("0x" substr($1, 10)) + 0
			if (name && start > last)
				print name, start - last
			name = $3
			last = start
		}' /proc/kallsyms
}

# try SYMBOL OFFSET LENGTH: fails if the watch is refused.
try() {
	set_param event "watch:$1+$2/$3" 2>/dev/null || return
	watched=$((watched + 1))
	debug-trap || echo "$1+$2" >>broken
}

load_typeprof event=cpu-clock
watched=0
: >broken
percpu_variables >variables
while read -r name size; do
	offset=0
	while [ $offset -lt "$size" ] && [ $offset -lt $MAX_BYTES ]; do
		length=$((size - offset < 32 ? size - offset : 32))
		# A refusal may be about one word only.
		try "$name" $offset $length ||
			for word in $(seq $offset 4 $((offset + length - 1))); do
				try "$name" "$word" 4
			done
		offset=$((offset + length))
	done
done <variables
set_param event cpu-clock

ok "$watched ranges were watched" [ $watched -gt 100 ]
is "a user's debug exception works under each" "$(cat broken)" ""
