// SPDX-License-Identifier: GPL-2.0
#include <getopt.h>
#include <unistd.h>

#include "base/output.h"
#include "options.h"

#define DEFAULT_TOP	15
#define MAX_SECONDS	(366 * 24 * 3600)
#define MIN_INTERVAL	0.1
#define MAX_OPERATIONS	1e18
#define FIRST_LONG_ONLY	256	/* getopt's value for the first option; above any letter */

/**
 * struct option_spec - one option, or with no @name a heading of --help
 * @name: without the dashes
 * @letter: its short form, or 0
 * @value: what --help calls its argument; NULL if it has none
 * @set: stores the argument
 * @offset: where, in struct tp_options
 * @help: one short line
 */
struct option_spec {
	const char *name;
	char letter;
	const char *value;
	void (*set)(void *to, const char *name, char *value);
	size_t offset;
	const char *help;
};

static void set_flag(void *to, const char *name, char *value)
{
	*(bool *)to = true;
}

static void set_path(void *to, const char *name, char *value)
{
	if (!*value)
		tp_misuse("--%s needs a value", name);
	*(char **)to = value;
}

/* /dev/stdout, or whatever else names the file that the shell has sent stdout to, is "-". */
static void set_output(void *to, const char *name, char *value)
{
	set_path(to, name, tp_writing_descriptor(value) == STDOUT_FILENO ? "-" : value);
}

static void set_text(void *to, const char *name, char *value)
{
	set_path(to, name, g_strstrip(value));
}

static void add_path(void *to, const char *name, char *value)
{
	set_path(&value, name, value);
	g_ptr_array_add(*(GPtrArray **)to, value);
}

static void set_number(void *to, const char *name, char *value)
{
	guint64 number;

	if (!g_ascii_string_to_unsigned(g_strstrip(value), 10, 1, G_MAXINT64, &number, NULL))
		tp_misuse("--%s needs a whole number above 0, not '%s'", name, value);
	/* The module of 0.1.0 would read it as octal. */
	*(char **)to = value + strspn(value, "0");
}

static void set_count(void *to, const char *name, char *value)
{
	set_number(&value, name, value);
	*(u32 *)to = MIN(strtoull(value, NULL, 10), G_MAXUINT32);
}

static void set_seconds(void *to, const char *name, char *value)
{
	char *end;
	double seconds = g_ascii_strtod(g_strstrip(value), &end);

	if ((*end && g_ascii_strcasecmp(end, "s")) || !(seconds > 0 && seconds <= MAX_SECONDS))
		tp_misuse("--%s needs a number of seconds above 0, not '%s'", name, value);
	*(double *)to = seconds;
}

static void add_operations(void *to, const char *name, char *value)
{
	char *end;
	double count = g_ascii_strtod(g_strstrip(value), &end);

	if (*end || !(count >= 1 && count <= MAX_OPERATIONS))
		tp_misuse("--%s needs one number of at least 1, such as 2500000 or 2.5e6, not '%s'",
			  name, value);
	g_array_append_val(*(GArray **)to, count);
}

static void set_sort(void *to, const char *name, char *value)
{
	for (enum tp_sort sort = 0; sort < TP_NR_SORTS; sort++) {
		if (!g_ascii_strcasecmp(g_strstrip(value), tp_sort_names[sort])) {
			*(enum tp_sort *)to = sort;
			return;
		}
	}
	tp_misuse("--%s takes weight, samples, reads, writes or latency, not '%s'", name, value);
}

static void print_version(void *to, const char *name, char *value)
{
	puts(TP_PROGRAM " " TP_VERSION);
	exit(0);
}

static void print_help(void *to, const char *name, char *value);

#define AT(member)	offsetof(struct tp_options, member)
#define REPORT(member)	AT(report.member)
#define PARAMETER(name)	AT(record.parameters[TP_##name])
#define VIEW_OPTION(name, option, help)	{ option, 0, NULL, set_flag, AT(name), help },
#define VIEW_CHOICE(name, ...)		{ o->name, &tp_##name##_view },

