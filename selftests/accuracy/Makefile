# SPDX-License-Identifier: GPL-2.0

all:
	@./run

.PHONY: all
