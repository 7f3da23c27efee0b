// SPDX-License-Identifier: GPL-2.0
/* "typeprof-dump --resolve" for a vmlinux file, with no module and no boot. */
#include <ctype.h>
#include <err.h>
#include <getopt.h>
#include <time.h>

#include "image.h"
#include "resolve/resolve.h"

static const char usage[] =
	"usage: typeprof-resolve [--cost] VMLINUX < LOCATIONS\n"
	"\n"
	"A location is 0xADDRESS or symbol+0xOFFSET.  After it may come return\n"
	"addresses in the same form, innermost first, to find a helper's owner.\n"
	"\n"
	"  --cost  print the time and memory of the analysis on standard error\n";

static double cpu_seconds(void)
{
	return (double)clock() / CLOCKS_PER_SEC;
}

static void learn(struct tp_resolver *resolver, struct tp_unit *unit)
{
	int result = tp_learn_begin(unit) ?: 1;

	while (result > 0)
		result = tp_learn_step(resolver, unit);
	if (result)
		errx(1, "out of memory");
}

static bool parse_number(const char *text, u64 *number)
{
	char *end;

	errno = 0;
	*number = strtoull(text, &end, 0);
	return isdigit(text[0]) && !*end && !errno;
}

/* Returns the reason why @location names no address, or NULL. */
static const char *locate(const struct tp_unit *unit, const char *location, u64 *address)
{
	const char *plus = strchrnul(location, '+');
	const struct tp_symbol *symbol;
	char name[512];

	*address = 0;
	if (parse_number(location, address))
		return NULL;
	snprintf(name, sizeof(name), "%.*s", (int)(plus - location), location);
	symbol = tp_unit_symbol_named(unit, name, NULL);
	if (!symbol || (*plus && !parse_number(plus + 1, address)))
		return tp_reason_name(TP_REASON_UNKNOWN_SYMBOL);
	if (tp_unit_symbol_named(unit, name, symbol))
		return "ambiguous-symbol";
	*address += symbol->address;
	return NULL;
}

static void answer_line(struct tp_resolver *resolver, const struct tp_unit *unit, char *line)
{
	static const char blanks[] = " \t\r\n";
	const char *location = strtok(line, blanks), *caller, *fault;
	struct tp_answer answer;
	char row[1024];
	u64 address;

	if (!location)
		return;
	fault = locate(unit, location, &address);
	if (!fault)
		tp_resolve(resolver, unit, address, &answer);

	while (!fault && answer.wants_owner && (caller = strtok(NULL, blanks))) {
		enum tp_access access = answer.access;
		struct tp_via via = answer.via;

		fault = locate(unit, caller, &address);
		if (!fault)
			tp_resolve_caller(resolver, unit, address, &via, &answer);
		answer.access = access;
	}

	if (fault)
		snprintf(row, sizeof(row), "-\t0\t-\tnone\t%s\t-", fault);
	else
		tp_answer_format(unit, &answer, row, sizeof(row));
	printf("%s\t%s\n", location, row);
}

static void print_cost(double load_seconds, double learn_seconds)
{
	fprintf(stderr, "load: %.2f s\nlearn: %.2f s\ndecoded: %llu instructions\n",
		load_seconds, learn_seconds, tp_host_usage.decodes);
	fprintf(stderr, "kept: %.1f MB\npeak: %.1f MB\n",
		tp_host_usage.bytes / 1e6, tp_host_usage.peak_bytes / 1e6);
}

int main(int argc, char **argv)
{
	static const struct option options[] = { { "cost", no_argument, NULL, 'c' }, {} };
	struct tp_resolver *resolver;
	struct tp_image image;
	bool cost = false;
	char *line = NULL;
	size_t size = 0;
	double loaded;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) == 'c')
		cost = true;
	if (option != -1 || optind != argc - 1) {
		fputs(usage, stderr);
		return 2;
	}

	tp_image_open(&image, argv[optind]);
	loaded = cpu_seconds();
	resolver = tp_resolver_create(&tp_host_env);
	if (!resolver)
		errx(1, "out of memory");
	learn(resolver, image.unit);
	if (cost)
		print_cost(loaded, cpu_seconds() - loaded);

	while (getline(&line, &size, stdin) > 0)
		answer_line(resolver, image.unit, line);

	free(line);
	tp_learn_end(resolver, image.unit);
	tp_resolver_destroy(resolver);
	tp_image_close(&image);
	if (fflush(stdout))
		err(1, "standard output");
	return 0;
}
