// SPDX-License-Identifier: GPL-2.0
/* typeprof: a profiler that charges kernel samples to struct members. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/mm.h>
#include <linux/module.h>
#include <linux/sizes.h>

#include "debugfs/files.h"
#include "params.h"

/* Allocating tables that do not fit would wake the OOM killer before it failed. */
static int __init check_memory(unsigned int max_sites)
{
	size_t per_site = tp_table_bytes_per_site() + tp_results_bytes_per_site();
	size_t rings = sizeof(struct tp_line_sample) * tp_ring_samples(max_sites) *
		       num_possible_cpus();
	size_t available = si_mem_available() * PAGE_SIZE;
	/* The analysis and the reports need some too. */
	size_t budget = available / 4 * 3;
	size_t most = (budget - min(budget, rings)) / per_site;

	if (max_sites <= most)
		return 0;
	pr_err("max_sites=%u: the tables would take %zu MB, with %zu MB available; at most %zu sites fit\n",
	       max_sites, (max_sites * per_site + rings) / SZ_1M, available / SZ_1M, most);
	return -ENOMEM;
}

static int __init allocate_tables(unsigned int max_sites)
{
	if (check_memory(max_sites))
		return -ENOMEM;
	if (!tp_table_init(max_sites)) {
		if (!tp_results_init())
			return 0;
		tp_table_exit();
	}
	pr_err("no memory for the tables of max_sites=%u\n", max_sites);
	return -ENOMEM;
}

static int __init typeprof_init(void)
{
	int err;

	err = allocate_tables(tp_params_max_sites());
	if (err)
		return err;

	err = tp_images_init(tp_results_retire);
	if (err) {
		pr_err("cannot read the kernel's symbols and types: %pe\n", ERR_PTR(err));
		goto free_tables;
	}

	err = tp_sampler_start();
	if (err)
		goto exit_images;

	err = tp_files_create();
	if (err)
		goto stop_sampling;
	return 0;

stop_sampling:
	tp_sampler_stop();
exit_images:
	tp_images_exit();
free_tables:
	tp_results_exit();
	tp_table_exit();
	return err;
}

static void __exit typeprof_exit(void)
{
	tp_files_remove();
	tp_sampler_stop();
	tp_images_exit();
	tp_results_exit();
	tp_table_exit();
}

module_init(typeprof_init);
module_exit(typeprof_exit);

MODULE_DESCRIPTION("Data-type profiler: charges kernel samples to struct members");
MODULE_LICENSE("GPL");
MODULE_VERSION(TYPEPROF_VERSION);
