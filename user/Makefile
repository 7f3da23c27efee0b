# SPDX-License-Identifier: GPL-2.0
#
# make [O=object-directory] [PROGRAM=output] [SANITIZE=address,undefined] [WERROR=1]
# make install [DESTDIR=...] [PREFIX=...]

O ?= ../build/user
PROGRAM ?= typeprof-dump
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config
VERSION := $(shell cat ../module/VERSION)

LIBRARIES := glib-2.0 jansson libbpf libdw libelf capstone libprotobuf-c zlib
PACKAGES := pkg-config libglib2.0-dev libjansson-dev libbpf-dev libdw-dev libelf-dev \
	libcapstone-dev libprotobuf-c-dev protobuf-c-compiler zlib1g-dev

CFLAGS ?= -O2 -g
TP_CPPFLAGS = -D_GNU_SOURCE -DTP_VERSION='"$(VERSION)"' -iquote . -iquote $(O) \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES)))
TP_CFLAGS := -std=gnu11 -Wall -Wextra -Wshadow -Wmissing-prototypes -Wno-unused-parameter \
	-Wno-missing-field-initializers $(if $(WERROR),-Werror) \
	$(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
TP_LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm

OBJECTS := $(patsubst %.c,$(O)/%.o,$(wildcard *.c */*.c */*/*.c)) $(O)/pprof.pb-c.o

$(PROGRAM): $(OBJECTS)
	$(CC) $(TP_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(TP_LIBS)

# All but main(), for tests.  "q" keeps objects of one name from different folders.
$(O)/libtypeprof.a: $(filter-out $(O)/main.o,$(OBJECTS))
	$(RM) $@ && $(AR) qcs $@ $^

$(O)/%.o: %.c Makefile ../module/VERSION | $(O)
	@mkdir -p $(@D)
	$(CC) $(TP_CPPFLAGS) $(CPPFLAGS) $(TP_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(O)/views/html/page.o: $(O)/page.css.h
$(O)/page.css.h: views/html/page.css | $(O)
	sed 's/["\\]/\\&/g; s/.*/"&\\n"/' $< > $@

$(O)/views/pprof.o: $(O)/pprof.pb-c.c
$(O)/pprof.pb-c.c: views/pprof.proto | $(O)
	protoc-c --proto_path=views --c_out=$(O) $<
$(O)/pprof.pb-c.o: $(O)/pprof.pb-c.c
	$(CC) $(TP_CPPFLAGS) $(CPPFLAGS) $(TP_CFLAGS) $(CFLAGS) -c -o $@ $<

$(O):
	@{ $(PKG_CONFIG) --exists $(LIBRARIES) && command -v protoc-c >/dev/null; } || \
		{ echo 'typeprof-dump needs: apt install $(PACKAGES)' >&2; exit 1; }
	mkdir -p $@

install: $(PROGRAM)
	install -D $(PROGRAM) '$(DESTDIR)$(PREFIX)/bin/typeprof-dump'
	install -D -m 644 ../Documentation/typeprof-dump.1 \
		'$(DESTDIR)$(PREFIX)/share/man/man1/typeprof-dump.1'
	install -D -m 644 completion.bash \
		'$(DESTDIR)$(PREFIX)/share/bash-completion/completions/typeprof-dump'

clean:
	rm -rf $(O) $(PROGRAM)

-include $(OBJECTS:.o=.d)

.PHONY: install clean
.DELETE_ON_ERROR:
