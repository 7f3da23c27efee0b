// SPDX-License-Identifier: GPL-2.0
#include "analysis/objects.h"
#include "analysis/select.h"
#include "profile/file.h"
#include "watch.h"

#define SEARCH_INTERVAL	0.5
/* With so many, an object that has most of the accesses is all but sure to lead. */
#define ENOUGH_SAMPLES	20

/**
 * struct search - the first part of the recording
 * @type: its name
 * @path: of the member
 * @mode: ":w", or empty
 * @samples: of the type with a known object, so far
 * @choice: what is being watched, once it is
 * @failure: why that could not begin
 */
struct search {
	const char *type;
	const char *path;
	const char *mode;
	u64 samples;
	char *choice;
	char *failure;
};

static const struct tp_layout_field *find_field(struct tp_type *type, const char *path)
{
	return tp_type_layout(type) ? tp_layout_at_path(type->layout, path) : NULL;
}

/* Before the command runs, so that a mistyped name does not cost a run. */
static void check_names(const struct search *search)
{
	g_autoptr(GPtrArray) types = g_ptr_array_new_with_free_func((GDestroyNotify)tp_type_free);
	g_autoptr(GPtrArray) btfs = g_ptr_array_new();
	struct tp_profile *profile = tp_profile_new();
	const struct btf *btf;
	struct tp_type *type;
	bool found = false;

	tp_add_kernel_btfs(btfs);
	tp_for_each(btf, btfs)
		tp_select_unsampled(profile, types, btf, search->type);
	tp_for_each(type, types)
		found |= !!find_field(type, search->path);
	if (!types->len)
		tp_die("unknown struct '%s'; --list-types prints the known names", search->type);
	if (!found)
		tp_die("%s has no member '%s'; --struct %s shows them", search->type, search->path,
		       search->type);
	tp_profile_free(profile);
}

static void begin_watch(struct search *search, const struct tp_layout_field *field,
			const struct tp_objects *objects)
{
	const struct tp_object *hottest = objects->list->pdata[0];
	g_autofree char *event = g_strdup_printf("watch:%s+%u/%u%s", hottest->name, field->offset,
						 field->size, search->mode);

	/* With a frequency in place of a period, a watch counts every access. */
	g_free(tp_try_parameter("freq", TP_DEFAULT_FREQ));
	search->failure = tp_try_parameter("event", event);
	tp_record_restarted();
	search->choice = g_strdup_printf("Watching %s.%s of %s, which had %llu of the type's first %llu samples",
					 search->type, search->path, hottest->symbol ?: hottest->name,
					 hottest->counts.samples, objects->counts.samples);
}

static void look_in_type(struct search *search, struct tp_type *type)
{
	const struct tp_layout_field *field = find_field(type, search->path);
	struct tp_objects objects;

	if (!field)
		return;
	tp_objects_init(&objects, type, TP_SORT_WEIGHT);
	search->samples = MAX(search->samples, objects.counts.samples);
	if (objects.counts.samples >= ENOUGH_SAMPLES)
		begin_watch(search, field, &objects);
	tp_objects_release(&objects);
}

static void look_for_object(void *context)
{
	struct search *search = context;
	struct tp_profile *profile;
	struct tp_type *type;

	if (search->choice)
		return;
	profile = tp_profile_new();
	if (tp_read_file(profile, TP_FILES "/profile", tp_find_live_btf, NULL)) {
		tp_profile_finish(profile, TP_SORT_WEIGHT);
		tp_for_each(type, profile->types)
			if (!search->choice && !type->is_variable &&
			    g_str_equal(tp_type_short_name(type), search->type))
				look_in_type(search, type);
	}
	tp_profile_free(profile);
}

bool tp_record_hottest(const struct tp_record_options *options, const char *target, char **choice)
{
	bool only_writes = g_str_has_suffix(target, ":w") || g_str_has_suffix(target, ":W");
	struct search search = { .mode = only_writes ? ":w" : "" };
	g_autofree char *name = g_strndup(target, strlen(target) - strlen(search.mode));
	struct tp_record_options record = *options;
	char *dot = strchr(name, '.');
	bool succeeded;

	if (!dot)
		tp_misuse("--watch needs TYPE.MEMBER, such as dentry.d_lockref, not '%s'", target);
	*dot = '\0';
	search.type = tp_bare_name(name);
	search.path = dot + 1;
	check_names(&search);

	record.parameters[TP_OBJECTS] = "1";
	record.tick = look_for_object;
	record.interval = SEARCH_INTERVAL;
	record.context = &search;
	succeeded = tp_record(&record);
	if (search.failure)
		tp_die("cannot watch the hottest %s: %s", search.type, search.failure);
	if (!search.choice)
		tp_die("%llu samples showed an object of %s, and it takes %d to choose one: record for longer",
		       search.samples, search.type, ENOUGH_SAMPLES);
	*choice = search.choice;
	return succeeded;
}
