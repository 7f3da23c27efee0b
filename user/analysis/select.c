// SPDX-License-Identifier: GPL-2.0
#include "analysis/select.h"

struct selection {
	struct tp_profile *profile;
	const char *name;
	const char *owner;
	GPtrArray *types;
	GHashTable *adopted;	/* from a member of the profile to its tp_type_owner here */
};

const char *tp_bare_name(const char *name)
{
	static const char *const keywords[] = { "struct", "union", "typedef", "var" };

	for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++) {
		size_t length = strlen(keywords[i]);

		if (!strncmp(name, keywords[i], length) && g_ascii_isspace(name[length]))
			return name + length + strspn(name + length, " \t");
	}
	return name;
}

/*
 * If @name is that of the struct or union in @id, or of a typedef on the way
 * there, the id that reports know it by: its own, or its typedef's if it is
 * anonymous.  Else 0.
 */
static u32 match(const struct btf *btf, u32 id, const char *name)
{
	bool matches = false;
	u32 named = 0;

	for (;;) {
		const struct btf_type *type = btf__type_by_id(btf, id);

		if ((btf_is_typedef(type) || btf_is_composite(type)) && type->name_off) {
			matches |= g_str_equal(tp_btf_name(btf, id), name);
			named = id;
		}
		if (btf_is_array(type)) {
			matches = false;
			id = btf_array(type)->type;
		} else if (btf_is_typedef(type) || btf_is_mod(type)) {
			id = type->type;
		} else {
			return matches && btf_is_composite(type) ? named : 0;
		}
	}
}

static struct tp_type *add_type(struct selection *selection, struct tp_type *model)
{
	struct tp_type *type = tp_type_new(model);

	type->owners = g_ptr_array_new_with_free_func(g_free);
	g_ptr_array_add(selection->types, type);
	return type;
}

static struct tp_type *type_with_layout(struct selection *selection, const struct btf *btf, u32 id)
{
	g_autofree char *declaration = tp_btf_declaration(btf, id, "");
	const char *name = tp_intern(selection->profile, declaration);
	struct tp_type *type;

	tp_for_each(type, selection->types)
		if (type->name == name && type->btf &&
		    tp_btf_same_layout(type->btf, type->btf_id, btf, id))
			return type;
	return add_type(selection, &(struct tp_type) {
		.name = name,
		.size = btf__resolve_size(btf, id),
		.btf = btf,
		.btf_id = id,
	});
}

static struct tp_type_owner *find_owner(struct selection *selection, struct tp_type *type,
					const struct tp_type *outer, const char *path, u32 offset)
{
	g_autofree char *name = g_strjoin(".", tp_type_short_name(outer), path, NULL);
	struct tp_type_owner *owner;

	path = tp_intern(selection->profile, path);
	tp_for_each(owner, type->owners)
		if (owner->type == outer && owner->path == path)
			return owner;

	/* An embedded type may be from another unit than its owner. */
	if (outer->name == type->name)
		type->unit = outer->unit;
	owner = g_new0(struct tp_type_owner, 1);
	owner->name = *path ? tp_intern(selection->profile, name) : outer->name;
	owner->type = outer;
	owner->path = path;
	owner->offset = offset;
	g_ptr_array_add(type->owners, owner);
	return owner;
}

/* What @source, a member of @owner->type, is in @type, where it is called @name. */
static struct tp_member *find_member(struct selection *selection, struct tp_type *type,
				     const struct tp_type_owner *owner,
				     const struct tp_member *source, const char *name)
{
	struct tp_member *member, wanted = {
		.name = tp_intern(selection->profile, *name ? name : "-"),
		.offset = source->offset - MIN(owner->offset, source->offset),
		.size = *name ? source->size : type->size,
	};

	tp_for_each(member, type->members)
		if (member->name == wanted.name && member->offset == wanted.offset)
			return member;
	member = tp_type_add_member(type, &wanted);
	member->sources = g_ptr_array_new();
	return member;
}

static void charge(struct tp_member *member, struct tp_type_owner *owner,
		   const struct tp_counts *counts)
{
	tp_counts_add(&member->counts, counts);
	tp_counts_add(&member->type->counts, counts);
	tp_counts_add(&owner->counts, counts);
}

