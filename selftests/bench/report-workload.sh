# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Record one workload with typeprof and with perf, for "report": one second, with
# 40,000 samples in it.
# boot: --icount --cpus 1
# programs: perf
# timeout: 3600

PERIOD=25000
# shellcheck disable=SC2016
WORKLOAD='syscall-mix 1000000000 & sleep 1; kill $!'

load_typeprof enable=0
wait_for_analysis
ok "typeprof records" typeprof-dump -e cpu-clock -c $PERIOD --save /out/report.tp -- \
	sh -c "$WORKLOAD"
ok "perf records" perf record -q -a -N --no-bpf-event -e cpu-clock -c $PERIOD \
	-o /out/report.data -- sh -c "$WORKLOAD"
