# SPDX-License-Identifier: GPL-2.0

test:
	@./run

.PHONY: test
