# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# With debugfs switched off the module could show nothing, so it refuses to load.
# boot: --append debugfs=off
# needs: slow

refused "the module refuses to load" insmod /typeprof.ko
like "it names the cause" "$(dmesg)" 'typeprof: .*debugfs=off'