static void adopt(struct selection *selection, struct tp_type *type, struct tp_type_owner *owner,
		  struct tp_member *source, const char *name)
{
	struct tp_member *member = find_member(selection, type, owner, source, name);

	g_ptr_array_add(member->sources, source);
	g_ptr_array_extend(member->sites, source->sites, NULL, NULL);
	g_array_append_vals(member->cpus, source->cpus->data, source->cpus->len);
	g_hash_table_insert(selection->adopted, source, owner);
	charge(member, owner, &source->counts);
}

/* The name that @member, which is at @field of @owner->type, has in the selected type. */
static const char *inner_name(const struct tp_type_owner *owner,
			      const struct tp_layout_field *field, const struct tp_member *member)
{
	const char *name = field->path + strlen(owner->path);

	return *owner->path ? name + strspn(name, ".[]") : member->name;
}

static void adopt_field(struct selection *selection, struct tp_type *type,
			struct tp_type_owner *owner, const struct tp_layout_field *field)
{
	struct tp_member *member;
	struct tp_layout_field *inner;

	tp_for_each(member, field->members)
		adopt(selection, type, owner, member, inner_name(owner, field, member));
	tp_for_each(inner, field->fields)
		adopt_field(selection, type, owner, inner);
}

static void search_fields(struct selection *selection, const struct tp_type *outer,
			  const struct tp_layout_field *field)
{
	struct tp_layout_field *inner;
	struct tp_type *type;
	u32 id;

	if (!field->counts.samples)
		return;
	id = match(outer->btf, field->btf_id, selection->name);
	if (!id) {
		tp_for_each(inner, field->fields)
			search_fields(selection, outer, inner);
		return;
	}
	type = type_with_layout(selection, outer->btf, id);
	adopt_field(selection, type,
		    find_owner(selection, type, outer, field->path, field->offset), field);
}

/* A variable, or a type without a layout, can only be found by its own name. */
static void select_whole(struct selection *selection, const struct tp_type *whole)
{
	struct tp_type *type = add_type(selection, &(struct tp_type) {
		.name = whole->name,
		.size = whole->size,
		.is_variable = whole->is_variable,
		.btf = whole->btf,
		.btf_id = whole->btf_id,
	});
	struct tp_type_owner *owner = find_owner(selection, type, whole, "", 0);
	struct tp_member *member;

	tp_for_each(member, whole->members)
		adopt(selection, type, owner, member, member->name);
}

/* A global that has a type is counted under that type, and only its sites name it. */
static void select_variable(struct selection *selection, const struct tp_type *whole)
{
	g_autofree char *name = g_strconcat("var ", selection->name, NULL);
	struct tp_member *source, *member;
	struct tp_type_owner *owner = NULL;
	struct tp_type *type = NULL;
	struct tp_site *site;

	tp_for_each(source, whole->members) {
		tp_for_each(site, source->sites) {
			if (g_strcmp0(site->variable, selection->name))
				continue;
			if (!type) {
				type = add_type(selection, &(struct tp_type) {
					.name = tp_intern(selection->profile, name),
					.size = whole->size,
					.unit = whole->unit,
					.is_variable = true,
					.btf = whole->btf,
					.btf_id = whole->btf_id,
				});
				owner = find_owner(selection, type, whole, "", 0);
			}
			member = find_member(selection, type, owner, source, source->name);
			g_ptr_array_add(member->sites, site);
			tp_member_add_cpu(member, TP_UNKNOWN_CPU, &site->counts);
			charge(member, owner, &site->counts);
			/* What is known only of the whole member holds if nothing else has it. */
			if (member->counts.samples == source->counts.samples) {
				g_ptr_array_add(member->sources, source);
				g_array_set_size(member->cpus, 0);
				g_array_append_vals(member->cpus, source->cpus->data,
						    source->cpus->len);
			}
		}
	}
}

static bool goes_by(const struct tp_type *type, const char *name)
{
	return g_str_equal(tp_type_short_name(type), tp_bare_name(name));
}

