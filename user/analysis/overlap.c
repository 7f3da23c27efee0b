// SPDX-License-Identifier: GPL-2.0
/*
 * Whether CPUs used a cache line at the same time, judged from sparse samples.
 *
 * Samples of one line are far apart, so they never show two accesses colliding.
 * They do show each CPU's rhythm.  A CPU is using a line between two of its
 * samples of it if they are no further apart than usual, and if it did not
 * pause meanwhile.  A sample by another thread on another CPU that falls in
 * there is overlapped.  When an object changes hands, whether through the
 * allocator or a queue, the new user's samples fall in the old one's long gaps.
 */
#include "analysis/sharing.h"

/* Of random gaps, those up to four times the median cover 76% of the time. */
#define USUAL_GAP_FACTOR	4
/* And those up to twelve times cover 99.8%. */
#define PAUSE_FACTOR		12
/* A shorter part of the gap between two samples of a line is a mere preemption. */
#define PAUSE_PART		3
/* Gaps to either side that a pause is measured against. */
#define PAUSE_CONTEXT		8
/* A line that gets fewer than one in so many of a CPU's samples is not in use. */
#define MAX_GAP_TICKS		2000
/* What two CPUs each need; for one of them, also this part of its samples. */
#define MIN_OVERLAPPED		3
#define MIN_OVERLAPPED_PART	4
/* A long-lived object meets the allocator only once. */
#define MAX_ALLOCATOR_SAMPLES	1

/**
 * struct stream - one CPU's samples, of one line or of all
 * @samples: in time order
 * @usual_gap: the longest gap that still counts as use
 * @next: the first of @samples that is not in the past
 * @overlapped: how many of them are
 */
struct stream {
	GPtrArray *samples;
	u64 usual_gap;
	guint next;
	guint overlapped;
};

/**
 * struct timeline - a recording
 * @cpus: from a CPU to the stream of all its samples
 * @by_timer: measure gaps in ticks, which stand still while a virtual CPU does
 */
struct timeline {
	GHashTable *cpus;
	bool by_timer;
};

static void stream_free(void *data)
{
	struct stream *stream = data;

	g_ptr_array_unref(stream->samples);
	g_free(stream);
}

static GHashTable *split_by_cpu(const GPtrArray *samples)
{
	GHashTable *streams = g_hash_table_new_full(NULL, NULL, NULL, stream_free);
	struct tp_line_sample *sample;

	tp_for_each(sample, samples) {
		struct stream *stream = g_hash_table_lookup(streams, GUINT_TO_POINTER(sample->cpu));

		if (!stream) {
			stream = g_new0(struct stream, 1);
			stream->samples = g_ptr_array_new();
			g_hash_table_insert(streams, GUINT_TO_POINTER(sample->cpu), stream);
		}
		g_ptr_array_add(stream->samples, sample);
	}
	return streams;
}

static const struct tp_line_sample *sample_at(const struct stream *stream, guint i)
{
	return stream->samples->pdata[i];
}

/* Each gap goes by the index of the sample that ends it. */
static u32 gap_ticks(const struct stream *stream, guint i)
{
	return sample_at(stream, i)->tick - sample_at(stream, i - 1)->tick;
}

static u64 gap(const struct timeline *timeline, const struct stream *stream, guint i)
{
	if (timeline->by_timer)
		return gap_ticks(stream, i);
	return sample_at(stream, i)->time - sample_at(stream, i - 1)->time;
}

static int by_value(const void *a, const void *b)
{
	return tp_descending(*(const u64 *)b, *(const u64 *)a);
}

/* A slow machine may take the next sample before the instruction has finished. */
static bool is_repeat(const struct stream *stream, guint i)
{
	const struct tp_line_sample *a = sample_at(stream, i - 1), *b = sample_at(stream, i);

	return gap_ticks(stream, i) <= 1 && a->pair == b->pair && a->offset == b->offset;
}

/* Of the gaps from @first to before @end; at least 1, and safe to multiply. */
static u64 median_gap(const struct timeline *timeline, const struct stream *stream,
		      guint first, guint end)
{
	g_autofree u64 *gaps = g_new(u64, end - first);
	guint nr = 0;

	for (guint i = first; i < end; i++)
		if (!is_repeat(stream, i))
			gaps[nr++] = gap(timeline, stream, i);
	/* Unless repeats are nearly all, as in a tight loop under a watchpoint. */
	if (nr <= (end - first) / 4)
		for (nr = 0; first + nr < end; nr++)
			gaps[nr] = gap(timeline, stream, first + nr);
	if (!nr)
		return 1;
	qsort(gaps, nr, sizeof(*gaps), by_value);
	return CLAMP(gaps[nr / 2], 1, G_MAXUINT32);
}

/* Whether @cpu's samples of all lines fell silent around @time, for much of @span. */
static bool paused(const struct timeline *timeline, u32 cpu, u64 time, u64 span)
{
	const struct stream *all = g_hash_table_lookup(timeline->cpus, GUINT_TO_POINTER(cpu));
	guint low = 1, high = all->samples->len - 1;

	while (low < high) {
		guint middle = low + (high - low) / 2;

		if (sample_at(all, middle)->time < time)
			low = middle + 1;
		else
			high = middle;
	}
	return gap(timeline, all, low) >= span / PAUSE_PART &&
	       gap(timeline, all, low) >
	       PAUSE_FACTOR * median_gap(timeline, all, low - MIN(low - 1, PAUSE_CONTEXT),
					 MIN(low + PAUSE_CONTEXT + 1, all->samples->len));
}

