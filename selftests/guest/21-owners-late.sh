# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# With PEBS the helper may have returned before the interrupt arrives.
# fixtures: owners
# needs: test-build

. /tests/lib-owners.sh

# inject SCENARIO WORDS...: five samples in owners_peek(), while CPU 1 plays.
inject() {
	local player

	taskset 2 sh -c "echo $1 heap 4000000000 >$FIXTURE/run" &
	player=$!
	shift
	set_param reset 1
	set_param inject "pebs ip=owners:owners_peek cpu=1 count=5 $*"
	kill $player
	wait $player
}

allow_log 'NMI handler.*took too long'
load_typeprof enable=0
load_fixture owners
wait_for_analysis

inject peeking inside=owners:owners_peek
is "an interrupt inside the helper finds its caller" "$(all_accesses)" "estate.b 5 0;"

inject peeking inside=owners:owners_peeking
take_profile
ok "so does one just after the call" [ "$(sum_of reads estate.b)" -ge 1 ]

inject elsewhere inside=owners:owners_elsewhere
is "a stack that has moved on is not trusted" "$(all_accesses)" "scalar-pointer 5 0;"

inject elsewhere inside=owners:owners_elsewhere address=owners:owners_global+32 latency=40
is "then the address names the owner" "$(all_accesses)" "estate.a 5 0;"
is "along with latency and cache level" \
	"$(sum_of latency estate.a) $(sum_of latency-samples estate.a) $(sum_of level.l1 estate.a)" \
	"200 5 5"

inject peeking inside=owners:owners_peek address=owners:owners_global+32
is "the hardware's address outranks the caller" "$(all_accesses)" "estate.a 5 0;"
is "and the profile says that they differ" "$(site_samples 'owner=address.* check=differs')" 5

set_param reset 1
# PEBS's registers would give the address away.
set_param inject "ibs event=r76 ip=owners:owners_peek_stem count=3"
is "without an address a struct stays itself" "$(all_accesses)" "stem.first 3 0;"
set_param inject "pebs ip=owners:owners_peek_stem count=5 address=owners:owners_global"
is "until its peers show what it is part of" "$(all_accesses)" "estate.stem.first 8 0;"
is "which the profile says" "$(site_samples ' owner=peers')" 3
