// SPDX-License-Identifier: GPL-2.0
/*
 * A driver with the commonest false sharing: a counter among the settings that
 * every CPU reads.  Each byte read from /dev/meter stands for a packet, and tells
 * whether the meter let it pass.
 */
#include <linux/fs.h>
#include <linux/hash.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#define BATCH	16

struct meter {
	u32 seed;
	u32 threshold;
	/* Packets seen, on all CPUs. */
	atomic_long_t packets;
	bool enabled;
	char name[40];
	struct miscdevice device;
};

static struct meter *the_meter;

static noinline bool meter_passes(struct meter *meter, u32 flow)
{
	if (!READ_ONCE(meter->enabled))
		return true;
	return hash_32(flow ^ READ_ONCE(meter->seed), 8) < READ_ONCE(meter->threshold);
}

static noinline void meter_count(struct meter *meter)
{
	atomic_long_inc(&meter->packets);
}

static ssize_t meter_read(struct file *file, char __user *buffer, size_t size, loff_t *position)
{
	bool verdicts[BATCH];

	size = min(size, sizeof(verdicts));
	for (size_t i = 0; i < size; i++) {
		verdicts[i] = meter_passes(the_meter, i);
		meter_count(the_meter);
	}
	return copy_to_user(buffer, verdicts, size) ? -EFAULT : size;
}

static const struct file_operations meter_fops = {
	.owner	= THIS_MODULE,
	.read	= meter_read,
};

static int __init meter_init(void)
{
	struct meter *meter = kzalloc(sizeof(*meter), GFP_KERNEL);
	int error;

	if (!meter)
		return -ENOMEM;
	strscpy(meter->name, KBUILD_MODNAME);
	meter->seed = 1;
	meter->threshold = 128;
	meter->enabled = true;
	meter->device.minor = MISC_DYNAMIC_MINOR;
	meter->device.name = meter->name;
	meter->device.fops = &meter_fops;
	the_meter = meter;

	error = misc_register(&meter->device);
	if (error)
		kfree(meter);
	return error;
}

static void __exit meter_exit(void)
{
	misc_deregister(&the_meter->device);
	kfree(the_meter);
}

module_init(meter_init);
module_exit(meter_exit);
MODULE_DESCRIPTION("A counter that is falsely shared with settings");
MODULE_LICENSE("GPL");
