# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Recording with typeprof-dump while the module is loaded.
# fixtures: watched
# programs: jq

. /tests/lib-tool.sh

load_typeprof event=cpu-clock period=3000000 cpus=0 enable=0
load_fixture watched
wait_for_analysis
before=$(settings)
run=/sys/module/watched/parameters/run

typeprof-dump --event watch:watched_object/8 --cpus 0-1 --json --save watched.tp -- \
	sh -c "echo noise; echo mix 10 >$run" >report.json 2>stderr
is "a recorded command gets exactly its accesses" \
	"$? $(jq -c '[.exact, (.types[] | select(.name == "struct watched") | .members[] |
		      [.name, .reads, .writes])]' report.json)" \
	'0 [true,["read",30,0],["written",0,20],["bumped",0,10]]'
is "the command's output stays out of the JSON" "$(cat stderr)" noise
is "the parameters are restored" "$(settings)" "$before"

like "a module's struct without samples has its layout" \
	"$(set_param enable 1; wait_for 60 typeprof-dump --struct watched_long 2>&1; set_param enable 0)" \
	'^ +120 +8 .* tail'
rmmod watched
like "a saved profile keeps a module's layout after it has gone" \
	"$(typeprof-dump --input watched.tp --struct watched)" '^ +7 +1 .* untouched'

load_fixture watched
description="--vmlinux gives the layouts of a module that the command unloads"
layout=$(typeprof-dump --event watch:watched_object/8 --cpus 0-1 --vmlinux /fixtures/watched.ko \
	--struct watched -- sh -c "echo mix 1 >$run; rmmod watched" 2>stderr)
if grep -q 'need libbpf 1.5' stderr && grep -q '[.]BTF[.]base' /fixtures/watched.ko; then
	skip "$description" "this libbpf cannot relocate the module's BTF"
else
	like "$description" "$layout" '^ +7 +1 .* untouched'
fi

like "--duration takes --freq and --pid" \
	"$(typeprof-dump --duration 0.2 --freq 500 --pid $$ --json 2>/dev/null |
	   jq -r '.recordings[0] | "\(.freq) \(.pid)"')" "^500 $$\$"
is "the period is restored after --freq" "$(settings)" "$before"

complains "a refused event is explained in the module's words" 'event.*no_such_symbol.*symbol' \
	typeprof-dump --freq 100 --event watch:no_such_symbol/8 -- touch ran
complains "a command that does not exist is named" 'cannot run no-such-command' \
	typeprof-dump --freq 100 -- no-such-command
complains "a file that cannot be written is noticed first" 'cannot write /nowhere/x' \
	typeprof-dump --save /nowhere/x -- touch ran
refused "after those errors the command has not run" test -e ran
is "the parameters are restored after errors" "$(settings)" "$before"

typeprof-dump --json -- sh -c 'exit 3' >report.json 2>stderr
like "a failed command is reported, and so is its profile" \
	"$? $(jq .version report.json) $(head -n 1 stderr)" '^1 1 .*exited with status 3'

for signal in INT TERM; do
	typeprof-dump --freq 200 --json -- sh -c 'echo $$ >child; exec sleep 600' >report.json 2>stderr &
	recorder=$!
	wait_for 60 test -s child
	complains "a second recorder names the first" "process $recorder .*--freq 200" \
		typeprof-dump --duration 1
	ok "the second recorder leaves the first running" is_recording
	kill -$signal $recorder
	wait $recorder
	is "SIG$signal ends a recording with its report" "$? $(jq .version report.json)" "0 1"
	refused "SIG$signal ends the command" kill -0 "$(cat child)"
	is "the parameters are restored after SIG$signal" "$(settings)" "$before"
	rm child
done

set_param enable 1
wait_for 60 sh -c 'typeprof-dump >/dev/null 2>&1'
set_param enable 0
samples=$(status_of samples)
typeprof-dump --save plain.tp --sites >/dev/null 2>&1
is "a plain report resets nothing" "$(status_of samples)" "$samples"
is "a saved profile reports as the live one does" \
	"$(typeprof-dump --input plain.tp --sites --all 2>&1)" "$(typeprof-dump --sites --all 2>&1)"