static bool overlaps(const struct timeline *timeline, const struct stream *stream,
		     const struct tp_line_sample *sample)
{
	guint i = stream->next;

	return i && i < stream->samples->len &&
	       tp_can_contend(sample, sample_at(stream, i - 1)) &&
	       tp_can_contend(sample, sample_at(stream, i)) &&
	       gap_ticks(stream, i) <= MAX_GAP_TICKS &&
	       gap(timeline, stream, i) <= stream->usual_gap &&
	       !paused(timeline, sample_at(stream, i)->cpu, sample->time, gap(timeline, stream, i));
}

/*
 * Overlap has to be mutual: to a CPU that touches an object once whenever it
 * gets it, the whole of the other's turn looks like a usual gap.
 */
static bool is_mutual(const GPtrArray *streams)
{
	const struct stream *stream;
	bool substantial = false;
	guint cpus = 0;

	tp_for_each(stream, streams) {
		if (stream->overlapped < MIN_OVERLAPPED)
			continue;
		cpus++;
		substantial |= stream->overlapped * MIN_OVERLAPPED_PART >= stream->samples->len;
	}
	return cpus >= 2 && substantial;
}

static GPtrArray *overlapped_samples(const struct timeline *timeline, const GPtrArray *line)
{
	g_autoptr(GHashTable) by_cpu = split_by_cpu(line);
	g_autoptr(GPtrArray) overlapped = g_ptr_array_new();
	g_autoptr(GPtrArray) streams = g_ptr_array_new();
	struct stream *stream, *own;
	struct tp_line_sample *sample;
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, by_cpu);
	while (g_hash_table_iter_next(&iter, NULL, (void **)&stream)) {
		stream->usual_gap = USUAL_GAP_FACTOR *
				    median_gap(timeline, stream, 1, stream->samples->len);
		if (stream->samples->len > 1)
			g_ptr_array_add(streams, stream);
	}

	tp_for_each(sample, line) {
		own = g_hash_table_lookup(by_cpu, GUINT_TO_POINTER(sample->cpu));
		tp_for_each(stream, streams) {
			if (overlaps(timeline, stream, sample)) {
				g_ptr_array_add(overlapped, sample);
				own->overlapped++;
				break;
			}
		}
		own->next++;
	}
	return is_mutual(streams) ? g_steal_pointer(&overlapped) : NULL;
}

bool tp_is_allocator(const char *function)
{
	static const char *const prefixes[] = {
		"kmem_cache_alloc", "kmem_cache_free", "kmalloc", "kfree", "slab_alloc",
		"slab_free", "slab_post_alloc", "clear_page",
	};

	for (size_t i = 0; function && i < G_N_ELEMENTS(prefixes); i++)
		if (g_str_has_prefix(function + strspn(function, "_"), prefixes[i]))
			return true;
	return false;
}

/*
 * Objects may live too briefly for their users' turns to show.  Then it is the
 * allocator that shows, linking and clearing memory that has no type for it.
 */
static bool is_recycled(const GPtrArray *line)
{
	const struct tp_line_sample *sample;
	guint samples = 0;

	tp_for_each(sample, line)
		samples += !sample->member->type &&
			   (tp_is_allocator(sample->function) || tp_is_allocator(sample->caller));
	return samples > MAX_ALLOCATOR_SAMPLES;
}

static int by_time(const void *a, const void *b)
{
	const struct tp_line_sample *x = *(void *const *)a, *y = *(void *const *)b;

	if (x->time != y->time)
		return tp_descending(y->time, x->time);
	return x->cpu != y->cpu ? tp_descending(y->cpu, x->cpu) : (int)(x->tick - y->tick);
}

static int by_line(const void *a, const void *b, void *line_size)
{
	const struct tp_line_sample *x = *(void *const *)a, *y = *(void *const *)b;
	int size = GPOINTER_TO_UINT(line_size);

	return tp_descending(x->pair, y->pair) ?: x->offset / size - y->offset / size;
}

GPtrArray *tp_concurrent_lines(const GArray *samples, u32 line_size, bool by_timer)
{
	GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
	g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(samples->len);
	g_autoptr(GPtrArray) line = g_ptr_array_new();
	struct timeline timeline = { .by_timer = by_timer };
	void *size = GUINT_TO_POINTER(line_size);

	for (guint i = 0; i < samples->len; i++)
		g_ptr_array_add(sorted, &g_array_index(samples, struct tp_line_sample, i));
	g_ptr_array_sort(sorted, by_time);
	timeline.cpus = split_by_cpu(sorted);
	/* The sort is stable, so each line stays in time order. */
	g_ptr_array_sort_with_data(sorted, by_line, size);

	for (guint i = 0; i < sorted->len; i++) {
		GPtrArray *overlapped = NULL;

		g_ptr_array_add(line, sorted->pdata[i]);
		if (i + 1 < sorted->len && !by_line(&sorted->pdata[i], &sorted->pdata[i + 1], size))
			continue;
		if (line->len >= 2 * MIN_OVERLAPPED && !is_recycled(line))
			overlapped = overlapped_samples(&timeline, line);
		if (overlapped)
			g_ptr_array_add(lines, overlapped);
		g_ptr_array_set_size(line, 0);
	}
	g_hash_table_unref(timeline.cpus);
	return lines;
}
