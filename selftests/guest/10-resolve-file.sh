# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The "resolve" file, on live text.
# fixtures: chains chains_O0

TAB=$(printf '\t')

# Print the rows for the locations on stdin, with blanks for tabs.
resolve() {
	cat >"$DEBUGFS/resolve"
	tr "$TAB" ' ' <"$DEBUGFS/resolve"
}

# Print the rows for the first bytes of the function $1.
rows_of() {
	seq 0 "${2:-120}" | while read -r offset; do
		printf '%s+0x%x\n' "$1" "$offset"
	done | resolve
}

# Print "TYPE OFFSET MEMBER ACCESS" for each resolved access of the function $1.
accesses_of() {
	rows_of "$1" | awk '$2 != "-" { print $3, $4, $5, $6 }' | sort | tr '\n' ';'
}

reason_for() {
	printf '%s\n' "$1" | resolve | awk '{ print $(NF - 1) }'
}

load_typeprof enable=0
load_fixture chains
load_fixture chains_O0
wait_for_analysis

for module in chains chains_O0; do
	is "$module: foo->bar->fubar = tmp->blah" "$(accesses_of $module:chains_assign)" \
		"bar 20 fubar write;foo 16 bar read;tmp 12 blah read;"
	like "$module: its path" "$(rows_of $module:chains_assign)" \
		'struct bar 20 fubar write prototype foo->bar->fubar$'
	like "$module: a->b->c->d++" "$(accesses_of $module:chains_increment)" \
		'^a 8 b read;b 16 c read;c 24 d (modify|read;c 24 d write);$'
	is "$module: bar->array[i]" "$(accesses_of $module:chains_index)" "bar 0 array read;"
	like "$module: a global" "$(rows_of $module:chains_store)" ' var chains_global 16 .*write'
done

location=$(rows_of chains:chains_assign | awk '$5 == "fubar" { print $1 }')
row=$(echo "$location" | resolve)
is "blanks, CRLF and empty lines change nothing" \
	"$(printf '\n  %s \r\n\r\n' "$location" | resolve)" "$row"
is "nor does a missing newline" "$(printf %s "$location" | resolve)" "$row"
is "a location may come in pieces, and its row on the same descriptor" \
	"$({ printf chai >&3; echo "${location#chai}" >&3; tr "$TAB" ' ' <&3; } 3<>"$DEBUGFS/resolve")" \
	"$row"
is "an address gives what its symbol gives" \
	"$(address_of vfs_read | resolve | cut -d' ' -f2-)" "$(echo vfs_read | resolve | cut -d' ' -f2-)"

# Print the answer alone for the line $1.
answer_to() {
	printf '%s\n' "$1" >"$DEBUGFS/resolve"
	cut -f2- "$DEBUGFS/resolve"
}

answer=$(answer_to "$location")
place=${location#chains:}
while read -r line; do
	is "pasted: $line" "$(answer_to "$line")" "$answer"
done <<EOT
$place/0x30 [chains]
? $place/0x30 [chains 0123456789abcdef0123456789abcdef01234567]
[<0>] $place/0x30 [chains]
[   12.345678][  T123]  ? $place/0x30 [chains]
RIP: 0010:$place/0x30 [chains]
2026-01-02T03:04:05,678+00:00  [<ffffffff81000000>] $place/0x30 [chains]
g++ 123 [001] 12.5: 250000 cpu-clock:ppp: ffffffffc0001234 $place ([chains])
ffffffffc0001234 $place (/lib/modules/6.12.0/extra/chains.ko.xz)
$place$(printf '\302\240')[chains]
chains:chains_assign+0$((${place#*+}))
EOT
answer=$(answer_to vfs_read)
address=$(address_of vfs_read)
for line in "${address#0x}" "[<${address#0x}>]" "RIP: 0010:$address" "${address#0x} vfs_read" \
	"cat 7 1.5: 1 cycles: ${address#0x} vfs_read+0x0 ([kernel.kallsyms])"; do
	is "pasted: $(echo "$line" | sed 's/ffff[0-9a-f]*/ADDRESS/')" "$(answer_to "$line")" "$answer"
done
is "digits before a colon may be a module" "$(reason_for 8250:vfs_read)" unknown-symbol
is "a program's function is not the kernel's" \
	"$(reason_for "7f0012345678 vfs_read+0x0 (/usr/lib/libc.so.6)")" unknown-symbol
is "a heading is no location" "$(reason_for "Call Trace:")" bad-location

# The first two functions of one name that a stack trace would print with different sizes.
awk '$2 ~ /[tT]/ && NF == 3 { print $1, $3 }' /proc/kallsyms |
	awk '{ if (name) print name, start, $1; name = $2; start = $1 }' |
	awk '$1 !~ /__pfx|[.]/ && seen[$1]++ == 1 { print first[$1], $2, $3 } { first[$1] = $0 }' |
	while read -r name start end other_start other_end; do
		size=$((0x${end#ffffffff} - 0x${start#ffffffff}))
		[ "$size" != $((0x${other_end#ffffffff} - 0x${other_start#ffffffff})) ] || continue
		[ "$(grep -c " $name\$" /proc/kallsyms)" = 2 ] || continue
		printf '%s 0x%s 0x%x\n' "$name" "$start" "$size"
		break
	done >namesake
read -r name start size <namesake
is "two functions of one name are ambiguous" "$(reason_for "$name+0x0")" ambiguous-symbol
is "unless the size tells them apart" "$(answer_to "$name+0x0/$size")" "$(answer_to "$start")"

is "a name in two modules is ambiguous" "$(reason_for chains_assign+0x0)" ambiguous-symbol
for location in no_such_function+0x0 no_such_module:vfs_read+0x0 vfs_read+0x100000 jiffies \
	0x0 0x400000 0xffffffffff600000 0xffffffffff5fd000 0xdead000000000000; do
	is "$location is in no function" "$(reason_for "$location")" unknown-symbol
done
is "nor is the address of a variable" "$(reason_for "$(address_of init_task)")" unknown-symbol
for location in 0xzz vfs_read+ +0x4 "vfs_read +0x4" 0x10000000000000000; do
	is "$location is malformed" "$(reason_for "$location")" bad-location
done
is "so is an endless line" "$(reason_for "$(printf '%05000d' 0)")" bad-location

yes "0x$(printf %0500d 0)" | head -n 3000 >many
refused "unread answers are limited" cp many "$DEBUGFS/resolve"
is "those that fit are whole" "$(sort -u "$DEBUGFS/resolve" | wc -l)" 1

exec 3<"$DEBUGFS/stats"
refused "an open file keeps the module loaded" rmmod typeprof
ok "and stays readable" grep -q samples <&3
exec 3<&-

TRACING=/sys/kernel/tracing
[ -e $TRACING/kprobe_events ] || mount -t tracefs none $TRACING
rows_of vfs_read 200 >unprobed
# Of several probes, some stay breakpoints and some become jumps.
for location in $(awk '$2 != "-" && NR > 10 { print $1 }' unprobed | head -n 4); do
	echo "p $location" >>$TRACING/kprobe_events
done
echo 1 >$TRACING/events/kprobes/enable
wait_for 20 grep -q OPTIMIZED /sys/kernel/debug/kprobes/list
like "probes are in place" "$(cat /sys/kernel/debug/kprobes/list)" 'vfs_read\+0x'
rows_of vfs_write 8 >/dev/null
is "kprobes change no answer" "$(rows_of vfs_read 200 | diff unprobed -)" ""
echo 0 >$TRACING/events/kprobes/enable
: >$TRACING/kprobe_events
