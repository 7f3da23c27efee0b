# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# No file or report gives away a kernel address, and unsafe addresses are refused.
# fixtures: twin_a watched

. /tests/lib-safety.sh

# The kernel's half of the address space in hex, and as a decimal, unsigned or not.
ADDRESS='(^|[^0-9a-f])ff[0-9a-f]{14}($|[^0-9a-f])|(^|[^0-9])(18[34][0-9]{17}|-[0-9]{10,})'

has_no_address() {
	local name="$1"

	shift
	if "$@" >output 2>&1 && [ -s output ]; then
		# Base64 may happen to look like anything.
		unlike "$name has no address" "$(grep -v '^btf ' output)" "$ADDRESS"
	else
		fail "$name can be read" "$(tail output)"
	fi
}

html() {
	typeprof-dump --html page.html >/dev/null && cat page.html
}

saved() {
	typeprof-dump --save saved.profile >/dev/null && cat saved.profile
}

check_files() {
	local file

	for file in stats status profile; do
		has_no_address "$1: $file" cat "$DEBUGFS/$file"
	done
	has_no_address "$1: a saved profile" saved
}

address=$(address_of jiffies)
like "the pattern knows an address" "$address" "$ADDRESS"
like "the pattern knows one in decimal" "$(printf %u "$address")" "$ADDRESS"

load_typeprof event=cpu-clock
wait_for_analysis
load_fixture twin_a
echo 1 >/sys/module/twin_a/parameters/touch
stat-loop / 1
rmmod twin_a
set_param enable 0
check_files timer
for view in --sites --unresolved --sharing --per-cpu --prometheus; do
	has_no_address "$view" typeprof-dump $view
done
has_no_address "--json" typeprof-dump --json --sites --sharing
has_no_address "--html" html
has_no_address "an answer from resolve" ask_resolve vfs_read+0x0

# Not even the address that the user typed may end up in a profile.
load_typeprof "event=watch:$address/8"
wait_for 60 took_samples || fail "the watch fires"
set_param enable 0
has_no_address "watch: profile" cat "$DEBUGFS/profile"
has_no_address "watch: a saved profile" saved

# Print the id of a line that two CPUs have touched.
line_id() {
	local mask

	set_param reset 1
	for mask in 1 2; do
		taskset $mask sh -c 'echo span 1 >/sys/module/watched/parameters/run'
	done
	awk '$1 == "line" { print $2; exit }' "$DEBUGFS/profile"
}

load_fixture watched
load_typeprof event=watch:watched_object/32
line_id >/dev/null
wait_for_analysis
for _ in $(seq 24); do
	line_id
done >ids
is "each recording has another id for one line" "$(sort -u ids | wc -l)" 24
is "no id lies in the kernel's half of the address space" \
	"$(awk '$1 > 9223372036854775808' ids)" ""

# Null, user space, non-canonical, the guard hole and the CPU entry area.
for address in 0x0 0x400000 0x8000000000000000 0xffff800000000000 0xfffffe0000001000; do
	refused "watch:$address is refused" set_param event "watch:$address/8"
	is "resolve has no answer for $address" "$(ask_resolve $address | cut -f2)" -
done
is "resolve does not take data for code" "$(ask_resolve "$(address_of init_task)" | cut -f2)" -
