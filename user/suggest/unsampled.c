// SPDX-License-Identifier: GPL-2.0
/*
 * The lines of an inet_sock also hold members that are charged to the sock within it, and
 * members of the udp_sock around it.  A move must mind those as much as the struct's own.
 */
#include "analysis/select.h"
#include "profile/touches.h"
#include "suggest/unsampled.h"

/* Nested unions make these numbers grow exponentially.  A kernel stays far below both. */
#define MAX_FIELDS	(1 << 20)
#define MAX_OVERLAYS	4096

/* The struct itself, one within it or one around it.  It begins @start bytes behind the struct. */
struct overlay {
	const struct tp_type *type;
	int start;
};

/* @overlays holds struct overlay.  The search fails once it has looked at too many @fields. */
struct search {
	GArray *overlays;
	u32 fields;
};

static void add_overlay(GArray *overlays, const struct tp_type *type, int start)
{
	for (guint i = 0; i < overlays->len; i++)
		if (g_array_index(overlays, struct overlay, i).type->name == type->name &&
		    g_array_index(overlays, struct overlay, i).start == start)
			return;
	g_array_append_val(overlays, ((struct overlay) { type, start }));
}

/* Add @type for each place under @field that holds an @inner, at @sign times that offset. */
static bool find_places(struct search *search, struct tp_layout_field *field,
			const struct tp_type *inner, const struct tp_type *type, int sign)
{
	struct tp_layout_field *child;

	if (++search->fields > MAX_FIELDS || search->overlays->len > MAX_OVERLAYS)
		return false;
	if (field->size < inner->size || field->is_array)
		return true;
	if (tp_field_has_type(field, inner)) {
		add_overlay(search->overlays, type, sign * (gint64)field->offset);
		return true;
	}
	tp_layout_open(field);
	tp_for_each(child, field->fields)
		if (!find_places(search, child, inner, type, sign))
			return false;
	return true;
}

static bool find_overlays(GArray *overlays, const struct tp_profile *profile, struct tp_type *type)
{
	struct search search = { overlays };
	const struct tp_type_owner *owner;
	struct tp_type *other;

	add_overlay(overlays, type, 0);
	tp_for_each(owner, type->owners)
		add_overlay(overlays, owner->type, -(gint64)owner->offset);
	tp_for_each(other, profile->types) {
		if (!other->btf || other->name == type->name)
			continue;
		if (!find_places(&search, tp_type_layout(other), type, other, -1))
			return false;
		/* The uses of a small type, such as a queue or a timer, are mostly elsewhere. */
		if (!other->is_variable && other->size > TP_CACHE_LINE &&
		    !find_places(&search, tp_type_layout(type), other, other, 1))
			return false;
	}
	return true;
}

/* The use that has the byte at @offset, if need be a new one.  NULL if no member has it. */
static struct tp_member_use *use_at(struct tp_usage *usage, struct tp_type *type,
				    const struct overlay *overlay, int offset)
{
	const struct tp_layout_field *field;

	for (guint i = 0; i < usage->uses->len; i++)
		if ((u32)(offset - tp_use_at(usage, i)->offset) < tp_use_at(usage, i)->size)
			return tp_use_at(usage, i);
	if (usage->uses->len >= TP_MAX_USES)
		return NULL;
	if ((u32)offset >= type->size && overlay->type->name != type->name) {
		usage->has_surroundings = true;
		return tp_usage_add(usage, tp_type_short_name(overlay->type), offset, 1);
	}
	field = tp_field_to_use(type, "", offset);
	if (!field->parent)
		return NULL;
	/* The offset does not tell which member of a union is meant. */
	return field->is_array ? tp_usage_add(usage, field->path, field->offset, field->size) :
				 tp_usage_add(usage, field->path, offset, 1);
}

static void add_touch(struct tp_usage *usage, struct tp_type *type, const struct overlay *overlay,
		      const struct tp_touch *touch)
{
	gint64 offset = (gint64)overlay->start + touch->offset;
	struct tp_member_use *use;

	if (offset <= -TP_CACHE_LINE || offset >= (gint64)type->size + TP_CACHE_LINE)
		return;
	use = use_at(usage, type, overlay, offset);
	if (use)
		tp_use_add_function(use, touch->function, touch->writes);
}

/* Samples show what the saved code of the hottest functions may lack. */
static void add_samples(GArray *touches, const struct tp_profile *profile)
{
	const struct tp_site *site;

	tp_for_each(site, profile->sites)
		if (site->member->type && !g_str_equal(site->member->name, "-"))
			g_array_append_val(touches, ((struct tp_touch) {
				.function = site->caller ?: site->function,
				.type = site->member->type->name,
				.offset = site->member->offset,
				.writes = site->counts.writes,
			}));
}

bool tp_add_unsampled(struct tp_usage *usage, struct tp_profile *profile, struct tp_type *type,
		      GHashTable *hot)
{
	g_autoptr(GArray) overlays = g_array_new(false, false, sizeof(struct overlay));
	g_autoptr(GArray) touches = tp_read_touches(profile);

	if (!find_overlays(overlays, profile, type))
		return false;
	usage->knows_code = touches->len;
	add_samples(touches, profile);
	for (guint i = 0; i < touches->len; i++) {
		const struct tp_touch *touch = &g_array_index(touches, struct tp_touch, i);

		if (!g_hash_table_contains(hot, touch->function))
			continue;
		for (guint j = 0; j < overlays->len; j++) {
			const struct overlay *overlay = &g_array_index(overlays, struct overlay, j);

			if (touch->type == overlay->type->name)
				add_touch(usage, type, overlay, touch);
		}
	}
	return true;
}
