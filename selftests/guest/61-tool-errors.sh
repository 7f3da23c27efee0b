# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# What typeprof-dump says when it cannot report, and its --resolve.
# programs: jq

. /tests/lib-tool.sh

load_typeprof enable=0
complains "no samples, with sampling off" 'no samples.*echo 1 > .*/enable' typeprof-dump
load_typeprof event=watch:linux_banner/1
complains "no samples yet" 'no samples yet: run a workload' typeprof-dump

load_typeprof event=cpu-clock
wait_for 60 sh -c 'typeprof-dump >/dev/null 2>&1'
set_param enable 0
complains "an unknown struct" "unknown struct 'task_strcut'; did you mean task_struct" \
	typeprof-dump --struct task_strcut
like "a struct without samples still has its layout" \
	"$(typeprof-dump --struct 'struct elf64_hdr' 2>&1)" '^ +24 +8 .* e_entry'

grep -qs ^nobody: /etc/passwd || echo 'nobody:x:65534:65534::/:/bin/sh' >>/etc/passwd
program=$(command -v typeprof-dump)
complains "a report without root" 'only root.*sudo' su nobody -c "$program"
complains "a recording without root" 'only root.*sudo' su nobody -c "$program --duration 1"

umount /sys/kernel/debug
complains "debugfs is not mounted" 'mount -t debugfs' typeprof-dump
mount -t debugfs none /sys/kernel/debug

printf 'vfs_read+0x0\nno_such_function+0x4\nnonsense+z\n' >locations
typeprof-dump --resolve <locations >rows
is "--resolve prints seven columns for each location" \
	"$? $(awk -F '\t' '{ printf "%s %d,", $1, NF }' rows)" \
	"0 vfs_read+0x0 7,no_such_function+0x4 7,nonsense+z 7,"
is "--resolve takes CRLF, blanks, a byte order mark and no last newline" \
	"$(printf '\357\273\277vfs_read+0x0\r\n\r\n  no_such_function+0x4\t\r\nnonsense+z' |
	   typeprof-dump --resolve)" "$(cat rows)"
is "--resolve takes lines that end in CR, and colours" \
	"$(printf '\033[01;31m\033[Kvfs_read\033[m+0x0\rno_such_function+0x4\rnonsense+z\r' |
	   typeprof-dump --resolve)" "$(cat rows)"
is "--resolve has JSON" \
	"$(typeprof-dump --resolve --json <locations | jq -r '.locations[1].reason')" unknown-symbol
gzip -c locations >locations.gz
complains "--resolve refuses what is not text" 'binary, compressed or UTF-16' \
	sh -c 'typeprof-dump --resolve <locations.gz'
is "and prints no row for it" "$(typeprof-dump --resolve <locations.gz 2>/dev/null)" ""
