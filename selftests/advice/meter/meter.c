// SPDX-License-Identifier: GPL-2.0
/*
 * A driver with the commonest false sharing: one thread's counter among the settings
 * that others read.  Each byte read from /dev/meter tells whether the meter would let a
 * flow pass, and each byte written stands for a packet that was sent.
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
	/* Packets sent. */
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
	for (size_t i = 0; i < size; i++)
		verdicts[i] = meter_passes(the_meter, i);
	return copy_to_user(buffer, verdicts, size) ? -EFAULT : size;
}

static ssize_t meter_write(struct file *file, const char __user *buffer, size_t size,
			   loff_t *position)
{
	size = min_t(size_t, size, BATCH);
	for (size_t i = 0; i < size; i++)
		meter_count(the_meter);
	return size;
}

static const struct file_operations meter_fops = {
	.owner	= THIS_MODULE,
	.read	= meter_read,
	.write	= meter_write,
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
