# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Accesses inside helpers go to the member that the caller passed, or that the
# address names.  Watchpoints count them exactly.
# fixtures: owners

. /tests/lib-owners.sh

# Offsets in struct estate.
A=32
NAME=64
GRAFT=96
LOCK=136
# Under PREEMPT_RT a spinlock_t is an rt_mutex, whose fast path uses its last word.
LOCK_BYTES=4
! uname -v | grep -q PREEMPT_RT || LOCK_BYTES=32

# counts DESCRIPTION SCENARIO OBJECT EXPECTED: 50 rounds with a to link watched.
counts() {
	watch_in "$3" $A 32
	play "$2" "$3" 50
	is "$1" "$(all_accesses)" "$4"
}

load_typeprof
load_fixture owners
wait_for_analysis

counts "N calls for a and 3N for b" counts heap "estate.a 0 50;estate.b 0 150;"
is "the caller is named" \
	"$(site_samples '^estate.b incr\+.* owner=caller caller=owners_counts\+')" 150
play counts heap 50
is "later samples, with less unwinding, count alike" \
	"$(all_accesses)" "estate.a 0 100;estate.b 0 300;"

counts "the same on a global that another use types" by_name global \
	"estate.a 0 50;estate.b 0 150;"
is "the global is named" "$(site_samples 'variable=owners_global')" 200

counts "nested helpers, one with an offset" nested heap \
	"estate.a 0 50;estate.b 0 100;estate.pair 0 50;"
counts "tail calls, in the helper and in the owner's function" tail heap \
	"estate.a 0 50;estate.b 0 100;"
counts "a list helper" link heap "estate.link.prev 0 50;"

counts "a hidden pointer into a global" hidden global "estate.a 0 50;estate.b 0 100;"
is "there the address is the evidence" "$(site_samples 'owner=address')" 150
counts "a hidden pointer into another CPU's variable" hidden percpu \
	"estate.a 0 50;estate.b 0 100;"
counts "a hidden pointer into kmalloc memory has no owner" hidden heap \
	"scalar-pointer 0 150;"
counts "nor one into a cache of unknown type" hidden slab "scalar-pointer 0 150;"

watch_in slab 8 32
play hidden slab 50
play direct slab 1
is "a later access teaches the cache's type, which corrects earlier counts" \
	"$(all_accesses)" "estate.a 0 50;estate.b 0 100;estate.before 0 1;"
is "there the slab is the evidence" "$(site_samples 'owner=slab')" 150
play counts slab 50
take_profile
is "and it confirms the callers" "$(site_samples 'owner=caller.* check=agrees')" 200

if [ "$(readlink /sys/kernel/slab/owners_shared)" ]; then
	watch_in merged 8 32
	play direct merged 1
	play hidden merged 50
	is "a merged cache names no owner" \
		"$(all_accesses)" "estate.before 0 1;scalar-pointer 0 150;"
else
	skip "a merged cache names no owner" "this kernel merges no caches"
fi

# The shell reads and writes by itself, so its own task is the one meant.
while read -r name address; do
	[ "$name" != task ] || set_param event "watch:$address/4"
done <"$FIXTURE/objects"
play current heap 50
like "a hidden pointer into the current task" "$(all_accesses)" 'task_struct.pdeath_signal [0-9]+ 50;'

if [ "$(address_of vmemmap_populate)" ]; then
	watch_in page 0 16
	play page_link heap 50
	is "a hidden pointer to a page's link" "$(all_accesses)" "page.lru.prev 0 50;"
else
	skip "a hidden pointer to a page's link" "this kernel has no SPARSEMEM_VMEMMAP"
fi

watch_in slab 0 32
play parts slab 50
is "a struct that starts another stays itself while nothing else is known" \
	"$(all_accesses)" "stem.first 0 50;"
play direct slab 1
is "and then becomes part of the outer one" \
	"$(all_accesses)" "estate.before 0 1;estate.stem.first 0 50;"

watch_in global $GRAFT 8
play parts global 50
is "a struct further in stays itself" "$(all_accesses)" "graft.inner 0 50;"
is "and says what it lies within" "$(site_samples 'within=estate.graft.inner')" 50

watch_in heap $NAME 32
play memset heap 50
like "memset() writes to the member passed" "$(all_accesses)" '^estate.name 0 [1-9][0-9]*;$'
watch_in global $NAME 32
play memcpy global 50
like "memcpy() reads one member and writes another" "$(all_accesses)" \
	'^estate.label 0 [1-9][0-9]*;estate.name [1-9][0-9]* 0;$'

watch_in heap $A 32
play clear heap 50
like "a range over several members is charged to none" "$(all_accesses)" '^bulk 0 [1-9][0-9]*;$'
like "its site says which range" "$(site_rows)" ' range=estate->a\.\.\+32'

# plays_local: until a timer has sampled the access to a struct on the stack.
plays_local() {
	play local heap 2000
	has_site_samples '^stem.first owners_peek_stem\+.* stack=1' 1
}

set_param event cpu-clock
ok "a struct on the stack keeps its member, and is marked" wait_for 120 plays_local

watch_in heap $LOCK $LOCK_BYTES
play locks heap 50
take_profile
is "the kernel's spin_lock() is charged to the owner" \
	"$(sum_of samples 'estate.lock.*')" "$(status_of samples)"
ok "and was counted" [ "$(sum_of writes 'estate.lock.*')" -ge 100 ]

set_param event watch:owners:owners_lock/$LOCK_BYTES
play locks heap 50
take_profile
is "a global lock is reported under its symbol" \
	"$(sum_of samples 'owners_lock.*')" "$(status_of samples)"
like "also in stats" "$(cat "$DEBUGFS/stats")" ' var owners_lock'

# Nothing reads the counts before the module goes.
watch_in slab 8 32
play direct slab 1
cat /sys/kernel/debug/owners/a >/dev/null
set_param enable 0
rmmod owners
is "the kernel's own access to a module's object keeps its member" \
	"$(all_accesses)" "estate.a 1 0;estate.before 0 1;"
