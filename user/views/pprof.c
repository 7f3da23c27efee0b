// SPDX-License-Identifier: GPL-2.0
/* --pprof: the stacks in pprof's format, which is a protocol buffer in gzip. */
#include <zlib.h>

#include "analysis/stacks.h"
#include "pprof.pb-c.h"
#include "views/view.h"

#define IMAGE_ID	1
#define GZIP_WINDOW	(MAX_WBITS + 16)

/**
 * struct builder - the arrays of a Pprof__Profile
 * @blocks: all memory that the messages refer to
 * @strings: the table of strings
 * @places: from a string to its index there
 * @framed: the indexes that have a frame and a function, whose ids they also are
 * @stacks: Pprof__Stack
 * @frames: Pprof__Frame
 * @functions: Pprof__Function
 */
struct builder {
	GPtrArray *blocks;
	GPtrArray *strings;
	GHashTable *places;
	GHashTable *framed;
	GPtrArray *stacks;
	GPtrArray *frames;
	GPtrArray *functions;
};

static void *keep(struct builder *builder, const void *data, size_t size)
{
	g_ptr_array_add(builder->blocks, g_memdup2(data, size));
	return builder->blocks->pdata[builder->blocks->len - 1];
}

static gint64 text(struct builder *builder, const char *string)
{
	gpointer place;
	char *copy;

	if (g_hash_table_lookup_extended(builder->places, string, NULL, &place))
		return GPOINTER_TO_UINT(place);
	copy = keep(builder, string, strlen(string) + 1);
	g_hash_table_insert(builder->places, copy, GUINT_TO_POINTER(builder->strings->len));
	g_ptr_array_add(builder->strings, copy);
	return builder->strings->len - 1;
}

static guint64 frame_id(struct builder *builder, const char *name)
{
	Pprof__Function function = PPROF__FUNCTION__INIT;
	Pprof__Frame frame = PPROF__FRAME__INIT;
	Pprof__Line line = PPROF__LINE__INIT, *kept_line;
	guint64 id = text(builder, *name ? name : "-");

	if (!g_hash_table_add(builder->framed, GUINT_TO_POINTER(id)))
		return id;
	function.id = id;
	function.name_text = id;
	line.function_id = id;
	kept_line = keep(builder, &line, sizeof(line));
	frame.id = id;
	frame.image_id = IMAGE_ID;
	frame.n_lines = 1;
	frame.lines = keep(builder, &kept_line, sizeof(kept_line));
	g_ptr_array_add(builder->functions, keep(builder, &function, sizeof(function)));
	g_ptr_array_add(builder->frames, keep(builder, &frame, sizeof(frame)));
	return id;
}

static void add_stack(void *context, const GPtrArray *frames, const struct tp_counts *counts)
{
	const gint64 values[] = { counts->samples, counts->reads, counts->writes, counts->weight };
	g_autofree guint64 *ids = g_new(guint64, frames->len);
	Pprof__Stack stack = PPROF__STACK__INIT;
	struct builder *builder = context;
	const char *name;

	tp_for_each(name, frames)
		ids[name_index] = frame_id(builder, name);
	stack.n_frame_ids = frames->len;
	stack.frame_ids = keep(builder, ids, frames->len * sizeof(*ids));
	stack.n_values = G_N_ELEMENTS(values);
	stack.values = keep(builder, values, sizeof(values));
	g_ptr_array_add(builder->stacks, keep(builder, &stack, sizeof(stack)));
}

static Pprof__Measure *measure(struct builder *builder, const char *name, const char *unit)
{
	Pprof__Measure message = PPROF__MEASURE__INIT;

	message.name_text = text(builder, name);
	message.unit_text = text(builder, unit);
	return keep(builder, &message, sizeof(message));
}

/* In the order of add_stack()'s values. */
static void describe(struct builder *builder, const struct tp_report *report,
		     Pprof__Profile *profile)
{
	bool is_time = tp_event_is_clock(tp_profile_status(report->profile, "event"));
	Pprof__Measure *measures[] = {
		measure(builder, "samples", "count"), measure(builder, "reads", "count"),
		measure(builder, "writes", "count"),
		measure(builder, "weight", is_time ? "nanoseconds" : "count"),
	};
	g_autofree gint64 *comments = g_new(gint64, report->head->len);
	Pprof__Image image = PPROF__IMAGE__INIT, *kept_image;
	const char *line;

	profile->n_measures = G_N_ELEMENTS(measures);
	profile->measures = keep(builder, measures, sizeof(measures));
	profile->default_measure_text = text(builder, "weight");
	profile->duration_ns = CLAMP(tp_status_sum(report->profile, "duration-ms") * 1e6, 0, 1e18);
	tp_for_each(line, report->head)
		comments[line_index] = text(builder, line);
	profile->n_comment_texts = report->head->len;
	profile->comment_texts = keep(builder, comments, report->head->len * sizeof(*comments));

	/* This tells pprof that there is no file to look for symbols in. */
	image.id = IMAGE_ID;
	image.name_text = text(builder, "[kernel]");
	image.has_functions = true;
	kept_image = keep(builder, &image, sizeof(image));
	profile->n_images = 1;
	profile->images = keep(builder, &kept_image, sizeof(kept_image));
}

static GString *pack(const Pprof__Profile *profile)
{
	g_autofree guint8 *plain = g_malloc(pprof__profile__get_packed_size(profile));
	z_stream stream = { .next_in = plain, .avail_in = pprof__profile__pack(profile, plain) };
	GString *file = g_string_new(NULL);

	if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MAX_MEM_LEVEL,
			 Z_DEFAULT_STRATEGY))
		g_error("out of memory");
	/* With that much room, one call does it all. */
	g_string_set_size(file, deflateBound(&stream, stream.avail_in));
	stream.next_out = (Bytef *)file->str;
	stream.avail_out = file->len;
	deflate(&stream, Z_FINISH);
	g_string_truncate(file, stream.total_out);
	deflateEnd(&stream);
	return file;
}

GString *tp_pprof_file(struct tp_report *report)
{
	g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GPtrArray) strings = g_ptr_array_new(), stacks = g_ptr_array_new();
	g_autoptr(GPtrArray) frames = g_ptr_array_new(), functions = g_ptr_array_new();
	g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GHashTable) framed = g_hash_table_new(NULL, NULL);
	struct builder builder = { blocks, strings, places, framed, stacks, frames, functions };
	Pprof__Profile profile = PPROF__PROFILE__INIT;

	text(&builder, "");
	describe(&builder, report, &profile);
	tp_visit_stacks(report, add_stack, &builder);
	profile.n_strings = strings->len;
	profile.strings = (void *)strings->pdata;
	profile.n_stacks = stacks->len;
	profile.stacks = (void *)stacks->pdata;
	profile.n_frames = frames->len;
	profile.frames = (void *)frames->pdata;
	profile.n_functions = functions->len;
	profile.functions = (void *)functions->pdata;
	return pack(&profile);
}