static const struct option_spec option_specs[] = {
	{ .help = "Views (default: the hottest types and members)" },
	{ "struct", 's', "NAME", set_text, REPORT(struct_name),
	  "a type's layout; narrows any view" },
	{ "owner", 0, "NAME", set_text, REPORT(owner), "with --struct: only inside this type" },
	{ "sites", 0, NULL, set_flag, REPORT(sites), "the instructions that touch each member" },
	{ "function", 'f', "NAME", set_text, REPORT(function),
	  "the members that a function touches" },
	{ "disassemble", 0, NULL, set_flag, AT(disassemble), "with --function: its instructions" },
	TP_VIEWS(VIEW_OPTION)
	{ "diff", 0, NULL, set_flag, AT(diff), "compare the saved profiles OLD and NEW" },
	{ "vs", 0, NULL, set_flag, AT(versus), "with --diff: between old and new runs" },
	{ "operations", 0, "N", add_operations, AT(operations), "with --diff: the work of a run" },
	{ "resolve", 0, NULL, set_flag, AT(resolve), "what the locations on stdin touch" },
	{ "list-types", 0, NULL, set_flag, AT(list_types), "the names that --struct accepts" },

	{ .help = "Output" },
	{ "sort", 0, "KEY", set_sort, REPORT(sort), "weight, samples, reads, writes or latency" },
	{ "top", 'n', "N", set_count, REPORT(top),
	  "entries in a list (" G_STRINGIFY(DEFAULT_TOP) ")" },
	{ "all", 'a', NULL, set_flag, REPORT(all), "fold and omit nothing" },
	{ "line-size", 0, "BYTES", set_count, REPORT(line_size),
	  "64, or 128 for prefetched pairs" },
	{ "standalone", 0, NULL, set_flag, REPORT(standalone), "with --suggest: define all types" },
	{ "regroup", 0, NULL, set_flag, REPORT(regroup), "with --suggest: place every member anew" },
	{ "patch", 0, NULL, set_flag, REPORT(patch), "with --suggest and --source: as a patch" },
	{ "interval", 0, "SECONDS", set_seconds, REPORT(interval), "repeat, with what is new" },
	{ "json", 0, NULL, set_flag, AT(json), "print the view as JSON" },
	{ "prometheus", 0, NULL, set_flag, AT(prometheus), "print metrics for node_exporter" },
	{ "reset-when-full", 0, NULL, set_flag, AT(reset_when_full),
	  "with --prometheus: empty full tables" },
	{ "folded", 0, NULL, set_flag, AT(folded), "print stacks for a flame graph" },
	{ "pprof", 0, "FILE", set_output, AT(pprof), "write them in pprof's format" },
	{ "html", 0, "FILE", set_output, AT(html), "write a self-contained page" },
	{ "save", 'o', "FILE", set_output, AT(save), "write a profile that opens anywhere" },

	{ .help = "Input (default: what the loaded module has counted so far)" },
	{ "input", 'i', "FILE", add_path, AT(inputs), "a saved profile; several add up" },
	{ "vmlinux", 'k', "FILE", add_path, AT(vmlinux), "a kernel or module, for source lines" },
	{ "source", 0, "DIR", set_path, REPORT(source_tree),
	  "the source tree, for their text or --suggest" },

	{ .help = "Recording, with a COMMAND or --duration" },
	{ "duration", 'd', "SECONDS", set_seconds, AT(record.duration), "record for this long" },
	{ "event", 'e', "EVENT", set_text, PARAMETER(EVENT),
	  "sharing, cycles, nmi-clock, l1d-miss, watch:..." },
	{ "freq", 'F', "HZ", set_number, PARAMETER(FREQ), "samples a second" },
	{ "period", 'c', "N", set_number, PARAMETER(PERIOD), "events per sample" },
	{ "cpus", 'C', "LIST", set_text, PARAMETER(CPUS), "only these CPUs" },
	{ "pid", 'p', "PID", set_number, PARAMETER(PID), "only this process" },
	{ "cgroup", 'G', "PATH", set_text, PARAMETER(CGROUP), "only this cgroup" },
	{ "command-only", 0, NULL, set_flag, AT(record.command_only),
	  "only COMMAND and its descendants" },
	{ "call-graph", 'g', NULL, set_flag, AT(call_graph), "record the kernel's stacks too" },
	{ "traps", 0, NULL, set_flag, AT(traps), "trap the writers of shared lines too" },
	{ "watch", 0, "TYPE.MEMBER", set_text, AT(watch), "count that in the hottest object" },

	{ .help = "Other" },
	{ "check", 0, NULL, set_flag, AT(check), "test every event on this machine" },
	{ "help", 'h', NULL, print_help, 0, "print this" },
	{ "version", 'V', NULL, print_version, 0, "print the version" },
};

