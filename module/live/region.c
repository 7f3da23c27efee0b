// SPDX-License-Identifier: GPL-2.0
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/kfence.h>
#include <linux/mm.h>
#include <linux/percpu.h>
#include <linux/slab.h>
#include <linux/sort.h>
#include <linux/uaccess.h>

#include "live/generation.h"
#include "live/memory.h"
#include "live/region.h"
#include "live/sections.h"
#include "resolve/resolve.h"

/* Offsets in struct slab and struct kmem_cache, which no header declares. */
static struct {
	int slab_cache;
	int flags;
	int size;
	int object_size;
	int refcount;
	int red_left_pad;
	int name;
	bool known;
} slub __read_mostly;

static const char * const page_type_names[] = { "page", "ptdesc" };

/* How much of a task_struct every task has. */
static unsigned long task_size __read_mostly;

static u32 task_type;
static u32 page_types[ARRAY_SIZE(page_type_names) + 1];

/* Where each CPU's copy of the per-CPU variables starts, in ascending order. */
static unsigned long *percpu_starts __read_mostly;
static unsigned int nr_percpu_starts __read_mostly;

static unsigned long linear_map_size(void)
{
	return (unsigned long)high_memory - PAGE_OFFSET;
}

static bool in_linear_map(unsigned long address)
{
	return address - PAGE_OFFSET < linear_map_size();
}

/*
 * Nothing keeps the slab from being freed meanwhile, so the cache pointer may
 * be anything.  A wrong cache costs one sample its owner; a fault is caught.
 */
static void find_in_cache(void *cache, unsigned long offset, size_t slab_size,
			  struct tp_region *region)
{
	unsigned int flags, size, object_size, red_left_pad;
	unsigned long name;
	u64 name_start;
	int refcount;

	__get_kernel_nofault(&refcount, cache + slub.refcount, int, fault);
	__get_kernel_nofault(&flags, cache + slub.flags, unsigned int, fault);
	/* Merged and kmalloc caches hold many types. */
	if (refcount != 1 || (flags & (__force unsigned int)SLAB_KMALLOC))
		return;

	__get_kernel_nofault(&size, cache + slub.size, unsigned int, fault);
	__get_kernel_nofault(&object_size, cache + slub.object_size, unsigned int, fault);
	__get_kernel_nofault(&red_left_pad, cache + slub.red_left_pad, unsigned int, fault);
	__get_kernel_nofault(&name, cache + slub.name, unsigned long, fault);
	if (!size || object_size > U16_MAX || name < PAGE_OFFSET)
		return;

	/* What follows the last object may hold the allocator's own data. */
	if (rounddown((u32)offset, size) + size > slab_size)
		return;
	offset = (u32)offset % size - (unsigned long)red_left_pad;
	if (offset >= object_size)
		return;

	/* The name tells it from a destroyed cache that had the same address. */
	__get_kernel_nofault(&name_start, (void *)name, u64, fault);
	/* With CONFIG_SLAB_BUCKETS, copies from user space have kmalloc caches of their own. */
	if (!memcmp(&name_start, "memdup_user", sizeof(name_start)))
		return;
	*region = (struct tp_region) {
		.kind = TP_REGION_SLAB,
		.id = (unsigned long)cache ^ name_start,
		.offset = offset,
		.object_size = object_size,
	};
fault:
	return;
}

static bool find_in_slab(unsigned long address, struct tp_region *region)
{
	struct folio *folio;
	void *cache;

	if (!slub.known || !in_linear_map(address) || !virt_addr_valid((void *)address))
		return false;

	/* Memory that is added but not online has a memmap that may hold anything. */
	if (!online_section(__pfn_to_section(PHYS_PFN(address - PAGE_OFFSET))))
		return false;

	folio = virt_to_folio((void *)address);
	if (!folio_test_slab(folio))
		return false;

	/* KFENCE puts an object anywhere in its page. */
	cache = READ_ONCE(*(void **)((void *)folio + slub.slab_cache));
	if (in_linear_map((unsigned long)cache) && !is_kfence_address((void *)address)) {
		pagefault_disable();
		find_in_cache(cache, address - (unsigned long)folio_address(folio),
			      folio_size(folio), region);
		pagefault_enable();
	}
	return true;
}

static void find_in_percpu(unsigned long address, struct tp_region *region)
{
	const struct tp_range *percpu = &tp_sections[TP_SECTION_PERCPU];
	unsigned int low = 0, high = nr_percpu_starts;
	unsigned long offset;

	while (high - low > 1) {
		unsigned int middle = (low + high) / 2;

		if (address < percpu_starts[middle])
			high = middle;
		else
			low = middle;
	}

	offset = address - percpu_starts[low];
	if (percpu->size && offset < PAGE_ALIGN(percpu->size + PERCPU_MODULE_RESERVE)) {
		region->kind = TP_REGION_PERCPU;
		region->id = percpu->start + offset;
	}
}

