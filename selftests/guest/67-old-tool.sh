# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The typeprof-dump of release 0.1.0, and its parameters and files, with today's module.
# needs: old-tool
# fixtures: watched
# programs: jq

. /tests/lib-tool.sh

load_typeprof event=cpu-clock period=3000000 cpus=0 enable=0
ok "its parameters are there" \
	sh -c "cd $PARAMS && cat enable event freq period cpus pid cgroup reset max_sites"
for key in version kernel enable event source exact period cpus duration-ms throttled analysis \
	sites tallies max-sites memory-bytes samples weight; do
	[ -n "$(status_of $key)" ] || missing="${missing:-} $key"
done
is "so are its keys in status" "${missing:-}" ""

[ -e /old/typeprof-dump ] || skip_all "the git history of release 0.1.0 is missing"
load_fixture watched
before=$(settings)
accesses='[.types[] | select(.name == "struct watched") | .members[] | [.name, .reads, .writes]]'
expected='[["read",30,0],["written",0,20],["bumped",0,10]]'

/old/typeprof-dump --event watch:watched_object/8 --cpus 0-1 --json --save old.tp -- \
	sh -c "echo mix 10 >/sys/module/watched/parameters/run" >report.json
is "it records exactly" "$? $(jq -c "$accesses" report.json)" "0 $expected"
is "it restores the parameters" "$(settings)" "$before"
is "today's tool opens what it saved" "$(typeprof-dump -i old.tp --json | jq -c "$accesses")" \
	"$expected"

load_typeprof event=cpu-clock period=500000 call_graph=1 per_process=1 objects=1
stat-loop / 2
set_param enable 0
counts='[.samples, .weight, .attributed.reads, .attributed.writes, ([.reasons[].samples] | add)]'
/old/typeprof-dump --json --sites --sharing >report.json 2>/dev/null
is "it counts a live profile as today's tool does" "$? $(jq -c "$counts" report.json)" \
	"0 $(typeprof-dump --json 2>/dev/null | jq -c "$counts")"
is "it resolves as today's tool does" "$(echo vfs_read+0x0 | /old/typeprof-dump --resolve)" \
	"$(echo vfs_read+0x0 | typeprof-dump --resolve)"
/old/typeprof-dump --json -- sh -c 'typeprof-dump -d 1 2>second' >/dev/null 2>&1
like "today's tool does not record beside it" "$(cat second)" 'another recording'
