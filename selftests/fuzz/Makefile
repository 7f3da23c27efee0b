# SPDX-License-Identifier: GPL-2.0
#
# "make" runs each fuzzer in turn for SECONDS, and "make fuzz-NAME" runs one.
# Corpora and failing inputs are kept in build/fuzz/.

include ../host/host.mk
include ../unit/cases.mk

SECONDS ?= 1200
TARGETS := $(patsubst %-fuzz.c,%,$(wildcard *-fuzz.c))
CORPORA := $(ROOT)/build/fuzz
export CASES_IMAGE := $(IMAGES)/traced/all

all: $(TARGETS:%=fuzz-%)

setup:
	@$(ROOT)/scripts/setup build fuzz

$(FUZZ)/%-fuzz: $(FUZZ)/selftests/fuzz/%-fuzz.o $(FUZZ)/libresolve.a
	@clang $(SANITIZERS) -fsanitize=fuzzer $^ -lelf $(LIBS-$*) -o $@

$(OPTIMISED)/seeds: $(OPTIMISED)/selftests/fuzz/seeds.o $(OPTIMISED)/libresolve.a
	@$(CC) $^ -lbpf -lelf -o $@

seeds: $(OPTIMISED)/seeds $(CASES_IMAGE)
	@mkdir -p $(TARGETS:%=$(CORPORA)/%)
	@cd $(CORPORA) && $^

$(TARGETS:%=fuzz-%): fuzz-%: setup seeds $(FUZZ)/%-fuzz
	cd $(CORPORA) && $(FUZZ)/$*-fuzz -max_total_time=$(SECONDS) -timeout=30 \
		-print_final_stats=1 -artifact_prefix=$*- $*

.NOTPARALLEL:
.PHONY: all setup seeds $(TARGETS:%=fuzz-%)