void tp_region_find(unsigned long address, struct tp_region *region)
{
	unsigned long in_task = address - (unsigned long)current;
	unsigned long in_pages = address - VMEMMAP_START;

	region->kind = TP_REGION_OTHER;
	if (tp_is_image_address(address)) {
		if (address < MODULES_END) {
			region->kind = TP_REGION_VARIABLE;
			region->id = address;
		}
	} else if (address < TASK_SIZE_MAX) {
		region->kind = TP_REGION_USER;
	} else if (in_task < task_size) {
		region->kind = TP_REGION_TASK;
		region->offset = in_task;
	} else if (tp_is_task_stack(address)) {
		region->kind = TP_REGION_STACK;
	} else if (in_pages < PHYS_PFN(linear_map_size()) * sizeof(struct page)) {
		region->kind = TP_REGION_PAGE;
		region->offset = in_pages % sizeof(struct page);
	} else if (!find_in_slab(address, region)) {
		find_in_percpu(address, region);
	}
}

u32 tp_region_generation(const struct tp_region *region)
{
	switch (region->kind) {
	case TP_REGION_VARIABLE:
		return tp_generation_at(region->id);
	case TP_REGION_PERCPU:
		return tp_in_section(TP_SECTION_PERCPU, region->id) ? 0 :
		       READ_ONCE(tp_generations.percpu);
	case TP_REGION_SLAB:
		return READ_ONCE(*tp_cache_generation(region->id));
	default:
		return 0;
	}
}

u32 tp_region_task_type(void)
{
	return task_type;
}

u32 tp_region_page_type(unsigned int nr)
{
	return page_types[nr];
}

static void find_slub_offsets(const struct tp_btf *btf)
{
	u32 cache = tp_btf_find(btf, BTF_KIND_STRUCT, "kmem_cache");
	u32 slab = tp_btf_find(btf, BTF_KIND_STRUCT, "slab");

	slub.slab_cache = tp_btf_offset_of(btf, slab, "slab_cache");
	slub.flags = tp_btf_offset_of(btf, cache, "flags");
	slub.size = tp_btf_offset_of(btf, cache, "size");
	slub.object_size = tp_btf_offset_of(btf, cache, "object_size");
	slub.refcount = tp_btf_offset_of(btf, cache, "refcount");
	slub.red_left_pad = tp_btf_offset_of(btf, cache, "red_left_pad");
	slub.name = tp_btf_offset_of(btf, cache, "name");
	slub.known = (slub.slab_cache | slub.flags | slub.size | slub.object_size |
		      slub.refcount | slub.red_left_pad | slub.name) >= 0;
	if (!slub.known)
		pr_info("unknown slab allocator; slab objects will not name owners\n");
}

/* Before 6.16 it ends in the FPU's state, which is cut to the processor's size. */
static unsigned long find_task_size(const struct tp_btf *btf)
{
	int fpu = tp_btf_offset_of(btf, tp_btf_find(btf, BTF_KIND_STRUCT, "thread_struct"), "fpu");

	return fpu < 0 ? sizeof(struct task_struct) : offsetof(struct task_struct, thread) + fpu;
}

static int compare_addresses(const void *a, const void *b)
{
	const unsigned long *left = a, *right = b;

	return (*left > *right) - (*left < *right);
}

int tp_region_init(const struct tp_btf *btf)
{
	unsigned int cpu, i;

	percpu_starts = tp_alloc(num_possible_cpus() * sizeof(*percpu_starts));
	if (!percpu_starts)
		return -ENOMEM;

	for_each_possible_cpu(cpu)
		percpu_starts[nr_percpu_starts++] = tp_sections[TP_SECTION_PERCPU].start +
						    tp_percpu_offset(cpu);
	sort(percpu_starts, nr_percpu_starts, sizeof(*percpu_starts), compare_addresses, NULL);

	task_size = find_task_size(btf);
	task_type = tp_btf_find(btf, BTF_KIND_STRUCT, "task_struct");
	for (i = 0; i < ARRAY_SIZE(page_type_names); i++)
		page_types[i] = tp_btf_find(btf, BTF_KIND_STRUCT, page_type_names[i]);
	find_slub_offsets(btf);
	return 0;
}

void tp_region_exit(void)
{
	tp_free(percpu_starts);
}
