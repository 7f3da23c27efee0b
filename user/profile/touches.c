// SPDX-License-Identifier: GPL-2.0
/* Only advice needs these records, so they stay text until it asks. */
#include "profile/touches.h"

enum word { RECORD, FUNCTION, ACCESS, OFFSET, KIND, NAME, NR_WORDS };

void tp_add_touch(struct tp_profile *profile, const struct tp_touch *touch)
{
	struct tp_recording *last = profile->recordings->pdata[profile->recordings->len - 1];

	g_string_append_printf(last->records, "touch %s %s %u %s%s\n", touch->function,
			       touch->writes ? "write" : "read", touch->offset,
			       strchr(touch->type, ' ') ? "" : "typedef ", touch->type);
}

static void read_touch(struct tp_profile *profile, const char *record, GArray *touches)
{
	g_autofree char *line = g_strndup(record, strcspn(record, "\n"));
	g_autofree char *printable = tp_printable(line), *type = NULL;
	g_auto(GStrv) words = g_strsplit(printable, " ", NR_WORDS + 1);
	struct tp_touch touch;
	guint64 offset;

	if (g_strv_length(words) < NR_WORDS ||
	    !g_ascii_string_to_unsigned(words[OFFSET], 10, 0, G_MAXUINT32, &offset, NULL))
		return;
	type = g_strjoin(" ", words[KIND], words[NAME], NULL);
	touch = (struct tp_touch) {
		.function = tp_intern(profile, words[FUNCTION]),
		.type = tp_intern(profile, g_str_equal(words[KIND], "typedef") ? words[NAME] : type),
		.offset = offset,
		.writes = !g_str_equal(words[ACCESS], "read"),
	};
	g_array_append_val(touches, touch);
}

GArray *tp_read_touches(struct tp_profile *profile)
{
	GArray *touches = g_array_new(false, false, sizeof(struct tp_touch));
	const struct tp_recording *recording;

	tp_for_each(recording, profile->recordings) {
		const char *line = recording->records->str, *end = line + recording->records->len;

		for (; line < end; line = (char *)memchr(line, '\n', end - line) + 1)
			if (!strncmp(line, "touch ", strlen("touch ")))
				read_touch(profile, line, touches);
	}
	return touches;
}
