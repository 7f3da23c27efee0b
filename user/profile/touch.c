// SPDX-License-Identifier: GPL-2.0
#include "profile/parse.h"
#include "profile/touch.h"

void tp_parse_touch(struct tp_parser *parser)
{
	struct tp_touch touch = {};
	const char *access, *level;
	u32 code_offset;
	char *caller;

	touch.pair = tp_parse_number(parser, G_MAXUINT64);
	touch.offset = tp_parse_number(parser, TP_PAIR_BYTES - 1);
	touch.width = tp_parse_number(parser, TP_PAIR_BYTES);
	touch.cpu = tp_parse_number(parser, G_MAXINT32);
	touch.node = tp_parse_number(parser, G_MAXINT32);
	touch.task = tp_parse_number(parser, G_MAXUINT32);
	touch.time = tp_parse_number(parser, G_MAXINT64);
	touch.tick = tp_parse_number(parser, G_MAXUINT32);
	touch.weight = tp_parse_number(parser, G_MAXUINT32);
	touch.member = tp_parse_id(parser, parser->places);
	access = tp_parse_word(parser);
	touch.function = tp_to_location(parser, tp_parse_word(parser), &code_offset);

	caller = tp_parse_attribute(parser, "caller");
	if (caller)
		touch.caller = tp_to_location(parser, caller, &code_offset);
	level = tp_parse_attribute(parser, "level");
	touch.remote = !g_strcmp0(level, tp_level_names[TP_LEVEL_REMOTE_HITM]);
	touch.hitm = touch.remote || !g_strcmp0(level, tp_level_names[TP_LEVEL_HITM]);

	if (parser->error || g_str_equal(access, "none"))
		return;
	touch.writes = !g_str_equal(access, "read");
	g_array_append_val(parser->recording->touches, touch);
}
