# SPDX-License-Identifier: GPL-2.0

KDIR ?= /lib/modules/$(shell uname -r)/build
PREFIX ?= /usr/local
VERSION := $(file < module/VERSION)

MAKEFLAGS += --no-print-directory

# Valid once typeprof.ko is built.
release = $(firstword $(shell PATH=$$PATH:/usr/sbin:/sbin modinfo -F vermagic ./typeprof.ko))
installed_module = $(DESTDIR)/lib/modules/$(release)/updates/typeprof.ko
dkms_source = $(DESTDIR)/usr/src/typeprof-$(VERSION)

define help_text
make [KDIR=dir]      build typeprof.ko and user/typeprof-dump
make install         install both; takes DESTDIR and PREFIX
make install-dkms    the same, with the module left to DKMS
make deb             build Debian packages in build/deb/

These install the Debian packages that they need, and load modules only in QEMU:
make demo [KDIR=dir] profile a stock kernel, or the one that was built in dir
make test            run the default tests
make lint            run the static checks
make test-debug      run the guest tests under KASAN, lockdep and kmemleak
make test-flavours   run them on other kernels and with other mitigations
make test-soak       leave the module loaded for an hour, or SOAK_SECONDS
make test-ibt        run the main commands in Bochs, which enforces IBT
make test-stress     stress the module for ten minutes, and fail its allocations
make test-sharing    rediscover known false sharing; needs two idle cores
make test-coherence  hold --sharing against a count of misses; needs them too
make test-advice     patch a kernel as advised, and count its misses again
make test-install    install from a clone and from packages, and try the result
make test-owners     measure how many samples in locks and lists get an owner
make test-html       check typeprof-dump's page in headless Chromium
make test-exports    check its stacks in pprof and flamegraph.pl
make accuracy        score the resolver against the compiler
make fuzz            fuzz the readers and the resolver
make bench           measure overhead beside perf
endef

all: module tool

help:
	@:$(info $(help_text))

module:
	+@out=$$(scripts/build-module '$(KDIR)' module) && cp "$$out/typeprof.ko" .

tool:
	@$(MAKE) -C user

install: install-module install-tool

install-module: module
	install -D -m 644 typeprof.ko '$(installed_module)'
	$(if $(DESTDIR),,depmod '$(release)')

install-tool: tool
	@$(MAKE) -C user install DESTDIR="$(if $(DESTDIR),$$(realpath -m '$(DESTDIR)'))" PREFIX='$(PREFIX)'

install-source:
	rm -rf '$(dkms_source)'
	find Kbuild module -type f \( -name Kbuild -o -name VERSION -o -name '*.[ch]' \) \
		-exec install -D -m 644 {} '$(dkms_source)/{}' \;
	sed 's/#MODULE_VERSION#/$(VERSION)/' scripts/dkms.conf >'$(dkms_source)/dkms.conf'

install-dkms: install-source install-tool
	$(if $(DESTDIR),,dkms install typeprof/$(VERSION))

deb:
	@scripts/build-deb

demo:
	@scripts/demo $(if $(filter-out file,$(origin KDIR)),'$(KDIR)')

test lint test-debug test-flavours test-ibt test-stress test-sharing test-coherence \
test-advice test-install test-owners:
	@selftests/run $@

.PHONY: test-soak
test-soak:
	@selftests/run $@

test-html test-exports:
	@scripts/setup build test
	@$(MAKE) -s -C selftests/tool $@

accuracy fuzz bench:
	@$(MAKE) -C selftests/$@

# Under a path that Kbuild cannot take, build/ has links to where it works.
clean:
	for link in build/*/*; do [ ! -L "$$link" ] || rm -rf "$$(readlink "$$link")"; done
	rm -rf build typeprof.ko user/typeprof-dump

.PHONY: all help module tool install install-module install-tool install-source install-dkms \
	deb demo test lint test-debug test-flavours test-ibt test-stress test-sharing \
	test-coherence test-advice test-install test-owners test-html test-exports accuracy fuzz \
	bench clean
