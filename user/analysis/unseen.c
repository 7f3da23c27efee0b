// SPDX-License-Identifier: GPL-2.0
#include "analysis/concurrent.h"
#include "analysis/unseen.h"

static u64 shareable_accesses(const struct tp_profile *profile)
{
	static const char *const unshareable[] = { "stack", "stack-canary", "user-memory", NULL };
	u64 samples = profile->attributed.reads + profile->attributed.writes;
	const struct tp_member *reason;

	tp_for_each(reason, profile->reasons)
		if (!g_strv_contains(unshareable, reason->name))
			samples += reason->counts.reads + reason->counts.writes;
	return samples;
}

static void count_addresses(const struct tp_profile *profile, struct tp_unseen *unseen)
{
	struct tp_unseen *overwritten = &unseen[TP_UNSEEN_OVERWRITTEN];
	const struct tp_recording *recording;
	u64 accesses = shareable_accesses(profile);

	tp_for_each(recording, profile->recordings) {
		if (!recording->counts_addresses) {
			*overwritten = (struct tp_unseen) {};
			return;
		}
		overwritten->samples += recording->addresses_lost;
		overwritten->whole += recording->addresses;
	}
	/* An address that the sample before put on record makes up for one that was lost. */
	unseen[TP_UNSEEN_NO_ADDRESS].samples = accesses - MIN(accesses, overwritten->whole);
	unseen[TP_UNSEEN_NO_ADDRESS].whole = accesses;
}

/* The set of the profile's own members that the report is about. */
static GHashTable *selected_members(const struct tp_report *report)
{
	GHashTable *selected = g_hash_table_new(NULL, NULL);
	struct tp_member *member, *source;

	tp_for_each(member, report->members) {
		g_hash_table_add(selected, member);
		if (member->sources)
			tp_for_each(source, member->sources)
				g_hash_table_add(selected, source);
	}
	return selected;
}

static void count_undecided(struct tp_report *report, struct tp_unseen *undecided)
{
	g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) selected = selected_members(report);
	const GPtrArray *contended_lines = tp_report_contended(report), *line;
	const struct tp_contended_line *contended;
	const struct tp_recording *recording;
	struct tp_line_sample *sample;

	tp_for_each(contended, contended_lines)
		tp_for_each(sample, contended->samples)
			g_hash_table_add(reported, sample);

	tp_for_each(recording, report->profile->recordings) {
		g_autoptr(GPtrArray) lines = tp_split_into_lines(recording,
								 report->options->line_size);

		tp_for_each(line, lines) {
			bool listed = false;
			u64 samples = 0;

			if (!tp_may_be_contended(line))
				continue;
			tp_for_each(sample, line) {
				listed |= g_hash_table_contains(reported, sample);
				samples += !report->options->struct_name ||
					   g_hash_table_contains(selected, sample->member);
			}
			undecided->whole += samples;
			undecided->samples += listed ? 0 : samples;
		}
	}
}

void tp_find_unseen(struct tp_report *report, struct tp_unseen unseen[TP_NR_UNSEEN])
{
	memset(unseen, 0, TP_NR_UNSEEN * sizeof(*unseen));
	unseen[TP_UNSEEN_IRQS_OFF].samples = tp_irqs_off_samples(report->profile);
	unseen[TP_UNSEEN_IRQS_OFF].whole = tp_workload_samples(report->profile);
	count_addresses(report->profile, unseen);
	count_undecided(report, &unseen[TP_UNSEEN_UNDECIDED]);
}