/* @site is counted for @source, but is known to lie within an outer type. */
static void select_within(struct selection *selection, const struct tp_member *source,
			  struct tp_site *site)
{
	struct tp_type_owner *owner, *first_owner = g_hash_table_lookup(selection->adopted, source);
	struct tp_type *type, *outer = site->within->type;
	const struct tp_layout_field *field, *around;
	struct tp_member *member;
	u32 id = 0;

	if (!outer || !outer->btf || (selection->owner && !goes_by(outer, selection->owner)))
		return;
	field = tp_layout_lookup(tp_type_layout(outer), site->within->name, site->within->offset);
	for (around = field; around; around = around->parent) {
		id = match(outer->btf, around->btf_id, selection->name);
		if (id)
			break;
	}
	if (!id)
		return;

	type = type_with_layout(selection, outer->btf, id);
	owner = find_owner(selection, type, outer, around->path, around->offset);
	if (first_owner) {
		tp_counts_subtract(&first_owner->counts, &site->counts);
		tp_counts_add(&owner->counts, &site->counts);
		return;
	}
	member = find_member(selection, type, owner, site->within,
			     inner_name(owner, field, site->within));
	g_ptr_array_add(member->sites, site);
	tp_member_add_cpu(member, TP_UNKNOWN_CPU, &site->counts);
	charge(member, owner, &site->counts);
}

static void select_all_within(struct selection *selection, const GPtrArray *candidates)
{
	struct tp_member *member;
	struct tp_type *type;
	struct tp_site *site;

	tp_for_each(type, candidates)
		tp_for_each(member, type->members)
			tp_for_each(site, member->sites)
				if (site->within)
					select_within(selection, member, site);
}

static void sort_owners(GPtrArray *owners, enum tp_sort sort)
{
	for (guint i = owners->len; i--;)
		if (!((struct tp_type_owner *)owners->pdata[i])->counts.samples)
			g_ptr_array_remove_index(owners, i);
	tp_sort_by_counts(owners, sort);
}

static GPtrArray *select_among(struct tp_profile *profile, const GPtrArray *candidates,
			       const char *name, const char *owner, enum tp_sort sort)
{
	bool wants_variable = g_str_has_prefix(name, "var ");
	bool wants_type = !wants_variable && tp_bare_name(name) != name;
	g_autoptr(GHashTable) adopted = g_hash_table_new(NULL, NULL);
	struct selection selection = {
		.profile = profile,
		.name = tp_bare_name(name),
		.owner = owner,
		.adopted = adopted,
		.types = g_ptr_array_new_with_free_func((GDestroyNotify)tp_type_free),
	};
	struct tp_type *type;

	tp_for_each(type, candidates) {
		if (owner && !goes_by(type, owner))
			continue;
		if (goes_by(type, name) &&
		    (type->is_variable ? !wants_type : !type->btf && !wants_variable))
			select_whole(&selection, type);
		else if (type->btf && !wants_variable)
			search_fields(&selection, type, tp_type_layout(type));
	}
	if (!wants_variable)
		select_all_within(&selection, candidates);
	/* A struct keeps its name, even if a variable has the same. */
	if (!wants_type && !selection.types->len)
		tp_for_each(type, candidates)
			if (!type->is_variable && (!owner || goes_by(type, owner)))
				select_variable(&selection, type);

	tp_for_each(type, selection.types) {
		tp_sort_members(type->members, sort);
		sort_owners(type->owners, sort);
	}
	tp_sort_by_counts(selection.types, sort);
	return selection.types;
}

GPtrArray *tp_select_types(struct tp_profile *profile, const char *name, const char *owner,
			   enum tp_sort sort)
{
	return select_among(profile, profile->types, name, owner, sort);
}

static void index_name(GHashTable *index, const char *name, struct tp_type *type)
{
	GPtrArray *types = g_hash_table_lookup(index, name);

	if (types && (!types->len || types->pdata[types->len - 1] != type))
		g_ptr_array_add(types, type);
}

