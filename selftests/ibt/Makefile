# SPDX-License-Identifier: GPL-2.0
# Of the stock kernels, only 6.12 is built for IBT.

scripts := ../../scripts

test:
	@kdir=$$($(scripts)/cached kernel-6.12)/build && \
	module=$$($(scripts)/build-module "$$kdir" module) && \
	fixtures=$$($(scripts)/build-module "$$kdir" fixtures pointer_call) && \
	./check-calls "$$module/typeprof.ko" "$$fixtures/pointer_call.ko"

.PHONY: test
