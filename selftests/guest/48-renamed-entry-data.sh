# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A kernel may rename what its entry code uses. Then no watch is known to be safe.
# needs: test-build

. /tests/lib-counts.sh

load_typeprof event=cpu-clock
ok "a watch is accepted" set_param event watch:init_task/8
set_param event cpu-clock
set_param hide nmi_dr7
refuses event watch:init_task/8 "nothing is safe to watch"
like "the log names what is missing" "$(dmesg)" 'typeprof: this kernel has no nmi_dr7'
refuses traps 1 "cannot work in this kernel"
unload_typeprof
