// SPDX-License-Identifier: GPL-2.0
#include "image.h"
#include "kallsyms.h"
#include "learner.h"
#include "live.h"
#include "region.h"
#include "sections.h"
#include "text.h"

int tp_live_init(void)
{
	int err;

	err = tp_kallsyms_init() ?: tp_sections_init() ?: tp_text_init() ?: tp_images_init();
	if (err)
		return err;

	err = tp_region_init(tp_vmlinux.unit->btf);
	if (err)
		goto exit_images;

	err = tp_learner_start();
	if (err)
		goto exit_region;
	return 0;

exit_region:
	tp_region_exit();
exit_images:
	tp_images_exit();
	return err;
}

void tp_live_exit(void)
{
	tp_learner_stop();
	tp_region_exit();
	tp_images_exit();
}
