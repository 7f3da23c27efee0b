# SPDX-License-Identifier: GPL-2.0
#
# make test [STRIDE=N]: host tests of --sharing and --suggest, under sanitizers.
# One in STRIDE of the structs of KERNEL gets advice; 1 takes several minutes.

# Targets are relative, since make would split a checkout's path at a space.
out := ../../build/sharing
STRIDE ?= 40
KERNEL ?= 6.12
SANITIZE := address,undefined
LIBRARIES := glib-2.0 jansson libbpf libdw libelf capstone libprotobuf-c zlib
WELL_KNOWN := cgroup_root dentry file inode mm_struct net_device page page_pool rq sk_buff sock \
	task_struct tcp_sock zone

test: $(out)/test-sharing $(out)/test-advice $(out)/test-reorder $(out)/awkward.btf
	$(out)/test-sharing
	$(out)/test-advice $(out)/awkward.btf
	$(out)/test-reorder $(out)/awkward.btf 1
	$(out)/test-reorder "$$(../../scripts/cached kernel-$(KERNEL))/vmlinux" $(STRIDE) $(WELL_KNOWN)

$(out)/libtypeprof.a: FORCE
	$(MAKE) -C ../../user O=../build/sharing SANITIZE=$(SANITIZE) CFLAGS='-O1 -g' \
		../build/sharing/libtypeprof.a

$(out)/test-%: test-%.c $(out)/libtypeprof.a
	$(CC) -D_GNU_SOURCE -O1 -g -Wall -Werror -fsanitize=$(SANITIZE) -fno-sanitize-recover=all \
		-iquote ../../user -o $@ $^ $$(pkg-config --cflags --libs $(LIBRARIES)) -lm

$(out)/awkward.btf: awkward.c
	mkdir -p $(out)
	$(CC) -g -fms-extensions -fno-eliminate-unused-debug-types -c -o $(out)/awkward.o $<
	pahole --btf_encode_detached $@ $(out)/awkward.o

.PHONY: test FORCE
