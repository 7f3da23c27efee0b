# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Runs in a guest where typeprof is installed but not loaded: record, look, record
# again and compare.

# By its path, or busybox would run its own, whose index modprobe cannot read.
/usr/local/bin/depmod
cd /tmp || exit
touch file

typeprof-dump --save before.profile -- stat-loop file 5
test ! -d /sys/module/typeprof
typeprof-dump --input before.profile --struct dentry --sites | grep d_

typeprof-dump --save after.profile -- stat-loop file 5
typeprof-dump --diff before.profile after.profile | grep dentry
