# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# How many samples in the kernel's own helpers get an owner under a mixed
# workload, and how often callers and addresses agree: "make test-owners".
# needs: slow
# kernels: 6.12
# boot: --icount --cpus 2
# programs: stress-ng
# timeout: 3000

. /tests/lib-owners.sh

HELPERS='(_raw_(spin|read|write)_[a-z_]*|[a-z_]*queued_[a-z_]*|down_(read|write)[a-z_]*'
HELPERS="$HELPERS|up_(read|write)|downgrade_write|rwsem_[a-z_]*|lockref_[a-z_]*|__list_[a-z_]*)"

# percent PART WHOLE
percent() {
	awk -v part="$1" -v whole="$2" 'BEGIN { printf "%.1f", whole ? 100 * part / whole : 0 }'
}

# profile_stress NAME SECONDS STRESSOR...; a nanosecond is an instruction here.
profile_stress() {
	local name="$1" seconds="$2" stress

	shift 2
	set_param reset 1
	stress-ng --quiet --timeout 0 --temp-path "$PWD" "$@" &
	stress=$!
	sleep 0.3
	set_param enable 1
	sleep "$seconds"
	set_param enable 0
	kill $stress
	wait
	take_profile
	diag "$(grep -E '^(samples|sites|tallies):' "$DEBUGFS/status" | xargs)"
	cp profile "/out/$name.profile"
}

ip link set lo up
load_typeprof enable=0 event=cpu-clock period=60000
wait_for_analysis

profile_stress mixed 3 --dentry 1 --open 1 --pipe 1 --mmap 1 --mmap-bytes 4M --fork 1 \
	--sock 1 --udp 1 --epoll 1 --fstat 1 --rename 1 --futex 1
site_rows | grep -E " $HELPERS\+.* helper=1" >helpers
all=$(awk '{ sum += $3 } END { print sum + 0 }' helpers)
owned=$(awk '/ owner=/ { sum += $3 } END { print sum + 0 }' helpers)
diag "$owned of $all samples through a helper's argument have an owner: $(percent "$owned" "$all")%"
for evidence in caller address slab; do
	diag "  by $evidence: $(site_samples " $HELPERS\+.* helper=1 owner=$evidence")"
done
diag "the most frequent without one:"
diag "$(grep -v ' owner=' helpers | sort -k3,3nr | head -n 10)"
ok "at least 90% have an owner" [ $((owned * 10)) -ge $((all * 9)) ]

# One long wait for a lock can outweigh all the rest.
all=$(awk '!/ waiting=1/ { sum += $3 } END { print sum + 0 }' helpers)
owned=$(awk '!/ waiting=1/ && / owner=/ { sum += $3 } END { print sum + 0 }' helpers)
diag "without those that wait: $owned of $all"
ok "there are enough samples to tell" [ "$all" -ge 100 ]
ok "at least 90% of those have one too" [ $((owned * 10)) -ge $((all * 9)) ]

agree=$(site_samples ' check=agrees')
both=$(site_samples ' check=')
diag "caller and address agree on $agree of $both samples: $(percent "$agree" "$both")%"
diag "$(site_rows | grep ' check=differs' | sort -k3,3nr | head -n 10)"
ok "there are enough samples with both" [ "$both" -ge 100 ]
ok "they agree on at least 95%" [ $((agree * 100)) -ge $((both * 95)) ]

profile_stress tcp 1 --sock 1
sockets=$(sum_of samples '(tcp_sock|udp_sock|unix_sock|tcp6_sock)\..*')
parts=$(sum_of samples '(sock_common|sock|inet_sock|inet_connection_sock)\..*')
diag "$sockets samples in whole sockets, $parts in their parts"
ok "a socket is mostly one object" [ "$sockets" -ge $((4 * parts)) ]
