# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A module whose BTF is missing or unfit costs only its own samples.
# fixtures: twin_a twin_b

. /tests/lib-safety.sh

BTF=/sys/kernel/btf

is_sampled() {
	echo 1 >"/sys/module/$1/parameters/touch" && grep -q "^site .* $1_touch+" "$DEBUGFS/profile"
}

# check_with DESCRIPTION: twin_a's BTF is whatever is in $BTF now.
check_with() {
	load_typeprof event=cpu-clock
	load_fixture twin_a
	load_fixture twin_b
	ok "$1: its samples are counted" wait_for 300 is_sampled twin_a
	ok "$1: so are another module's" wait_for 300 is_sampled twin_b
	set_param enable 0
	cat "$DEBUGFS/stats" >stats
	unlike "$1: they get no member" "$(cat stats)" 'twin_a.*counter'
	like "$1: the other's get theirs" "$(cat stats)" 'twin_b.*counter'
	counts_add_up
	rmmod twin_a twin_b
}

load_fixture twin_a
load_fixture twin_b
cp $BTF/twin_a $BTF/twin_b .
rmmod twin_a twin_b
mount -t tmpfs tmpfs $BTF
trap 'umount $BTF' EXIT
cp twin_b $BTF

check_with "no BTF"
head -c $(($(wc -c <twin_a) / 2)) twin_a >$BTF/twin_a
check_with "half its BTF"
# The header's 24 bytes stay, and all that follows is shifted.
{ head -c 24 twin_a; tail -c +29 twin_a; printf '\0\0\0\0'; } >$BTF/twin_a
check_with "garbled BTF"
