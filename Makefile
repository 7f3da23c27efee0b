# SPDX-License-Identifier: GPL-2.0

KDIR ?= /lib/modules/$(shell uname -r)/build

MAKEFLAGS += --no-print-directory

all: module tool

module:
	+@out=$$(scripts/build-module '$(KDIR)' module) && cp "$$out/typeprof.ko" .

tool:
	@$(MAKE) -C user

accuracy fuzz bench:
	@$(MAKE) -C selftests/$@

clean:
	rm -rf build typeprof.ko user/typeprof-dump

.PHONY: all module tool accuracy fuzz bench clean
