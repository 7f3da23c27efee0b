# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# fixtures: sharing
# programs: jq
# Each struct of the fixture is reported as the kind of sharing that it has.

# shellcheck source=selftests/guest/lib-sharing.sh
. /tests/lib-sharing.sh

profile=/out/sharing.profile

has_enough_samples() {
	[ "$(status_of samples)" -ge "$1" ]
}

# The migrant waits its turn after each hop, so its share of the samples varies.
has_enough() {
	has_enough_samples 8000 && save_profile sharing &&
		has_samples $profile sharing_migrant "" 20
}

load_typeprof event=cpu-clock period=1000000
wait_for_analysis
load_fixture sharing
# Its first samples have it surveyed.
wait_for 300 has_enough_samples 100
set_param reset 1
wait_for 300 has_enough
set_param enable 0
save_profile sharing
rmmod sharing

found=$(conflicts $profile)
like "a writer and a reader in one line share falsely" "$found" \
	'^false sharing_false.produced sharing_false.limit$'
like "also if the reader overwrites its base register" "$found" \
	'^false sharing_false.produced sharing_false.chased$'
like "so do two elements of an array" "$found" \
	'^false sharing_array.counts sharing_array.counts$'
like "one counter is shared truly" "$found" \
	'^true sharing_true.both.counter sharing_true.both.counter$'
is "nothing else of the fixture's conflicts" \
	"$(echo "$found" | grep sharing_ | sort -u | wc -l)" 4 || diag "$found"

for innocent in read_only percpu reused migrant; do
	ok "sharing_$innocent was sampled" has_samples $profile "sharing_$innocent" "" 20
done
like "a pair of lines adds the reader in the next line" "$(conflicts $profile --line-size 128)" \
	'^false sharing_false.produced sharing_false.far$'

report=$(typeprof-dump --input $profile --sharing --struct sharing_false)
like "the writer's CPU and node are shown" "$report" 'produced: .* on CPU 0, node 0$'
like "and its function" "$report" 'in sharing_produce '
like "and the reader's" "$report" 'in sharing_consume '
unlike "the report fits 80 columns" "$(typeprof-dump --input $profile --sharing --all)" '^.{81}'

is "the advice parts them" \
	"$(typeprof-dump --input $profile --struct sharing_false --suggest --json |
	   jq -c '.suggestions[0] | [.before.conflicts, .after.conflicts]')" "[2,0]"
is "the profile says what the writer's code touches, and no more" \
	"$(grep '^touch sharing_produce .* struct sharing_false$' $profile | grep write)" \
	"touch sharing_produce write 0 struct sharing_false"
