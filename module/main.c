// SPDX-License-Identifier: GPL-2.0
/* typeprof: a profiler that charges kernel samples to struct members. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/debugfs.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/sizes.h>

#include "count/count.h"
#include "count/lines.h"
#include "files.h"
#include "live/live.h"
#include "params.h"
#include "sample/sampler.h"

static const struct {
	const char *name;
	umode_t mode;
	const struct file_operations *fops;
} files[] = {
	{ "stats", 0400, &tp_stats_fops },
	{ "status", 0400, &tp_status_fops },
	{ "profile", 0400, &tp_profile_fops },
	{ "resolve", 0600, &tp_query_fops },
};

static struct dentry *directory;

/* Allocating tables that do not fit would wake the OOM killer before it failed. */
static int __init check_memory(unsigned int max_sites)
{
	size_t per_site = tp_count_bytes_per_site();
	size_t available = si_mem_available() * PAGE_SIZE;
	/* The analysis and the reports need some too. */
	size_t budget = available / 4 * 3;
	size_t most = (budget - min(budget, tp_lines_memory())) / per_site;

	if (max_sites <= most)
		return 0;
	pr_err("max_sites=%u: the tables would take %zu MB, with %zu MB available; at most %zu sites fit\n",
	       max_sites, (max_sites * per_site + tp_lines_memory()) / SZ_1M,
	       available / SZ_1M, most);
	return -ENOMEM;
}

/* The files are the module's only output, so it is useless without them. */
static int __init create_files(void)
{
	struct dentry *last;
	unsigned int i;

	directory = debugfs_create_dir(KBUILD_MODNAME, NULL);
	last = directory;
	for (i = 0; i < ARRAY_SIZE(files) && !IS_ERR(last); i++)
		last = debugfs_create_file(files[i].name, files[i].mode, directory, NULL,
					   files[i].fops);
	if (!IS_ERR(last))
		return 0;

	pr_err("cannot create files in debugfs (%pe); was the kernel booted with debugfs=off?\n",
	       last);
	debugfs_remove(directory);
	return PTR_ERR(last);
}

static int __init typeprof_init(void)
{
	int err;

	err = check_memory(tp_params_max_sites());
	if (err)
		return err;

	err = tp_live_init();
	if (err) {
		pr_err("cannot read the kernel's symbols and types: %pe\n", ERR_PTR(err));
		return err;
	}

	err = tp_count_init(tp_params_max_sites());
	if (err) {
		pr_err("no memory for the tables of max_sites=%u\n", tp_params_max_sites());
		goto exit_live;
	}

	err = tp_sampler_start();
	if (err)
		goto exit_count;

	err = create_files();
	if (err)
		goto stop_sampling;
	return 0;

stop_sampling:
	tp_sampler_stop();
exit_count:
	tp_count_exit();
exit_live:
	tp_live_exit();
	return err;
}

/* An open file holds a reference to the module, so there is none by now. */
static void __exit typeprof_exit(void)
{
	debugfs_remove(directory);
	tp_query_exit();
	tp_sampler_stop();
	tp_count_exit();
	tp_live_exit();
}

module_init(typeprof_init);
module_exit(typeprof_exit);

MODULE_DESCRIPTION("Data-type profiler: charges kernel samples to struct members");
MODULE_LICENSE("GPL");
MODULE_VERSION(TYPEPROF_VERSION);
