# SPDX-License-Identifier: GPL-2.0
# Links each file of cases with mini-kernel/, once for each style of code.

FIXTURES := $(ROOT)/selftests/fixtures
MINI_KERNEL := $(ROOT)/selftests/unit/mini-kernel
IMAGES := $(OPTIMISED)/cases

CASE_CFLAGS := -g -Wall -Werror -I$(FIXTURES) -I$(MINI_KERNEL) -ffreestanding -fno-pic
CASE_CFLAGS += -mcmodel=kernel -mno-red-zone -mno-sse -mpreferred-stack-boundary=3
CASE_CFLAGS += -fno-strict-aliasing -fno-strict-overflow -fno-delete-null-pointer-checks
CASE_CFLAGS += -fno-asynchronous-unwind-tables -fstack-protector-strong
CASE_CFLAGS += -nostdlib -static -Wl,-e,0,--build-id=none,--no-warn-rwx-segments

style-hardened := -O2 -fcf-protection=branch -fno-jump-tables -mindirect-branch-register
style-hardened += -mindirect-branch=thunk-extern -mfunction-return=thunk-extern
style-traced := -O2 -fcf-protection=none -fno-omit-frame-pointer -pg -mfentry
style-O0 := -O0 -fcf-protection=none

CASES := $(foreach style,hardened traced O0,$(addprefix $(style)/,declared machine inferred owners))

.SECONDEXPANSION:
$(IMAGES)/%: $(FIXTURES)/cases_$$(*F).c $(FIXTURES)/cases.h $(wildcard $(MINI_KERNEL)/*)
	@mkdir -p $(@D)
	@gcc $(CASE_CFLAGS) $(style-$(*D)) -T $(filter %.lds,$^) $(filter %.c,$^) -o $@
	@pahole -J $@

# check(title, source, image)
check = $(FIXTURES)/check-cases $(1) $(2) $(IMAGES)/$(3) $(SANITIZED)/typeprof-resolve \
	$(IMAGES)/$(3) || echo "not ok - $(1): the resolver runs";

test-cases: $(SANITIZED)/typeprof-resolve $(CASES:%=$(IMAGES)/%)
	@{ $(foreach case,$(CASES),$(call check,$(case),$(FIXTURES)/cases_$(notdir $(case)).c,$(case))) \
	   $(call check,mini-kernel,$(MINI_KERNEL)/mini-kernel.c,hardened/declared) } | \
	awk '/^not ok/ { failed = 1 } /^(not )?ok/ { sub(/ok/, "ok " ++count) } { print } \
	     END { print "1.." count; exit failed }'
