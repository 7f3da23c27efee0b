# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# A watchpoint may be hit before a page fault has read its address. A fault that the
# handler takes and recovers from must not replace that.
# fixtures: fault_address

load_fixture fault_address
like "the access starts a page" "$(address_of fault_address_touch)" '000$'
load_typeprof event=watch:fault_address_word/4
is "CR2 survives the handler" "$(cat /sys/module/fault_address/parameters/survives)" 1
is "the handler did run" "$(status_of samples)" 1
