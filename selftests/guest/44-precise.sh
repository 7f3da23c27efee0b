# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The real handler, in real NMIs, with samples shaped like those of PEBS and IBS.
# needs: test-build
# fixtures: watched

. /tests/lib-counts.sh
. /tests/lib-profile.sh

# Values of union perf_mem_data_src.
LOAD=0x2 STORE=0x4
L1=$((0xa << 5)) L3=$((0x42 << 5)) RAM=$((0x82 << 5))
HITM=$((0x10 << 19)) REMOTE=$((1 << 37))

inject() {
	set_param inject "$*" || fail "injects $*"
}

start() {
	set_param reset 1
}

load_fixture watched
load_typeprof event=cpu-clock enable=0
# A module is analysed once it has been sampled.
inject pebs ip=watched_load
wait_for_analysis

for source in pebs ibs; do
	sample="$source ip=watched_load address=watched_object period=1000"
	start
	inject "$sample source=$((LOAD | L1)) latency=5 count=4"
	inject "$sample source=$((LOAD | L3 | HITM)) latency=100 count=3 cpu=0"
	inject "$sample source=$((LOAD | L3 | HITM | REMOTE)) latency=400 count=2 cpu=1"
	inject "$sample source=$((LOAD | RAM)) latency=200"
	is "$source: the very instruction is charged" "$(all_accesses)" "watched.read 10 0;"
	is "$source: weight and latency add up" \
		"$(sum_of weight watched.read) $(sum_of latency watched.read)" "10000 1320"
	is "$source: samples are split by cache level" \
		"$(for level in l1 hitm remote-hitm ram; do
			sum_of level.$level watched.read
		   done | xargs)" "4 3 2 1"
	counts_add_up

	start
	inject "$source ip=watched_peek address=watched_object+20 count=5"
	is "$source: the hardware's address names the owner" "$(all_accesses)" "watched.merged 5 0;"

	start
	inject "$source ip=0x401000 count=3"
	ok "$source: a sample of user code has its reason" has_samples user "" 3
done
like "the report shows latency" \
	"$(inject pebs ip=watched_load latency=77; typeprof-dump)" ' 77 .*watched.read'

# Registers give an address once the instruction is decoded, which a read sees to.
inject_after_decoding() {
	start
	inject "$*"
	take_profile
	inject "$* count=5"
	take_profile
}

inject_after_decoding pebs event=cycles ip=watched_peek di=watched_object+20 address=watched_object
ok "pebs: without a recorded address, its registers give one" has_samples watched.merged "" 5

inject_after_decoding guest-pebs event=l1d-miss ip=watched_peek di=watched_object+20
is "pebs in a guest: the registers of the later NMI give none" \
	"$(sum_of samples watched.merged) $(sum_of samples untyped-argument)" "0 6"

inject_after_decoding ibs event=r76 ip=watched_peek di=watched_object+20
is "ibs: the registers of the later NMI give none" "$(sum_of samples watched.merged)" 0

start
inject "pebs inexact ip=watched_load+2 count=5"
is "pebs: without the exact flag the instruction before is charged" "$(all_accesses)" \
	"watched.read 5 0;"

start
inject "ibs inexact count=5"
take_profile
is "ibs: a record without an instruction has its reason" "$(sum_of samples unknown-instruction)" 5

start
inject "ibs event=l1d-miss ip=watched_load source=$((LOAD | L1)) count=7"
inject "ibs event=l1d-miss ip=watched_load source=$((STORE | L3)) count=7"
inject "ibs event=l1d-miss ip=watched_load source=$((LOAD | L3)) count=2"
is "ibs: l1d-miss keeps only the loads that missed" "$(all_accesses)" \
	"discarded 0 0;watched.read 2 0;"
is "the others are counted" "$(status_of discarded) $(status_of problem)" "14 "
counts_add_up
inject "ibs event=l1d-miss ip=watched_load count=100"
like "many of them are a problem" "$(typeprof-dump 2>&1)" "warning: over 90%.*raise the frequency"

# charges DESCRIPTION "PLACE READS WRITES;..." WORD...
charges() {
	local description="$1" expected="$2"

	shift 2
	start
	inject "$*"
	is "$description" "$(all_accesses)" "$expected"
}

charges "ibs: mem-stores keeps a load that also stores" "watched.read 1 0;" \
	ibs event=mem-stores ip=watched_load data3=3
charges "and no other" "discarded 0 0;" ibs event=mem-stores ip=watched_load data3=1
charges "a fused branch is charged to its compare" "watched.read 1 0;" pebs ip=watched_fused+3

from=watched_buffers_object
charges "a copy's load reads its source" "watched_buffers.from 1 0;" \
	pebs ip=watched_copies+2 address=$from
charges "and its store writes its destination" "watched.read 0 1;" \
	pebs event=mem-stores ip=watched_copies+2 address=watched_object

late="trap address=$from si=$from+64 di=$from+128"
charges "a late trap in a copy is charged to its source" "watched_buffers.from 1 0;" \
	"$late" ip=watched_copies+2 flags=0x10000
charges "also once the copy is over" "watched_buffers.from 1 0;" "$late" ip=watched_copies+4
charges "and without RF if nothing else can have trapped" "watched_buffers.from 1 0;" \
	"$late" ip=watched_copies+6
charges "but not if the access before can have" "watched.read 0 1;" "$late" ip=watched_copies+2

start
for caller in vfs_read+16 vfs_write+16; do
	inject "trap address=watched_object+16 di=watched_object+20 ip=watched_peek+2 caller=$caller"
done
is "a trap in an NMI is counted, without a look at its stack" \
	"$(all_accesses) $(status_of tallies)" "watched.merged 2 0; 1"

charges "exact time in a spin loop goes to the lock" "atomic_t.counter 1 0;" \
	pebs event=cycles ip=watched_spin+5
charges "a load there stays with what is polled" "watched_buffers.from 1 0;" pebs ip=watched_spin+5

set_param freq 5000
set_param enable 1
taskset -c 1 dd if=/dev/zero of=/dev/null bs=1 2>/dev/null &
taskset -c 0 sh -c "echo pebs cpu=1 inside=tp_count_sample count=3 >$PARAMS/inject"
taskset -c 0 sh -c "echo trap address=watched_object cpu=1 inside=tp_count_sample >$PARAMS/inject"
kill $!
set_param enable 0
take_profile
is "an NMI inside the timer's handler has its reason, as has a trap in one" \
	"$(sum_of samples nested)" 4
counts_add_up
