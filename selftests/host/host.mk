# SPDX-License-Identifier: GPL-2.0
#
# Builds module/resolve/ for the host, once for each flavour:
#
#   build/host/		optimised
#   build/host/sanitized/	with ASan and UBSan
#   build/host/fuzz/		the same with clang, instrumented for libFuzzer
#
# In each, FILE.o is made from FILE.c anywhere in the project, and libresolve.a
# holds the analysis, its host environment and the kernel's decoder.

ROOT := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))/../..)
OPTIMISED := $(ROOT)/build/host
SANITIZED := $(OPTIMISED)/sanitized
FUZZ := $(OPTIMISED)/fuzz
DECODER := $(OPTIMISED)/decoder

HOST_CFLAGS := -std=gnu11 -g -D_GNU_SOURCE -fno-strict-aliasing -funsigned-char -MMD -MP
HOST_CFLAGS += -Wall -Wextra -Werror -Wmissing-prototypes -Wno-unused-parameter
HOST_CFLAGS += -Wno-sign-compare -Wno-missing-field-initializers
HOST_CFLAGS += -I$(ROOT)/module -I$(ROOT)/selftests/host -isystem $(DECODER)/include

# As in the kernel, signed arithmetic wraps.
HOST_CFLAGS += -fno-strict-overflow

SANITIZERS := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
compile-$(OPTIMISED) := $(CC) -O2
compile-$(SANITIZED) := $(CC) $(SANITIZERS)
compile-$(FUZZ) := clang $(SANITIZERS) -fsanitize=fuzzer-no-link

LIBRARY_SOURCES := $(patsubst $(ROOT)/%,%,$(wildcard $(ROOT)/module/resolve/*/*.c))
LIBRARY_SOURCES += $(addprefix selftests/host/,host-env.c host-kernel.c image.c)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:

# The decoder comes from Debian's kernel source, which has a copy for tools.
$(DECODER)/inat-tables.c:
	@mkdir -p $(DECODER)
	@tools=$$($(ROOT)/scripts/cached source-6.12)/tools && \
	ln -sfn "$$tools" $(DECODER)/tools && \
	mkdir -p $(DECODER)/include/asm && \
	ln -sf "$$tools"/arch/x86/include/asm/in[as]*.h $(DECODER)/include/asm && \
	awk -f "$$tools/arch/x86/tools/gen-insn-attr-x86.awk" \
		"$$tools/arch/x86/lib/x86-opcode-map.txt" > $@

$(DECODER)/%.o: $(DECODER)/inat-tables.c
	@$(CC) -O2 -g -I$(DECODER) -I$(DECODER)/tools/include \
		-c $(DECODER)/tools/arch/x86/lib/$*.c -o $@

define flavour
$(1)/%.o: $(ROOT)/%.c | $(DECODER)/inat-tables.c
	@mkdir -p $$(@D)
	@$(compile-$(1)) $$(HOST_CFLAGS) $$(CFLAGS) -c $$< -o $$@

$(1)/libresolve.a: $(LIBRARY_SOURCES:%.c=$(1)/%.o) $(DECODER)/insn.o $(DECODER)/inat.o
	@rm -f $$@ && $(AR) rcs $$@ $$^

$(1)/typeprof-resolve: $(1)/selftests/host/typeprof-resolve.o $(1)/libresolve.a
	@$(compile-$(1)) $$^ -lelf -o $$@

-include $(wildcard $(1)/*/*/*.d $(1)/module/*/*/*.d)
endef

$(foreach directory,$(OPTIMISED) $(SANITIZED) $(FUZZ),$(eval $(call flavour,$(directory))))
