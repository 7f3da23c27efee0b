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

$(FUZZ)/profile-fuzz: profile-fuzz.c FORCE
	@$(MAKE) -s -C $(ROOT)/user O=$(FUZZ)/user CC=clang \
		CFLAGS='-g $(SANITIZERS) -fsanitize=fuzzer-no-link' $(FUZZ)/user/libtypeprof.a
	@clang -g $(SANITIZERS) -fsanitize=fuzzer -iquote $(ROOT)/user $< -o $@ \
		$(FUZZ)/user/libtypeprof.a \
		$$(pkg-config --cflags --libs glib-2.0 jansson libbpf libdw libelf capstone \
			libprotobuf-c zlib)

profile-seeds:
	@mkdir -p $(CORPORA)/profile
	@$(MAKE) -s -C ../tool seeds CORPUS=$(CORPORA)/profile

fuzz-profile: profile-seeds
fuzz-profile: export G_SLICE := always-malloc

$(OPTIMISED)/seeds: $(OPTIMISED)/selftests/fuzz/seeds.o $(OPTIMISED)/libresolve.a
	@$(CC) $^ -lbpf -lelf -o $@

seeds: $(OPTIMISED)/seeds $(CASES_IMAGE)
	@mkdir -p $(TARGETS:%=$(CORPORA)/%)
	@cd $(CORPORA) && $^

$(TARGETS:%=fuzz-%): fuzz-%: setup seeds $(FUZZ)/%-fuzz
	cd $(CORPORA) && $(FUZZ)/$*-fuzz -max_total_time=$(SECONDS) -timeout=30 \
		-print_final_stats=1 -artifact_prefix=$*- $*

.NOTPARALLEL:
.PHONY: all setup seeds profile-seeds FORCE $(TARGETS:%=fuzz-%)
