/* SPDX-License-Identifier: GPL-2.0 */
#ifndef TYPEPROF_FUZZ_H
#define TYPEPROF_FUZZ_H

#include "host-kernel.h"

/**
 * struct resolver_input - changes to the image of the resolver's cases
 * @symbol: the function where @text goes; no other text can be read
 * @patches: 16-bit words of the BTF to replace, unless @word is 0
 * @edges: hidden edges, as offsets into @text, unless @from is 0
 * @text: the instructions, which may run on into the next functions
 */
struct resolver_input {
	u16 symbol;
	struct {
		u16 word;
		u16 value;
	} patches[3];
	struct {
		u8 from;
		u8 to;
	} edges[3];
	u8 text[];
};

int LLVMFuzzerTestOneInput(const u8 *data, size_t size);

#endif
