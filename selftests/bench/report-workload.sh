# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Record one workload with typeprof and with perf, 40,000 samples each, for "report".
# boot: --icount
# programs: perf
# timeout: 3600

SAMPLES=40000
WORKLOAD="taskset 1 syscall-mix 5000"

load_typeprof enable=0 cpus=0
wait_for_analysis

# Sampling takes time too, so find the period by trying.
period=50000
for _ in trial final; do
	[ ! -e /out/report.tp ] || period=$((period * samples / SAMPLES))
	# shellcheck disable=SC2086
	typeprof-dump --event cpu-clock --period $period --save /out/report.tp -- $WORKLOAD >/dev/null
	samples=$(awk '$1 == "count" { sum += $4 } END { print sum }' /out/report.tp)
done
ok "typeprof took $samples samples" [ "$samples" -gt $((SAMPLES * 9 / 10)) ]
# shellcheck disable=SC2086
ok "perf recorded the same" perf record -q -C 0 -N --no-bpf-event -e cpu-clock -c $period \
	-o /out/report.data -- $WORKLOAD
