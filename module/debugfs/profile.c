// SPDX-License-Identifier: GPL-2.0
/* The "profile" file; see Documentation/profile-format.rst. */
#include <linux/bitmap.h>
#include <linux/kallsyms.h>
#include <linux/random.h>
#include <linux/siphash.h>
#include <linux/slab.h>
#include <linux/topology.h>

#include "attribute/intern.h"
#include "count/detail.h"
#include "count/object-id.h"
#include "debugfs/files.h"

#define BYTES_PER_BUCKET	256
#define BYTES_PER_LINE		128
/* The text of a detail is about so many times the size of its entry. */
#define DETAIL_GROWTH		4

/**
 * struct writer - a profile being written
 * @seq: where to
 * @defined: the interned ids that have had their record
 */
struct writer {
	struct seq_file *seq;
	unsigned long *defined;
};

static const char * const owner_names[TP_NR_OWNERS] = {
	[TP_OWNER_CALLER]	= "caller",
	[TP_OWNER_ADDRESS]	= "address",
	[TP_OWNER_SLAB]		= "slab",
	[TP_OWNER_PEERS]	= "peers",
};

static const char * const level_names[TP_NR_LEVELS] = {
	[TP_LEVEL_L1]		= "l1",
	[TP_LEVEL_LFB]		= "lfb",
	[TP_LEVEL_L2]		= "l2",
	[TP_LEVEL_L3]		= "l3",
	[TP_LEVEL_HITM]		= "hitm",
	[TP_LEVEL_RAM]		= "ram",
	[TP_LEVEL_REMOTE_CACHE]	= "remote-cache",
	[TP_LEVEL_REMOTE_HITM]	= "remote-hitm",
	[TP_LEVEL_REMOTE_RAM]	= "remote-ram",
	[TP_LEVEL_OTHER]	= "other",
};

/* For the ids of lines and tasks.  It is renewed, so that recordings have nothing in common. */
static siphash_key_t id_key;
static u64 id_recording;

static void put_name(struct seq_file *seq, const char *before, const char *name)
{
	seq_puts(seq, before);
	seq_escape(seq, name && *name ? name : "-", " \t\r\n\\");
}

static void put_number(struct seq_file *seq, u64 number)
{
	seq_put_decimal_ull(seq, " ", number);
}

static void put_id(struct seq_file *seq, const void *record)
{
	put_number(seq, tp_intern_id(record));
}

static void put_location(struct seq_file *seq, const char *before, const struct tp_code *code,
			 u32 offset)
{
	put_name(seq, before, code->name);
	seq_printf(seq, "+0x%x", offset);
}

static bool needs_defining(struct writer *writer, const void *record)
{
	return record && !__test_and_set_bit(tp_intern_id(record), writer->defined);
}

static void define_unit(struct writer *writer, const struct tp_identity *image)
{
	struct seq_file *seq = writer->seq;

	if (!needs_defining(writer, image))
		return;
	seq_puts(seq, "unit");
	put_id(seq, image);
	put_name(seq, " ", image->name);
	put_name(seq, " ", image->build_id);
	seq_puts(seq, tp_image_with_serial(image->serial) ? " loaded\n" : " unloaded\n");
}

static void define_type(struct writer *writer, const struct tp_type *type)
{
	struct seq_file *seq = writer->seq;
	const char *blank = strchr(type->name, ' ');

	if (!needs_defining(writer, type))
		return;
	define_unit(writer, type->image);
	seq_printf(seq, "type %u %u %u %u ", tp_intern_id(type), tp_intern_id(type->image),
		   type->id, type->size);
	if (blank)
		seq_write(seq, type->name, blank - type->name);
	else
		seq_puts(seq, "typedef");
	put_name(seq, " ", blank ? blank + 1 : type->name);
	seq_putc(seq, '\n');
}

static void define_member(struct writer *writer, const struct tp_member *member)
{
	struct seq_file *seq = writer->seq;

	if (!needs_defining(writer, member))
		return;
	if (member->type) {
		define_type(writer, member->type);
		seq_printf(seq, "member %u %u %u %u", tp_intern_id(member),
			   tp_intern_id(member->type), member->offset, member->size);
	} else {
		seq_printf(seq, "reason %u", tp_intern_id(member));
	}
	put_name(seq, " ", member->name);
	seq_putc(seq, '\n');
}

static void put_hardware_sums(struct seq_file *seq, const struct tp_sums *sums)
{
	unsigned int level;

	if (sums->latency_samples)
		seq_printf(seq, " latency=%llu latency-samples=%llu", sums->latency,
			   sums->latency_samples);
	for (level = TP_LEVEL_NONE + 1; level < TP_NR_LEVELS; level++)
		if (sums->levels[level])
			seq_printf(seq, " level.%s=%llu", level_names[level], sums->levels[level]);
}

static void write_counts(struct writer *writer, struct tp_snapshot *snapshot, unsigned int cpu)
{
	struct seq_file *seq = writer->seq;
	struct tp_sums sums;
	u32 first, next;

	for (first = 0; first < snapshot->nr_entries; first = next) {
		const struct tp_member *member = snapshot->entries[first].attribution->member;

		next = tp_sum_member(snapshot, first, cpu, &sums);
		if (!sums.samples)
			continue;

		define_member(writer, member);
		seq_puts(seq, "count");
		put_id(seq, member);
		put_number(seq, cpu);
		put_number(seq, sums.samples);
		put_number(seq, sums.weight);
		put_number(seq, sums.reads);
		put_number(seq, sums.writes);
		put_hardware_sums(seq, &sums);
		seq_putc(seq, '\n');
	}
}

static void put_owner(struct seq_file *seq, const struct tp_attribution *site)
{
	if (site->variable)
		put_name(seq, " variable=", site->variable);
	if (site->within)
		seq_printf(seq, " within=%u", tp_intern_id(site->within));
	if (site->helper)
		seq_puts(seq, " helper=1");
	if (owner_names[site->owner])
		put_name(seq, " owner=", owner_names[site->owner]);
	if (site->caller)
		put_location(seq, " caller=", site->caller, site->caller_offset);
	if (site->caller && site->caller->image != site->function->image)
		seq_printf(seq, " caller-unit=%u", tp_intern_id(site->caller->image));
	if (site->check)
		put_name(seq, " check=", site->check == TP_CHECK_AGREES ? "agrees" : "differs");
	if (site->waiting)
		seq_puts(seq, " waiting=1");
	if (site->on_stack)
		seq_puts(seq, " stack=1");
	if (site->path && !site->evidence)
		put_name(seq, " range=", site->path);
}

static void write_site(struct writer *writer, const struct tp_attribution *site,
		       const struct tp_sums *sums)
{
	const char *certainty = site->proven ? "proven" : "inferred";
	struct seq_file *seq = writer->seq;

	define_unit(writer, site->function->image);
	if (site->caller)
		define_unit(writer, site->caller->image);
	define_member(writer, site->within);

	seq_puts(seq, "site");
	put_id(seq, site->member);
	put_id(seq, site->function->image);
	put_location(seq, " ", site->function, site->function_offset);
	put_name(seq, " ", tp_access_name(site->access));
	put_name(seq, " ", site->evidence);
	put_name(seq, " ", site->evidence ? certainty : NULL);
	put_name(seq, " ", site->evidence ? site->path : NULL);
	put_number(seq, sums->samples);
	put_number(seq, sums->weight);
	put_hardware_sums(seq, sums);
	put_owner(seq, site);
	seq_putc(seq, '\n');
}

static void write_sites(struct writer *writer, const struct tp_snapshot *snapshot)
{
	struct tp_sums sums;
	u32 first, next;

	for (first = 0; first < snapshot->nr_entries; first = next) {
		const struct tp_attribution *site = snapshot->entries[first].attribution;

		next = tp_sum_attribution(snapshot, first, &sums);
		if (sums.samples && site->function)
			write_site(writer, site, &sums);
	}
}

static bool write_line(void *context, const struct tp_lines_cursor *from,
		       const struct tp_line_sample *sample)
{
	const struct tp_result *result = &tp_results[sample->bucket];
	const struct tp_attribution *site = result->final;
	/* With its top bit clear, an id cannot be mistaken for a kernel address. */
	u64 id = siphash_1u64(sample->address / TP_PAIR_BYTES, &id_key) & S64_MAX;
	u32 task = sample->thread ? siphash_1u32(sample->thread, &id_key) | 1 : 0;
	/* The CPUs' clocks may differ a little. */
	s64 time = max_t(s64, sample->time - READ_ONCE(tp_lines_start_time), 0);
	struct writer *writer = context;
	struct seq_file *seq = writer->seq;

	define_member(writer, site->member);
	seq_printf(seq, "%s %llu %llu %u %u %d %u %lld %u %u",
		   from->ring == TP_RING_TRAPS ? "trap" : "line", id,
		   sample->address % TP_PAIR_BYTES, sample->last_byte + 1, from->cpu,
		   cpu_to_node(from->cpu), task, time / NSEC_PER_USEC, sample->tick, sample->weight);
	put_id(seq, site->member);
	put_name(seq, " ", tp_access_name(site->access));
	put_location(seq, " ", site->function, site->function_offset);
	if (site->caller)
		put_location(seq, " caller=", site->caller, site->caller_offset);
	if (sample->level)
		put_name(seq, " level=", level_names[sample->level]);
	/* The address may have named the member that the copy had got to. */
	if (result->by_code && result->by_code->member == tp_results[TP_REASON_BULK].final->member)
		seq_puts(seq, " bulk=1");
	seq_putc(seq, '\n');
	return !seq_has_overflowed(seq);
}

/* NULL for a bucket that is younger than the update. */
static const struct tp_attribution *attribution_of(const struct tp_detail *detail)
{
	return detail->bucket < tp_nr_results ? tp_results[detail->bucket].final : NULL;
}

static void begin_detail(struct writer *writer, const char *record,
			 const struct tp_attribution *site, u64 samples, u64 weight)
{
	define_member(writer, site->member);
	seq_puts(writer->seq, record);
	put_id(writer->seq, site->member);
	put_name(writer->seq, " ", tp_access_name(site->access));
	put_number(writer->seq, samples);
	put_number(writer->seq, weight);
}

static bool end_detail(struct writer *writer)
{
	seq_putc(writer->seq, '\n');
	return !seq_has_overflowed(writer->seq);
}

/* It lasts until the next call.  With @stale, other code may have a module's addresses. */
static const char *frame_name(const struct tp_detail *detail, u32 nr, bool stale)
{
	/* The byte before a return address is in the call. */
	unsigned long address = tp_image_address(detail->path.frames[nr]) - !!nr;
	const struct tp_symbol *symbol = tp_unit_symbol_at(tp_vmlinux.unit, address);
	static char text[KSYM_SYMBOL_LEN];

	if (symbol && symbol->kind == TP_SYMBOL_TEXT)
		return tp_symbol_name(tp_vmlinux.unit, symbol);
	if (!tp_is_beyond_vmlinux(address))
		return "[unknown]";
	if (stale)
		return "[unloaded]";
	/* Another BPF program or trampoline may have its place by now, and nothing tells. */
	if (!tp_image_at(address, false) && !within_module(address, THIS_MODULE))
		return "[generated]";
	sprint_symbol_no_offset(text, address);
	text[strcspn(text, " ")] = '\0';
	return str_has_prefix(text, "0x") ? "[unknown]" : text;
}

static bool is_stale(const struct tp_detail *detail)
{
	u32 nr, generation = 0;

	for (nr = 0; nr < detail->nr_words - 1; nr++)
		generation += tp_generation_at(tp_image_address(detail->path.frames[nr]));
	return generation != detail->path.generation;
}

/*
 * The first frame that is a caller of @function, or 0 if the stack does not show it.  A
 * trap after "call *mem" has the callee on top, and PEBS or IBS may interrupt anywhere.
 */
static u32 first_caller(const struct tp_detail *detail, const char *function, bool stale)
{
	u32 nr;

	for (nr = 0; nr < min(detail->nr_words - 1, 2U); nr++) {
		const char *name = frame_name(detail, nr, stale);

		if (!strcmp(name, function) || (!nr && !strcmp(name, "[unloaded]")))
			return nr + 1;
	}
	return 0;
}

static bool write_path(void *context, const struct tp_detail *detail, u64 samples, u64 weight)
{
	const struct tp_attribution *site = attribution_of(detail);
	u32 nr, end = detail->nr_words - 1;
	struct writer *writer = context;
	bool stale = is_stale(detail);

	if (!site || !site->function)
		return true;
	nr = first_caller(detail, site->function->name, stale);
	begin_detail(writer, "path", site, samples, weight);
	put_name(writer->seq, " ", site->function->name);
	if (!nr)
		seq_puts(writer->seq, ";[unknown]");
	for (; nr && nr < end; nr++)
		put_name(writer->seq, ";", frame_name(detail, nr, stale));
	if (nr == TP_MAX_FRAMES)
		seq_puts(writer->seq, ";[truncated]");
	return end_detail(writer);
}

