# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A signed module on a kernel that is locked down from boot, as under Secure Boot.
# kernels: debug
# boot: --append lockdown=integrity

. /tests/lib-safety.sh

like "the kernel is locked down" "$(cat "$LOCKDOWN")" '\[integrity\]'
head -c -1 /typeprof.ko >unsigned.ko
refused "the module is refused without its signature" insmod unsigned.ko

load_typeprof
works_under_integrity_lockdown
unload_typeprof

echo confidentiality >"$LOCKDOWN" || bail "lockdown can be raised"
refused "under confidentiality the module refuses to load" insmod /typeprof.ko
refused "it does so even if it is not to sample yet" insmod /typeprof.ko enable=0
like "the log says why" "$(dmesg)" 'typeprof: .*[Ll]ock(ed )?down'
