# SPDX-License-Identifier: GPL-2.0

obj-m := typeprof.o

typeprof-sources := $(sort $(wildcard $(src)/module/*.c $(src)/module/*/*.c))

# TYPEPROF_TEST=1 adds the hooks that tests use, in files named *_test.c.
ifneq ($(TYPEPROF_TEST),1)
typeprof-sources := $(filter-out %_test.c,$(typeprof-sources))
endif

typeprof-y := $(patsubst $(src)/%.c,%.o,$(typeprof-sources))

ccflags-y += -I$(src)/module
ccflags-y += -DTYPEPROF_VERSION='"$(shell cat $(src)/module/VERSION)"'