static void print_help(void *to, const char *name, char *value)
{
	puts("Usage: " TP_PROGRAM " [OPTION]... [-- COMMAND [ARGUMENT]...]\n"
	     "       " TP_PROGRAM " [OPTION]... --diff OLD NEW\n"
	     "       " TP_PROGRAM " [OPTION]... --diff OLD... --vs NEW...\n"
	     "       " TP_PROGRAM " --check\n"
	     "Show which members of which structs the kernel reads and writes.");
	for (size_t i = 0; i < G_N_ELEMENTS(option_specs); i++) {
		const struct option_spec *spec = &option_specs[i];

		if (!spec->name) {
			printf("\n%s:\n", spec->help);
			continue;
		}
		if (spec->letter)
			printf("  -%c, ", spec->letter);
		else
			printf("      ");
		printf("--%s %-*s %s\n", spec->name, 17 - (int)strlen(spec->name), spec->value ?: "",
		       spec->help);
	}
	puts("\nExamples:\n"
	     "  typeprof-dump --duration 10                    the system, for ten seconds\n"
	     "  typeprof-dump --save old.tp -- ./bench         record and keep\n"
	     "  typeprof-dump -i old.tp --struct file          the layout, with counts\n"
	     "  typeprof-dump -i old.tp --struct file --sites  who touches each member\n"
	     "  typeprof-dump -i old.tp --sharing              what fights over a cache line\n"
	     "  typeprof-dump --diff old.tp new.tp             whether a change helped");
	exit(0);
}

/* The options of the first release.  Scripts may abbreviate them as they could then. */
static const char *const first_options[] = {
	"struct", "owner", "sites", "function", "unresolved", "per-cpu", "sharing", "suggest",
	"diff", "resolve", "list-types", "sort", "top", "all", "line-size", "standalone", "json",
	"prometheus", "html", "save", "input", "vmlinux", "source", "duration", "event", "freq",
	"period", "cpus", "pid", "cgroup", "help", "version",
};

static bool stood_for(const char *abbreviation, const char *name)
{
	bool found = false;

	for (size_t i = 0; i < G_N_ELEMENTS(first_options); i++) {
		if (!g_str_has_prefix(first_options[i], abbreviation))
			continue;
		if (!g_str_equal(first_options[i], name))
			return false;
		found = true;
	}
	return found;
}

/* getopt prefers an exact match, so a later option cannot make these ambiguous. */
static void add_spellings(GArray *long_options, GStringChunk *names, struct option option)
{
	const char *name = option.name;

	g_array_append_val(long_options, option);
	for (size_t length = 1; name[length]; length++) {
		option.name = g_string_chunk_insert_len(names, name, length);
		if (stood_for(option.name, name))
			g_array_append_val(long_options, option);
	}
}

/* Fill in getopt's tables.  "-" keeps operands in order; ":" keeps getopt quiet. */
static void describe_options(GArray *long_options, GStringChunk *names, GString *letters)
{
	g_string_assign(letters, "-:");
	for (size_t i = 0; i < G_N_ELEMENTS(option_specs); i++) {
		const struct option_spec *spec = &option_specs[i];

		if (spec->name)
			add_spellings(long_options, names, (struct option) {
				spec->name, spec->value ? required_argument : no_argument, NULL,
				FIRST_LONG_ONLY + i,
			});
		if (spec->letter)
			g_string_append_printf(letters, "%c%s", spec->letter,
					       spec->value ? ":" : "");
	}
}

static const struct option_spec *find_spec(int key)
{
	for (int i = 0; i < (int)G_N_ELEMENTS(option_specs); i++)
		if (key == option_specs[i].letter || key == FIRST_LONG_ONLY + i)
			return &option_specs[i];
	return NULL;
}

static void take_compared(struct tp_options *options, GPtrArray *operands)
{
	guint stated = options->operations->len;

	if (!options->versus && operands->len != 2)
		tp_misuse("--diff needs two saved profiles, OLD and NEW, or OLD... --vs NEW...");
	if (!options->versus)
		options->nr_old = 1;
	if (!options->nr_old || options->nr_old == operands->len)
		tp_misuse("--vs needs saved profiles before it and after it");
	if (stated > 1 && stated != operands->len)
		tp_misuse("give --operations once for all profiles or once for each of the %u, not %u times",
			  operands->len, stated);
	g_ptr_array_extend(options->compared, operands, NULL, NULL);
}

/* Files after --input are inputs too, so that "--input *.tp" works. */
static void take_operands(struct tp_options *options, GPtrArray *operands)
{
	if (options->diff) {
		take_compared(options, operands);
	} else if (options->versus || options->operations->len) {
		tp_misuse("--vs and --operations need --diff");
	} else if (options->inputs->len) {
		g_ptr_array_extend(options->inputs, operands, NULL, NULL);
	} else if (operands->len) {
		tp_misuse("unexpected '%s': put -- before a command, or --input before a file",
			  (char *)operands->pdata[0]);
	}
}

/* Those that were asked for by name. */
static void choose_views(struct tp_options *o)
{
	const struct {
		bool wanted;
		const struct tp_view *view;
	} choices[] = {
		{ (o->report.sites || (o->report.function && !o->disassemble)) && !o->unresolved,
		  &tp_sites_view },
		{ o->disassemble, &tp_listing_view },
		TP_VIEWS(VIEW_CHOICE)
	};
	bool has_file = o->save || o->html || o->pprof;
	/* A page has the layouts and the conflicts, so those alone ask for no text beside it. */
	guint on_page = o->html && o->sharing;

	for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
		if (choices[i].wanted)
			g_ptr_array_add(o->views, (void *)choices[i].view);
	o->prints = !has_file || o->json || o->prometheus || o->folded ||
		    o->views->len > on_page || (o->report.struct_name && !o->html && !o->pprof);
}

static const struct tp_view *default_view(const struct tp_options *options)
{
	if (options->diff)
		return &tp_diff_view;
	if (options->watch && !options->report.struct_name)
		return &tp_sites_view;
	return options->report.struct_name ? &tp_struct_view : &tp_summary_view;
}

static void refuse(bool condition, const char *why)
{
	if (condition)
		tp_misuse("%s", why);
}

static void check_combination(const struct tp_options *o)
{
	const struct tp_report_options *report = &o->report;
	bool has_view = o->views->len;
	char *const *parameters = o->record.parameters;
	bool has_file = o->save || o->html || o->pprof;
	bool records = tp_options_record(o);

	refuse(report->line_size != 64 && report->line_size != 128, "--line-size is 64 or 128");
	refuse(o->suggest && !report->struct_name, "--suggest needs --struct NAME");
	refuse(o->disassemble && !report->function, "--disassemble needs --function NAME");
	refuse(report->standalone && !o->suggest, "--standalone needs --suggest");
	refuse(report->regroup && !o->suggest, "--regroup needs --suggest");
	refuse(report->patch && !(o->suggest && report->source_tree),
	       "--patch needs --suggest and --source DIR");
	refuse(report->patch && (report->standalone || report->regroup),
	       "--patch makes the fewest moves, so it does not go with --standalone or --regroup");
	refuse(report->owner && !report->struct_name, "--owner needs --struct NAME");
	refuse(o->unresolved && report->struct_name, "--unresolved samples belong to no --struct");
	refuse(parameters[TP_FREQ] && parameters[TP_PERIOD], "give --freq or --period, not both");
	for (enum tp_parameter which = 0; which < TP_NR_PARAMETERS; which++)
		refuse(!records && parameters[which],
		       "--event, --freq, --period, --cpus, --pid and --cgroup need --duration or -- COMMAND");
	refuse(!records && (o->call_graph || o->watch),
	       "--call-graph and --watch need --duration or -- COMMAND");
	refuse(!records && o->traps, "--traps needs --duration or -- COMMAND");
	refuse(o->record.command_only && !o->record.command, "--command-only needs -- COMMAND");
	refuse(o->watch && report->interval, "--watch does not go with --interval");
	refuse(o->folded && (o->json || o->prometheus || report->sites || report->interval ||
			     o->disassemble || o->views->len > !!report->function || o->diff ||
			     o->resolve || o->list_types || o->check),
	       "--folded is a format of its own; only --struct, --owner and --function narrow it");
	refuse(records && o->inputs->len, "--input reads a saved profile, so it cannot record");
	refuse(o->reset_when_full && (!o->prometheus || records || o->inputs->len),
	       "--reset-when-full needs --prometheus, and neither --input nor a recording");
	refuse(o->prometheus && (o->json || report->sites || report->function ||
				 o->views->len > (guint)o->unresolved + o->sharing),
	       "--prometheus does not go with --json, nor with a view other than --struct, --unresolved and --sharing");
	refuse(o->diff && (o->views->len > o->sharing || o->save || o->pprof || records ||
			   o->inputs->len || o->prometheus),
	       "--diff goes only with --sharing, --struct, --owner, --top, --all, --json and --html");
	refuse(o->resolve && (has_view || has_file || records || o->inputs->len || o->prometheus ||
			      o->diff || report->struct_name || o->list_types),
	       "--resolve asks the loaded module, and goes only with --json");
	refuse(o->list_types && (has_view || has_file || records || o->prometheus || o->diff ||
				 report->struct_name || o->json),
	       "--list-types goes only with --input");
	refuse(o->check && (has_view || has_file || records || o->inputs->len || o->prometheus ||
			    o->diff || report->struct_name || o->json || o->resolve || o->list_types),
	       "--check goes with no other option");
	refuse(report->interval && (has_file || o->prometheus || o->diff || o->resolve ||
				    o->list_types || o->check || o->suggest || o->disassemble),
	       "--interval repeats a view as text or --json, but not --suggest or --disassemble");
	refuse(report->interval && report->interval < MIN_INTERVAL,
	       "--interval needs at least " G_STRINGIFY(MIN_INTERVAL) " seconds");
	refuse(report->interval && o->inputs->len &&
	       (o->inputs->len > 1 || g_str_equal(o->inputs->pdata[0], "-")),
	       "--interval reads its --input again and again, so that must be one file");
	refuse(!g_strcmp0(o->save, "-") + !g_strcmp0(o->html, "-") + !g_strcmp0(o->pprof, "-") +
	       o->prints > 1,
	       "only one output can go to stdout");
}

void tp_parse_options(struct tp_options *options, int argc, char **argv)
{
	g_autoptr(GArray) long_options = g_array_new(true, true, sizeof(struct option));
	g_autoptr(GStringChunk) names = g_string_chunk_new(1 << 10);
	g_autoptr(GPtrArray) operands = g_ptr_array_new();
	g_autoptr(GString) letters = g_string_new(NULL);
	struct tp_report_options *report = &options->report;
	int key;

	*options = (struct tp_options) {
		.report.line_size = 64,
		.views = g_ptr_array_new(),
		.inputs = g_ptr_array_new(),
		.vmlinux = g_ptr_array_new(),
		.compared = g_ptr_array_new(),
		.operations = g_array_new(false, false, sizeof(double)),
	};
	describe_options(long_options, names, letters);
	while ((key = getopt_long(argc, argv, letters->str, (void *)long_options->data, NULL)) != -1) {
		const struct option_spec *spec = find_spec(key);

		if (spec && spec->offset == AT(versus)) {
			refuse(options->versus, "--vs goes once, between the old runs and the new");
			options->nr_old = operands->len;
		}
		if (spec)
			spec->set((char *)options + spec->offset, spec->name, optarg);
		else if (key == 1)
			g_ptr_array_add(operands, optarg);
		else if (key == ':')
			tp_misuse("%s needs a value", argv[optind - 1]);
		else if (optopt && optopt < FIRST_LONG_ONLY)
			tp_misuse("unknown option '-%c'; try --help", optopt);
		else
			tp_misuse("unknown option '%s'; try --help", argv[optind - 1]);
	}
	if (optind < argc)
		options->record.command = &argv[optind];
	else if (g_str_equal(argv[argc - 1], "--"))
		tp_misuse("-- needs a command after it");

	report->top_given = report->top || report->all;
	report->top = report->top ?: report->all ? G_MAXUINT32 : DEFAULT_TOP;
	options->record.keep_stdout = options->json || options->prometheus || options->folded ||
				      !g_strcmp0(options->pprof, "-") ||
				      !g_strcmp0(options->save, "-") ||
				      !g_strcmp0(options->html, "-");
	options->record.for_sharing = options->sharing || options->suggest;
	take_operands(options, operands);
	choose_views(options);
	check_combination(options);
	options->record.parameters[TP_CALL_GRAPH] = options->call_graph ? "1" : NULL;
	options->record.parameters[TP_PER_PROCESS] = options->per_process ? "1" : NULL;
	options->record.parameters[TP_OBJECTS] = options->objects ? "1" : NULL;
	options->record.parameters[TP_TRAPS] = options->traps ? "1" : NULL;
	/* Its own view takes the place of that of --sharing. */
	if (options->diff && options->sharing)
		options->views->pdata[0] = (void *)&tp_conflict_diff_view;
	if (!options->views->len)
		g_ptr_array_add(options->views, (void *)default_view(options));
}
