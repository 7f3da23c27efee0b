# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Lockdown is raised while the module runs. It cannot be lowered again, so this must
# be the last test of its boot.
# needs: last

. /tests/lib-safety.sh

has_stopped() {
	local before

	before=$(status_of samples)
	stat-loop / 1
	[ -n "$before" ] && [ "$(status_of samples)" = "$before" ]
}

load_typeprof event=watch:jiffies/8
wait_for 60 took_samples || fail "the watch fires"
# A file that is open already must not get around it.
exec 5<>"$DEBUGFS/resolve"

echo integrity >"$LOCKDOWN" || bail "lockdown can be raised"
ok "integrity: a running watch stops" wait_for 60 has_stopped
refused "integrity: an open resolve file is refused" sh -c 'echo vfs_read+0x0 >&5'
works_under_integrity_lockdown
refused "integrity: traps are refused" set_param traps 1
like "and the log says why" "$(dmesg | tail -n 1)" 'traps=1: .*lockdown'

echo confidentiality >"$LOCKDOWN" || bail "lockdown can be raised further"
exec 5<&-
ok "confidentiality: sampling stops" wait_for 60 has_stopped
set_param enable 0
refused "confidentiality: it cannot be restarted" set_param enable 1
like "the log says why" "$(dmesg)" 'typeprof: .*[Ll]ock(ed )?down'
ok "the module unloads" rmmod typeprof
