# SPDX-License-Identifier: GPL-2.0
# Links each file of cases with mini-kernel/, once for each style of code.

FIXTURES := $(ROOT)/selftests/fixtures
MINI_KERNEL := $(ROOT)/selftests/unit/mini-kernel
IMAGES := $(OPTIMISED)/cases

CASE_CFLAGS := -g -Wall -Werror -I$(FIXTURES) -I$(MINI_KERNEL) -ffreestanding -fno-pic
CASE_CFLAGS += -mcmodel=kernel -mno-red-zone -mno-sse -mpreferred-stack-boundary=3
CASE_CFLAGS += -fno-strict-aliasing -fno-strict-overflow -fno-delete-null-pointer-checks
CASE_CFLAGS += -fno-asynchronous-unwind-tables -fstack-protector-strong -fms-extensions
CASE_CFLAGS += -nostdlib -static -Wl,-e,0,--build-id=none,--no-warn-rwx-segments

style-hardened := -O2 -fcf-protection=branch -fno-jump-tables -mindirect-branch-register
style-hardened += -mindirect-branch=thunk-extern -mfunction-return=thunk-extern
style-traced := -O2 -fcf-protection=none -fno-omit-frame-pointer -pg -mfentry
style-O0 := -O0 -fcf-protection=none

CASE_FILES := declared machine inferred owners
COMMON := $(FIXTURES)/cases.h $(wildcard $(MINI_KERNEL)/*)

define link-image
@mkdir -p $(@D)
@gcc $(CASE_CFLAGS) $(style-$(notdir $(@D))) -T $(filter %.lds,$^) $(filter %.c,$^) -o $@
@pahole -J $@
endef

# STYLE/NAME holds one file of cases, and STYLE/all holds them all.
.SECONDEXPANSION:
$(IMAGES)/%: $(FIXTURES)/cases_$$(*F).c $(COMMON)
	$(link-image)

$(IMAGES)/%/all: $(CASE_FILES:%=$(FIXTURES)/cases_%.c) $(COMMON)
	$(link-image)
