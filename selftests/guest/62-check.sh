# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# typeprof-dump --check on a machine without a PMU.

. /tests/lib-tool.sh

load_typeprof event=cpu-clock period=3000000 cpus=0 enable=0
wait_for_analysis
before=$(settings)

report=$(typeprof-dump --check 2>&1)
is "all is well" $? 0
diag "$report"
like "it names the kernel" "$report" "^Kernel +$(uname -r | cut -d+ -f1)"
like "and the processor" "$report" '^Processor .*QEMU'
like "and the hypervisor" "$report" '^Hypervisor +TCG'
like "it says that there is no PMU" "$report" '^cycles +not offered: .*no PMU'
like "cpu-clock is right" "$report" '^cpu-clock +timer +[0-9]+ +no +yes +right$'
# Beside the 400 writes, a kernel that checks its locks reads the count 200 times.
like "a watch is right" "$report" '^watch:.* watchpoint +[46]00 +yes +yes +right$'
is "the parameters are restored" "$(settings)" "$before"

typeprof-dump --check >/dev/null 2>stderr &
wait_for 60 is_recording
kill -INT $!
wait $!
is "Ctrl-C ends it, and restores them too" "$? $(cat stderr) $(settings)" \
	"1 typeprof-dump: interrupted $before"
