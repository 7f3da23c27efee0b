# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Today's typeprof-dump with the module of release 0.1.0, which Linux 7 cannot build.
# needs: old-module
# kernels: 6.12
# fixtures: watched
# programs: jq

. /tests/lib-tool.sh

RUN=/sys/module/watched/parameters/run

[ -e /old/typeprof.ko ] || skip_all "the git history of release 0.1.0 is missing"
unload_typeprof
insmod /old/typeprof.ko enable=0 event=cpu-clock period=3000000 cpus=0 || bail "the module loads"
trap unload_typeprof EXIT
load_fixture watched
before=$(settings)

typeprof-dump --event watch:watched_object/8 --period 01 --cpus 0-1 --json -- \
	sh -c "echo mix 10 >$RUN" >report.json
is "it records exactly" \
	"$? $(jq -c '[.warnings, (.types[0].members[] | [.name, .reads, .writes])]' report.json)" \
	'0 [[],["read",30,0],["written",0,20],["bumped",0,10]]'
is "it restores the parameters" "$(settings)" "$before"

typeprof-dump --freq 0100 --json -- sh -c "sleep 1; echo 1 >$PARAMS/reset; ! rmmod typeprof" \
	>report.json 2>stderr
is "it keeps the module loaded, and --freq is decimal" \
	"$? $(jq -r '.recordings[0].freq' report.json)" "0 100"
like "it notices a reset" "$(cat stderr)" 'were reset during the recording'

set_param enable 1
wait_for 60 grep -q '^samples: [1-9]' "$DEBUGFS/status"
set_param enable 0
samples=$(status_of samples)
complains "it checks --pid" 'no such process' typeprof-dump --cpus 1 --pid 4194303 -d 1
like "before the counts are lost" "$(typeprof-dump --prometheus 2>/dev/null)" \
	"^typeprof_samples_total $samples\$"