/* List @type under every name that match() could find around @member. */
static void index_member(GHashTable *index, const struct tp_member *member, struct tp_type *type)
{
	const struct tp_layout_field *field = NULL;
	const struct btf_type *link;

	if (member && member->type && member->type->btf)
		field = tp_layout_lookup(tp_type_layout(member->type), member->name,
					 member->offset);
	for (; field; field = field->parent) {
		for (u32 id = field->btf_id;; id = btf_is_array(link) ? btf_array(link)->type :
									link->type) {
			link = btf__type_by_id(field->btf, id);
			index_name(index, tp_btf_name(field->btf, id), type);
			if (!btf_is_array(link) && !btf_is_typedef(link) && !btf_is_mod(link))
				break;
		}
	}
}

GHashTable *tp_select_index(const struct tp_profile *profile, guint count)
{
	GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
						  (GDestroyNotify)g_ptr_array_unref);
	struct tp_member *member;
	struct tp_type *type;
	struct tp_site *site;

	for (guint i = 0; i < count; i++)
		g_hash_table_insert(index, (char *)tp_type_short_name(profile->types->pdata[i]),
				    g_ptr_array_new());
	tp_for_each(type, profile->types) {
		index_name(index, tp_type_short_name(type), type);
		tp_for_each(member, type->members) {
			index_member(index, member, type);
			tp_for_each(site, member->sites)
				index_member(index, site->within, type);
		}
	}
	return index;
}

struct tp_type *tp_select_type(struct tp_profile *profile, GHashTable *index,
			       const struct tp_type *own, enum tp_sort sort)
{
	const GPtrArray *candidates = g_hash_table_lookup(index, tp_type_short_name(own));
	g_autoptr(GPtrArray) types = select_among(profile, candidates, own->name, NULL, sort);
	struct tp_type *type;

	tp_for_each(type, types)
		if (tp_members_include(type->members, own->members->pdata[0]))
			return g_ptr_array_steal_index(types, type_index);
	return NULL;
}

/* A module's BTF continues that of vmlinux. */
static u32 first_own_id(const struct btf *btf)
{
	return btf__base_btf(btf) ? btf__type_cnt(btf__base_btf(btf)) : 1;
}

static bool names_a_layout(const struct btf *btf, u32 id)
{
	return *tp_btf_name(btf, id) &&
	       btf_is_composite(tp_btf_strip(btf, id, false));
}

void tp_select_unsampled(struct tp_profile *profile, GPtrArray *types, const struct btf *btf,
			 const char *name)
{
	struct selection selection = { .profile = profile, .types = types };

	name = tp_bare_name(name);
	for (u32 id = first_own_id(btf); id < btf__type_cnt(btf); id++)
		if (g_str_equal(tp_btf_name(btf, id), name) && names_a_layout(btf, id))
			type_with_layout(&selection, btf, match(btf, id, name));
}

static int compare_names(gconstpointer first, gconstpointer second)
{
	return strcmp(*(char *const *)first, *(char *const *)second);
}

static GPtrArray *sorted(GHashTable *set)
{
	GPtrArray *names = g_ptr_array_new();
	GHashTableIter iterator;
	gpointer name;

	g_hash_table_iter_init(&iterator, set);
	while (g_hash_table_iter_next(&iterator, &name, NULL))
		g_ptr_array_add(names, name);
	g_ptr_array_sort(names, compare_names);
	return names;
}

GPtrArray *tp_type_names(const struct tp_profile *profile, const GPtrArray *btfs)
{
	g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
	const struct btf *btf;
	struct tp_type *type;
	struct tp_site *site;

	tp_for_each(btf, btfs)
		for (u32 id = first_own_id(btf); id < btf__type_cnt(btf); id++)
			if (names_a_layout(btf, id))
				g_hash_table_add(names, (char *)tp_btf_name(btf, id));
	if (!profile)
		return sorted(names);
	tp_for_each(type, profile->types)
		g_hash_table_add(names, (char *)tp_type_short_name(type));
	tp_for_each(site, profile->sites)
		if (site->variable)
			g_hash_table_add(names, (char *)site->variable);
	return sorted(names);
}

GPtrArray *tp_function_names(const struct tp_profile *profile)
{
	g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
	struct tp_site *site;

	tp_for_each(site, profile->sites) {
		g_hash_table_add(names, (char *)site->function);
		if (site->caller)
			g_hash_table_add(names, (char *)site->caller);
	}
	return sorted(names);
}
