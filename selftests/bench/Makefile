# SPDX-License-Identifier: GPL-2.0
#
# "make" runs every benchmark, and "make NAME" one.  Each prints TAP, with its
# figures as comments, and fails if it misses its target.  See
# Documentation/performance.rst.

top := ../..
run := $(top)/selftests/guest/run
accesses := $(top)/build/bench/accesses
KERNELS ?= 6.12 6.1

benchmarks := overhead nmi-clock busy waiting memory reading report

all:
	@$(MAKE) -j1 -k $(benchmarks)

overhead:
	@$(run) $(KERNELS:%=-k %) overhead.sh

nmi-clock:
	@$(run) -k 6.12 $@.sh

busy waiting:
	@$(top)/scripts/setup bench test
	@$(run) -k 6.12 $@.sh

memory reading: $(accesses)
	@$(run) -k 6.12 $@.sh

report:
	@./report

# The addresses of a fixed random choice of the kernel's instructions that access memory.
$(accesses):
	@mkdir -p $(@D)
	@vmlinux=$$($(top)/scripts/cached kernel-6.12)/vmlinux && \
	objdump -d -j .text --no-show-raw-insn "$$vmlinux" | \
		awk '/\(%/ && !/lea|nop/ { sub(":", ""); print "0x" $$1 }' | \
		shuf -n 300000 --random-source="$$vmlinux" | sort >$@

.DELETE_ON_ERROR:
.PHONY: all overhead nmi-clock busy waiting memory reading report
