# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Objects, --watch, --interval and --disassemble on a timer's samples, and full tables.
# fixtures: questions
# programs: jq
# needs: slow

. /tests/lib-counts.sh
. /tests/lib-tool.sh

RUN=/sys/module/questions/parameters/run

load_fixture questions
load_typeprof event=cpu-clock enable=0
wait_for_analysis
before=$(settings)

# Print the estimate of the number of files, and the hottest one's share in percent.
files_of() {
	typeprof-dump --command-only --objects --period 2000000 --struct file --json -- \
		sh -c "singlestep on; many-files $1 $2; singlestep off" 2>/dev/null |
	jq -r '.types[0] | [.object_count.estimate, 100 * .objects[0].samples /
	       ([.objects[].samples] | add), .object_count.error, .samples] | map(floor) | @sh'
}

# shellcheck disable=SC2046
set -- $(files_of 1 15) $(files_of 1000 25)
diag "estimate, hottest share, error and samples of one file, then of 1000: $*"
# How many files a single-stepped guest gets through depends on the host, so only compare.
ok "one file stands out as none of a thousand does" [ "$2" -gt $((4 * $6)) ]
ok "and a thousand are far more objects" [ "$5" -gt $((5 * $1)) ]

typeprof-dump --watch file.f_pos:w --command-only --call-graph --json -- sh -c "many-files 1 300 &
	until grep -q @ $PARAMS/event; do sleep 3; done; sleep 1; kill \$!" >report.json 2>stderr
like "--watch finds the hottest object and counts its writes" \
	"$(jq -c '[.event, .exact, (.types[0].members[0] | .name, .reads, .writes > 100,
		   .paths[0].functions[0])]' report.json; cat stderr)" \
	'^\["watch:@[0-9a-f]{14}\+[0-9]+/8:w",true,"f_pos",0,true,"null_lseek"\]'
is "it restores the parameters" "$(settings) $(get_param objects)" "$before 0"
complains "a member that does not exist is refused first" "no member 'nope'" \
	typeprof-dump --watch file.nope -- touch ran
complains "a type without samples is explained" 'record for longer' \
	typeprof-dump --watch asked.count --duration 1
like "--cgroup says that it does not move the command" \
	"$(typeprof-dump --cgroup / -- true 2>&1 >/dev/null)" 'does not run the command there'

typeprof-dump --event watch:asked_object+8/8 --interval 0.2 --json -- sh -c "
	echo task 3 >$RUN; until grep -q '\"samples\":3,' lines; do sleep 0.2; done
	echo task 4 >$RUN" >lines 2>/dev/null
is "the intervals of a recording have what each added" "$(jq .samples lines | grep -v '^0' | xargs)" "3 4"

typeprof-dump --event watch:uts_sem/8 --function down_read --disassemble -- two-calls 5 >listing
like "the running kernel's code is listed" "$(cat listing)" '^ *[0-9.]+% +[0-9]+ +0x[0-9a-f]+ lock'
like "with its members" "$(cat listing)" 'uts_sem.*: [0-9]+ atomic'
unlike "and without an address" "$(cat listing)" 'ffff[0-9a-f]{12}'

load_typeprof event=watch:asked_object+8/8 call_graph=1
echo wander 40000 >$RUN
lost=$(status_of paths-lost)
ok "the table of paths fills up" [ "$lost" -gt 0 ]
like "the samples that it lost keep their member, and say why" \
	"$(typeprof-dump --folded 2>/dev/null | grep table-full)" "^\[table-full\];struct asked;asked.count $lost\$"
