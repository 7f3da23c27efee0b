# SPDX-License-Identifier: GPL-2.0
#
# make test       typeprof-dump on saved profiles, under ASan and UBSan
# make test-html  its page in headless Chromium; leaves build/tool/page.png
# make test-exports  its stacks in pprof and flamegraph.pl

# Targets are relative, since make would split a checkout's path at a space.
O := ../../build/tool
export TOOL_BUILD := $(abspath $(O))
export PYTHONDONTWRITEBYTECODE := 1

test: program $(O)/model $(O)/model-reordered $(O)/verdict
	@python3 run.py test_*.py

test-html: program $(O)/model
	@../../scripts/setup html
	@python3 run.py browser.py

test-exports: program $(O)/model
	@../../scripts/setup exports
	@python3 run.py viewers.py

# First inputs for the fuzzer.
seeds: program $(O)/model
	@python3 seeds.py '$(CORPUS)'

program:
	@$(MAKE) -s -C ../../user O=../build/tool/objects PROGRAM=../build/tool/typeprof-dump \
		CFLAGS=-g SANITIZE=address,undefined WERROR=1 \
		../build/tool/typeprof-dump ../build/tool/objects/libtypeprof.a

$(O)/verdict: verdict.c program
	@$(CC) -g -Wall -Werror -fsanitize=address,undefined -iquote ../../user -o $@ $< \
		$(O)/objects/libtypeprof.a $$(pkg-config --cflags --libs glib-2.0 libbpf zlib) -lm

# These stand in for a kernel: they have a build ID, BTF and DWARF.
$(O)/model $(O)/model-reordered: model.c
	@mkdir -p $(O)
	@$(CC) -O2 -g -nostdlib -shared -fcf-protection=none -Wl,--build-id \
		$(if $(filter %-reordered,$@),-DREORDERED) -o $@ $<
	@LLVM_OBJCOPY=objcopy pahole -J $@

.PHONY: test test-html test-exports seeds program
.DELETE_ON_ERROR:
