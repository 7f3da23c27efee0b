# SPDX-License-Identifier: GPL-2.0
# Each C file here is a static program that guests find on their path.

out := ../../build/workloads
CFLAGS ?= -O2

all: $(patsubst %.c,$(out)/%,$(wildcard *.c))

$(out)/%: %.c $(wildcard *.h)
	@mkdir -p $(out)
	$(CC) -D_GNU_SOURCE -Wall -Wextra -Wno-unused-parameter $(CFLAGS) -static -pthread -o $@ $<

.PHONY: all