static bool write_process(void *context, const struct tp_detail *detail, u64 samples, u64 weight)
{
	const struct tp_attribution *site = attribution_of(detail);
	struct writer *writer = context;
	char name[TASK_COMM_LEN];

	if (!site)
		return true;
	begin_detail(writer, "process", site, samples, weight);
	seq_puts(writer->seq, detail->process.context == TP_IN_HARDIRQ ? " hardirq" :
			      detail->process.context == TP_IN_SOFTIRQ ? " softirq" : " task");
	strscpy(name, detail->process.name, sizeof(name));
	/* A process chooses its own name, which must neither split the line nor reach a terminal. */
	seq_putc(writer->seq, ' ');
	seq_escape_str(writer->seq, *name ? name : "-", ESCAPE_OCTAL | ESCAPE_NAP | ESCAPE_APPEND,
		       " \\");
	return end_detail(writer);
}

/* In an array the offset is that of element 0, so it does not lead to the object's start. */
static bool has_fixed_offset(const struct tp_attribution *site)
{
	const struct tp_member *member = site->member;

	return member->type && !site->indexed && !(member->name && strchr(member->name, '[')) &&
	       member->size <= max_t(u32, site->width, sizeof(u64));
}

static void put_object_symbol(struct seq_file *seq, const struct tp_attribution *site,
			      unsigned long start)
{
	const struct tp_symbol *symbol = tp_unit_symbol_at(tp_vmlinux.unit, start);

	if (symbol && symbol->kind == TP_SYMBOL_DATA) {
		put_name(seq, " symbol=", tp_symbol_name(tp_vmlinux.unit, symbol));
		if (start != symbol->address)
			seq_printf(seq, "+0x%llx", start - symbol->address);
	} else if (site->variable) {
		put_name(seq, " symbol=", site->variable);
	}
}

static bool write_object(void *context, const struct tp_detail *detail, u64 samples, u64 weight)
{
	const struct tp_attribution *site = attribution_of(detail);
	unsigned long address = detail->object.address;
	struct writer *writer = context;

	if (!site || !tp_results[detail->bucket].has_lines || !has_fixed_offset(site))
		return true;
	begin_detail(writer, "object", site, samples, weight);
	seq_printf(writer->seq, " @%014llx %u %llu", tp_object_id(address - site->offset),
		   detail->object.cpu, siphash_2u64(address / L1_CACHE_BYTES, 0, &id_key) >> 16);
	put_object_symbol(writer->seq, site, address - site->offset);
	return end_detail(writer);
}

static int write_samples(struct writer *writer)
{
	u64 recording = tp_table_recording();
	struct tp_line_totals totals = {};
	int err;

	if (id_recording != recording)
		get_random_bytes(&id_key, sizeof(id_key));
	id_recording = recording;
	tp_details_visit(TP_DETAIL_PATH, write_path, writer);
	tp_details_visit(TP_DETAIL_PROCESS, write_process, writer);
	tp_details_visit(TP_DETAIL_OBJECT, write_object, writer);
	err = tp_visit_shared_lines(write_line, writer, &totals);
	seq_printf(writer->seq, "addresses %llu %llu\n", totals.recorded,
		   min(totals.lost, totals.recorded));
	return err;
}

static int show_profile(struct seq_file *seq, struct tp_snapshot *snapshot)
{
	const struct tp_identity *vmlinux = tp_intern(&tp_vmlinux.identity, sizeof(*vmlinux));
	struct writer writer = { .seq = seq };
	unsigned int cpu;
	int err;

	if (tp_intern_failed())
		return -ENOMEM;
	writer.defined = kvcalloc(BITS_TO_LONGS(tp_intern_count()), sizeof(long), GFP_KERNEL);
	if (!writer.defined)
		return -ENOMEM;

	/* Its build ID tells which kernel this is, even without a sample in it. */
	define_unit(&writer, vmlinux);
	for_each_possible_cpu(cpu)
		write_counts(&writer, snapshot, cpu);
	write_sites(&writer, snapshot);
	err = snapshot->nr_entries ? write_samples(&writer) : 0;
	seq_puts(seq, "end\n");
	kvfree(writer.defined);
	return err;
}

static void put_status(struct seq_file *seq, const char *key, const char *value)
{
	seq_printf(seq, "status %s ", key);
	seq_escape(seq, value, "\t\r\n\\");
	seq_putc(seq, '\n');
}

static size_t guess_size(void)
{
	return (size_t)tp_nr_buckets() * BYTES_PER_BUCKET + tp_details_size() * DETAIL_GROWTH +
	       min_t(size_t, tp_lines_count(), TP_MAX_SHARED_SAMPLES) * BYTES_PER_LINE;
}

const struct tp_report_format tp_profile_format = {
	"typeprof-profile 1\n", put_status, show_profile, guess_size
};
