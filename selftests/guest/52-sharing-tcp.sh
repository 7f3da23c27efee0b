# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# needs: slow
# boot: --parallel
# kernels: 6.12
# programs: jq
# timeout: 3600
# Profile a TCP ping-pong, for selftests/sharing/compare-tcp to judge.

# shellcheck source=selftests/guest/lib-sharing.sh
. /tests/lib-sharing.sh

prepare_stepping
record_stepped tcp 60 share-loop tcp /mnt/sharing 3600
ok "tcp_sock was sampled" has_samples /out/tcp.profile tcp_sock "" 100
typeprof-dump --input /out/tcp.profile --struct tcp_sock --json >/out/tcp_sock.json
