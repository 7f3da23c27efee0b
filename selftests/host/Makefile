# SPDX-License-Identifier: GPL-2.0

include host.mk

all: $(OPTIMISED)/typeprof-resolve
sanitized: $(SANITIZED)/typeprof-resolve

.PHONY: all sanitized
