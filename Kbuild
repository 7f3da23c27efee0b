# SPDX-License-Identifier: GPL-2.0

obj-m := typeprof.o

# The options that the kernel must have, and what for.
typeprof-needs-X86_64		:= decode its instructions
typeprof-needs-PERF_EVENTS	:= take samples
typeprof-needs-DEBUG_INFO_BTF	:= know its types
typeprof-needs-KALLSYMS		:= find functions
typeprof-needs-KALLSYMS_ALL	:= find variables
typeprof-needs-KPROBES		:= find its instruction decoder
typeprof-needs-DEBUG_FS		:= show results

# "make clean" reads this file without the configuration.
ifdef CONFIG_MODULES
typeprof-options := $(patsubst typeprof-needs-%,%,$(filter typeprof-needs-%,$(.VARIABLES)))
typeprof-missing := $(foreach option,$(sort $(typeprof-options)),$(if $(CONFIG_$(option)),,$(option)))
$(foreach option,$(typeprof-missing),\
	$(info This kernel lacks CONFIG_$(option), which typeprof needs to $(typeprof-needs-$(option)).))
$(if $(strip $(typeprof-missing)),$(error Enable those options and build the kernel again))
endif

typeprof-sources := $(sort $(wildcard $(addprefix $(src)/module/,*.c */*.c */*/*.c)))

# TYPEPROF_TEST=1 adds the hooks that tests use, in files named *_test.c.
ifneq ($(TYPEPROF_TEST),1)
typeprof-sources := $(filter-out %_test.c,$(typeprof-sources))
endif

typeprof-y := $(patsubst $(src)/%.c,%.o,$(typeprof-sources))

ccflags-y += -I$(src)/module
ccflags-y += -DTYPEPROF_VERSION='"$(shell cat $(src)/module/VERSION)"'
ccflags-y += $(shell grep -qsw hrtimer_setup $(srctree)/include/linux/hrtimer.h && \
		     echo -DHAVE_HRTIMER_SETUP)
