# SPDX-License-Identifier: GPL-2.0
# QEMU's plugin, and the guest's program that starts and stops it.

out := ../../build/coherence
CFLAGS := -O2 -Wall -Wextra -Wno-unused-parameter

all: $(out)/plugin.so $(out)/window

$(out)/plugin.so: plugin.c
	@mkdir -p $(out)
	$(CC) $(CFLAGS) -shared -fPIC -o $@ $<

$(out)/window: window.c
	@mkdir -p $(out)
	$(CC) $(CFLAGS) -static -o $@ $<

.PHONY: all
