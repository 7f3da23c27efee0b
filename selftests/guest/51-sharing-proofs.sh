# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# needs: slow
# boot: --parallel
# programs: jq
# timeout: 3600
# False sharing that kernel developers found by hand is found again, and
# workloads that only look like it are not accused.

# shellcheck source=selftests/guest/lib-sharing.sh
. /tests/lib-sharing.sh

# The host needs two idle cores, or timer interrupts are all that the guest runs.
seconds=45

prepare_stepping

if [ "$KERNEL" = 6.12 ]; then
	record_stepped shared $seconds share-loop shared /mnt/sharing 3600
	like "f_count disturbs its read-only neighbours" "$(conflicts /out/shared.profile)" \
		'^false file.f_count.counter file.f_(mode|op)$'
	is "the advice for struct file leaves no conflict" \
		"$(typeprof-dump --input /out/shared.profile --struct file --suggest --json |
		   jq -c '.suggestions[0] | [.better, .after.conflicts]')" "[true,0]"
fi

touch /mnt/sharing/a-name-of-20-letters
record_stepped stat $seconds stat-loop /mnt/sharing/a-name-of-20-letters 3600
found=$(conflicts /out/stat.profile)
like "d_lockref is shared truly" "$found" '^true dentry.d_lockref[a-z_.]* dentry.d_lockref'
ok "d_iname was sampled" has_samples /out/stat.profile dentry d_iname 1
if [ "$KERNEL" = 6.1 ]; then
	like "d_lockref disturbs read-only members" "$found" \
		'^false dentry.d_lockref[a-z_.]* dentry.d_(iname|op|sb)$'
else
	no_conflict "d_iname is in no conflict" /out/stat.profile 'dentry.d_iname'
fi

for workload in own reopen turns migrate; do
	record_stepped $workload $seconds share-loop $workload /mnt/sharing 3600
	ok "$workload: struct file was sampled" has_samples /out/$workload.profile file "" 50
	# In these two one file is used on both CPUs, so there is something to misread.
	case $workload in turns | migrate)
		ok "$workload: both CPUs touched its lines" \
			[ "$(shared_samples /out/$workload.profile file)" -ge 20 ]
	esac
	no_conflict "$workload: files and per-CPU data are in no conflict" /out/$workload.profile \
		' (file|pcpu_hot|kmem_cache_cpu)\.'
done
