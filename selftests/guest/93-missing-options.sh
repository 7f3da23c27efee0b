# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# On a kernel that lacks what it needs, the module names each missing option.
# kernels: bare

refused "the module refuses to load" insmod /typeprof.ko
for option in DEBUG_INFO_BTF KPROBES KALLSYMS KALLSYMS_ALL DEBUG_FS; do
	like "it names CONFIG_$option" "$(dmesg)" "typeprof: .*CONFIG_$option\\b"
done
