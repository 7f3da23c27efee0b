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
#include "analysis/concurrent.h"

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
 * struct tp_timeline - a recording
 * @cpus: from a CPU to the stream of all its samples
 * @tick_length: the mean time between two ticks of a CPU
 * @by_timer: measure gaps in ticks, which stand still while a virtual CPU does
 */
struct tp_timeline {
	GHashTable *cpus;
	double tick_length;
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

static u64 gap(const struct tp_timeline *timeline, const struct stream *stream, guint i)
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
static u64 median_gap(const struct tp_timeline *timeline, const struct stream *stream,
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
static bool paused(const struct tp_timeline *timeline, u32 cpu, u64 time, u64 span)
{
	const struct stream *all = g_hash_table_lookup(timeline->cpus, GUINT_TO_POINTER(cpu));
	guint low = 1, high = all->samples->len - 1;

	if (!high)
		return true;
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

double tp_tick_length(const struct tp_timeline *timeline)
{
	return timeline->tick_length;
}

bool tp_waited(const struct tp_timeline *timeline, const struct tp_line_sample *a,
	       const struct tp_line_sample *b)
{
	u64 span = (b->time - a->time) / (timeline->by_timer ? MAX(timeline->tick_length, 1) : 1);

	return paused(timeline, a->cpu, b->time, span) || paused(timeline, b->cpu, a->time, span);
}

static bool overlaps(const struct tp_timeline *timeline, const struct stream *stream,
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

static GPtrArray *find_overlapped(const struct tp_timeline *timeline, const GPtrArray *line)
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

GPtrArray *tp_overlapped_samples(const struct tp_timeline *timeline, const GPtrArray *line)
{
	return line->len >= 2 * MIN_OVERLAPPED ? find_overlapped(timeline, line) : NULL;
}

static int by_time(const void *a, const void *b)
{
	return tp_by_time(*(void *const *)a, *(void *const *)b);
}

static double mean_tick_length(GHashTable *cpus)
{
	double time = 0, ticks = 0;
	struct stream *stream;
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, cpus);
	while (g_hash_table_iter_next(&iter, NULL, (void **)&stream)) {
		const struct tp_line_sample *last = sample_at(stream, stream->samples->len - 1);

		time += last->time - sample_at(stream, 0)->time;
		ticks += last->tick - sample_at(stream, 0)->tick;
	}
	return ticks ? time / ticks : 0;
}

struct tp_timeline *tp_timeline_new(const struct tp_recording *recording)
{
	const GArray *samples = recording->line_samples;
	g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(samples->len);
	struct tp_timeline *timeline = g_new(struct tp_timeline, 1);

	for (guint i = 0; i < samples->len; i++)
		g_ptr_array_add(sorted, &g_array_index(samples, struct tp_line_sample, i));
	g_ptr_array_sort(sorted, by_time);
	timeline->cpus = split_by_cpu(sorted);
	timeline->tick_length = mean_tick_length(timeline->cpus);
	timeline->by_timer = tp_event_is_clock(tp_recording_status(recording, "event"));
	return timeline;
}

void tp_timeline_free(struct tp_timeline *timeline)
{
	g_hash_table_unref(timeline->cpus);
	g_free(timeline);
}
