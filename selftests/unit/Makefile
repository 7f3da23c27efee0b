# SPDX-License-Identifier: GPL-2.0
#
# "make test" runs everything, and "make test-NAME" one part.  Each NAME-test.c
# is a program that prints TAP.

include ../host/host.mk
include cases.mk

OUT := $(SANITIZED)/selftests/unit
PROGRAMS := $(patsubst %-test.c,%,$(wildcard *-test.c))
TESTS := $(PROGRAMS) stack cases hints slow-paths opcodes kernel-text pmu-source
# Only to end a hang.
TIMEOUT ?= 600
DISASSEMBLE := objdump -M intel --insn-width=15

all: $(PROGRAMS:%=$(OUT)/%-test) $(OUT)/hints-against-answers $(OUT)/against-objdump \
	$(OUT)/all-opcodes $(OUT)/slow-paths

test:
	@$(MAKE) -k $(TESTS:%=test-%)

$(OUT)/%: $(OUT)/%.o $(OUT)/tap.o $(SANITIZED)/libresolve.a
	@$(compile-$(SANITIZED)) $(filter %.o,$^) $(filter %.a,$^) -lbpf -lelf -o $@

$(OUT)/against-objdump: $(OUT)/listing.o
$(OUT)/pmu-test: $(addprefix $(SANITIZED)/module/sample/x86/,pmu.o pebs.o record.o)

$(PROGRAMS:%=test-%): test-%: $(OUT)/%-test
	@timeout $(TIMEOUT) $<

# Binding lazily would put the dynamic linker's frames on the measured stack.
$(OPTIMISED)/limits-test: $(addprefix $(OPTIMISED)/,selftests/unit/limits-test.o \
		selftests/unit/tap.o libresolve.a)
	@$(CC) $^ -Wl,-z,now -lbpf -o $@

test-stack: $(OPTIMISED)/limits-test
	@timeout $(TIMEOUT) $< --stack

test-opcodes: $(OUT)/against-objdump $(OUT)/all-opcodes
	@$(OUT)/all-opcodes > $(OUT)/opcodes.bin
	@$(DISASSEMBLE) -D -b binary -m i386:x86-64 -M intel64 $(OUT)/opcodes.bin | \
		$< "every opcode" 35000 16

# Most of the lines are padding.
test-kernel-text: $(OUT)/against-objdump
	@$(DISASSEMBLE) -d -j .text "$$($(ROOT)/scripts/cached kernel-6.12)/vmlinux" | \
		grep -v -e 'int3$$' -e 'nop$$' | $< "kernel text" 2000000

test-pmu-source: $(OUT)/pmu-test
	@./test-pmu-source.py $< "$$($(ROOT)/scripts/cached source-newest)"

CASES := $(foreach style,hardened traced O0,$(CASE_FILES:%=$(style)/%))

# check(title, source, image)
check = $(FIXTURES)/check-cases $(1) $(2) $(IMAGES)/$(3) $(SANITIZED)/typeprof-resolve \
	$(IMAGES)/$(3) || echo "not ok - $(1): the resolver runs";

test-cases: $(SANITIZED)/typeprof-resolve $(CASES:%=$(IMAGES)/%)
	@{ $(foreach case,$(CASES),$(call check,$(case),$(FIXTURES)/cases_$(notdir $(case)).c,$(case))) \
	   $(call check,mini-kernel,$(MINI_KERNEL)/mini-kernel.c,hardened/declared) } | \
	awk '/^not ok/ { failed = 1 } /^(not )?ok/ { sub(/ok/, "ok " ++count) } { print } \
	     END { print "1.." count; exit failed }'

SPINNING := $(IMAGES)/hardened/spinning $(IMAGES)/traced/spinning

test-hints: $(OUT)/hints-against-answers $(CASES:%=$(IMAGES)/%) $(SPINNING)
	@$^

test-slow-paths: $(OUT)/slow-paths $(SPINNING)
	@$^

.PHONY: all test $(TESTS:%=test-%)
