// SPDX-License-Identifier: GPL-2.0
#include "suggest/order.h"

const char *const tp_heat_names[] = {
	[TP_HEAT_READ]		= "read-mostly",
	[TP_HEAT_WRITTEN]	= "written",
	[TP_HEAT_COLD]		= "cold",
};

const struct tp_placement *tp_placement_of(const struct tp_order *order, int offset)
{
	int index = tp_group_at(order->groups, offset);
	const struct tp_placement *at;

	tp_for_each_placement(at, order)
		if (at->group - order->groups->group == index)
			return at;
	return NULL;
}

int tp_order_offset(const struct tp_order *order, int offset)
{
	const struct tp_placement *at = tp_placement_of(order, offset);

	return at ? offset - (int)at->group->offset + (int)at->offset : offset;
}

double tp_order_together(const struct tp_order *order, const struct tp_usage *usage, u32 a, u32 b)
{
	static const double on_boundary[TP_NR_STARTS] = { 1 };
	const struct tp_member_use *x = tp_use_at(usage, a), *y = tp_use_at(usage, b);
	bool realigned = order->align > order->groups->fields->align && order->align >= TP_CACHE_LINE;

	return tp_share_together(realigned ? on_boundary : usage->starts,
				 tp_order_offset(order, x->offset), x->size,
				 tp_order_offset(order, y->offset), y->size);
}

double tp_order_leaves(const struct tp_order *order, const struct tp_usage *usage,
		       const struct tp_use_pair *pair)
{
	double before = tp_together_now(usage, pair->writer, pair->other);

	return before ? tp_order_together(order, usage, pair->writer, pair->other) / before : 0;
}

void tp_order_measure(struct tp_order *order, const struct tp_usage *usage, u32 size)
{
	g_autoptr(GHashTable) touched = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
	struct tp_cost cost = { .size = size };

	for (u32 i = 0; i < usage->uses->len; i++) {
		const struct tp_member_use *use = tp_use_at(usage, i);
		u32 offset = tp_order_offset(order, use->offset);
		u32 last = (offset + use->size - 1) / TP_CACHE_LINE;

		for (u32 line = offset / TP_CACHE_LINE; use->sampled && line <= last; line++) {
			g_hash_table_add(touched, GUINT_TO_POINTER(line));
			if (use->written)
				g_hash_table_add(written, GUINT_TO_POINTER(line));
		}
	}
	cost.lines_touched = g_hash_table_size(touched);
	cost.lines_written = g_hash_table_size(written);

	for (u32 i = 0; i < usage->conflicts->len; i++) {
		double left = tp_order_leaves(order, usage, tp_conflict_at(usage, i));

		cost.conflicts += left > 0;
		cost.weight += left * tp_conflict_at(usage, i)->weight;
	}
	order->after = cost;
}

struct tp_order *tp_order_new(const struct tp_groups *groups, const struct tp_usage *usage)
{
	struct tp_order *order = g_malloc0(sizeof(*order) + groups->nr * sizeof(*order->placement));

	order->groups = groups;
	order->align = groups->fields->align;
	for (u32 i = 0; i < groups->nr; i++)
		order->placement[i] = (struct tp_placement) {
			.group = &groups->group[i],
			.offset = groups->group[i].offset,
			.heat = TP_HEAT_COLD,
		};
	for (u32 i = 0; i < usage->uses->len; i++) {
		const struct tp_member_use *use = tp_use_at(usage, i);
		int index = tp_group_at(groups, use->offset);

		if (index < 0 || !use->sampled)
			continue;
		order->placement[index].weight += use->weight;
		if (order->placement[index].heat != TP_HEAT_WRITTEN)
			order->placement[index].heat = use->written ? TP_HEAT_WRITTEN : TP_HEAT_READ;
	}
	tp_order_measure(order, usage, groups->fields->type->size);
	order->before = order->after;
	return order;
}
