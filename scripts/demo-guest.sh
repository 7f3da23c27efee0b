# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# What "make demo" runs in its guest. $1 is the length of the workload in seconds.

set -e

show() {
	printf '\n# %s\n' "$*"
	"$@"
}

show uname -r
show insmod typeprof.ko freq=500

echo "(waiting for the analysis of the kernel's code)"
until grep -qx 'analysis: complete' /sys/kernel/debug/typeprof/status; do
	sleep 1
done

touch /tmp/file
echo 1 >/sys/module/typeprof/parameters/reset
singlestep on
show stat-loop /tmp/file "$1"
echo 0 >/sys/module/typeprof/parameters/enable
singlestep off

show head -n 12 /sys/kernel/debug/typeprof/stats
show typeprof-dump
show typeprof-dump --struct dentry
show typeprof-dump --sharing
typeprof-dump --save /out/stat.profile >/dev/null
