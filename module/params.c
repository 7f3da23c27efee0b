// SPDX-License-Identifier: GPL-2.0
/* The syntax of the parameters.  Whether a value can work is for the sampler to say. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/ctype.h>
#include <linux/moduleparam.h>
#include <linux/module.h>
#include <linux/slab.h>
#include <linux/sysfs.h>

#include "attribute/watched-member.h"
#include "count/detail.h"
#include "count/table.h"
#include "params.h"
#include "sample/number.h"
#include "sample/sampler.h"

/* Times the turns of a watched range, a sample's weight still fits easily. */
#define PERIOD_MAX	1000000000000

/**
 * struct param - one parameter
 * @parse: store @value in @config; returns NULL, or what is wrong with it
 * @show: print the value in @config as @parse takes it, with a newline
 * @part: the TP_CONFIG_* that it belongs to, or 0 if @parse does all there is
 */
struct param {
	const char *(*parse)(const char *value, struct tp_config *config);
	int (*show)(char *buffer, const struct tp_config *config);
	unsigned int part;
};

/* One write, whose part of @config is parsed from @text. */
struct draft {
	struct tp_config config;
	char text[PAGE_SIZE];
};

static unsigned int max_sites = TP_MAX_SITES_DEFAULT;

static const char *parse_switch(const char *value, bool *on)
{
	static const char * const words[] = {
		"0", "1", "n", "y", "no", "yes", "off", "on", "false", "true",
	};
	size_t i;

	/* kstrtobool() looks at the first letter only, and would take "10" or "never". */
	for (i = 0; i < ARRAY_SIZE(words); i++) {
		if (!strcasecmp(value, words[i])) {
			*on = i % 2;
			return NULL;
		}
	}
	return "expected 0 or 1";
}

static const char *parse_enable(const char *value, struct tp_config *config)
{
	return parse_switch(value, &config->enable);
}

static int show_enable(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%d\n", config->enable);
}

static const char *parse_event(const char *value, struct tp_config *config)
{
	const char *why = tp_event_parse(value, &config->event);

	if (why)
		return why;

	/* This may wait for the analysis, and the other parameters must not wait with it. */
	kernel_param_unlock(THIS_MODULE);
	why = tp_find_watched_member(&config->event);
	kernel_param_lock(THIS_MODULE);
	return why;
}

static int show_event(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%s\n", config->event.name);
}

static const char *parse_freq(const char *value, struct tp_config *config)
{
	config->period = 0;
	config->default_rate = false;
	if (kstrtou64(value, tp_base_of(value), &config->freq) || !config->freq)
		return "expected a positive number of samples a second";
	return NULL;
}

static int show_freq(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%llu\n", config->freq);
}

static const char *parse_period(const char *value, struct tp_config *config)
{
	config->freq = 0;
	config->default_rate = false;
	if (kstrtou64(value, tp_base_of(value), &config->period) ||
	    !config->period || config->period > PERIOD_MAX)
		return "expected a number of events from 1 to " __stringify(PERIOD_MAX);
	return NULL;
}

static int show_period(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%llu\n", config->period);
}

static const char *parse_cpus(const char *value, struct tp_config *config)
{
	int err = cpulist_parse(value, &config->cpus);

	if (err == -ERANGE || (!err && !cpumask_subset(&config->cpus, cpu_possible_mask)))
		return "this machine has no such CPU";
	if (err || (*value && cpumask_empty(&config->cpus)))
		return "expected a list of CPUs such as 0,2-3, or nothing for all";
	return NULL;
}

static int show_cpus(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%*pbl\n", cpumask_pr_args(&config->cpus));
}

static const char *parse_process(const char *value, pid_t *pid)
{
	*pid = 0;
	if (*value && (kstrtoint(value, 10, pid) || *pid < 0))
		return "expected a process id, or 0 for all";
	return NULL;
}

static const char *parse_pid(const char *value, struct tp_config *config)
{
	return parse_process(value, &config->pid);
}

static int show_pid(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%d\n", config->pid);
}

static const char *parse_children_of(const char *value, struct tp_config *config)
{
	return parse_process(value, &config->ancestor);
}

static int show_children_of(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%d\n", config->ancestor);
}

static const char *parse_detail(const char *value, struct tp_config *config,
				enum tp_detail_kind kind)
{
	bool on = false;
	const char *why = parse_switch(value, &on);

	config->details = on << kind;
	return why;
}

#define DEFINE_DETAIL(name, kind)						\
static const char *parse_##name(const char *value, struct tp_config *config)	\
{										\
	return parse_detail(value, config, kind);				\
}										\
										\
static int show_##name(char *buffer, const struct tp_config *config)		\
{										\
	return sysfs_emit(buffer, "%u\n", config->details >> (kind) & 1);	\
}

static_assert(TP_CONFIG_DETAIL(TP_NR_DETAILS) == TP_CONFIG_TRAPS);

DEFINE_DETAIL(call_graph, TP_DETAIL_PATH)
DEFINE_DETAIL(per_process, TP_DETAIL_PROCESS)
DEFINE_DETAIL(objects, TP_DETAIL_OBJECT)

static const char *parse_traps(const char *value, struct tp_config *config)
{
	return parse_switch(value, &config->traps);
}

static int show_traps(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%d\n", config->traps);
}

static const char *parse_cgroup(const char *value, struct tp_config *config)
{
	if (strscpy(config->cgroup, value, sizeof(config->cgroup)) < 0)
		return "the path is too long";
	return NULL;
}

static int show_cgroup(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%s\n", config->cgroup);
}

static const char *parse_reset(const char *value, struct tp_config *config)
{
	return parse_switch(value, &config->reset);
}

static int show_reset(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "0\n");
}

static const char *parse_max_sites(const char *value, struct tp_config *config)
{
	unsigned int sites;

	BUILD_BUG_ON(TP_MAX_SITES_MIN != 16 || TP_MAX_SITES_MAX != 4194304);
	if (kstrtouint(value, tp_base_of(value), &sites) ||
	    sites < TP_MAX_SITES_MIN || sites > TP_MAX_SITES_MAX)
		return "expected a number from 16 to 4194304";
	max_sites = sites;
	return NULL;
}

static int show_max_sites(char *buffer, const struct tp_config *config)
{
	return sysfs_emit(buffer, "%u\n", max_sites);
}

static bool is_one_line(const char *value)
{
	while (*value && !iscntrl(*value))
		value++;
	return !*value;
}

static int set_from(struct draft *draft, const char *written, const struct kernel_param *kp)
{
	const struct param *param = kp->arg;
	const char *value, *why;
	bool fits;

	fits = strscpy(draft->text, written, sizeof(draft->text)) >= 0;
	value = strim(draft->text);
	if (!fits || !is_one_line(value)) {
		pr_err("%s: the value must be one line of less than %zu bytes\n",
		       kp->name, sizeof(draft->text));
		return -EINVAL;
	}

	why = param->parse(value, &draft->config);
	if (why) {
		pr_err("%s=%.*s: %s\n", kp->name, TP_EVENT_NAME_MAX, value, why);
		return -EINVAL;
	}
	return param->part ? tp_sampler_set_config(&draft->config, param->part) : 0;
}

static int param_set(const char *written, const struct kernel_param *kp)
{
	struct draft *draft = kvzalloc(sizeof(*draft), GFP_KERNEL);
	int err;

	if (!draft) {
		pr_err("%s: out of memory\n", kp->name);
		return -ENOMEM;
	}
	/* A bare name on the command line of insmod has no value. */
	err = set_from(draft, written ?: "", kp);
	kvfree(draft);
	return err;
}

static int param_get(char *buffer, const struct kernel_param *kp)
{
	/* The module's parameter lock protects it. */
	static struct tp_config config;
	const struct param *param = kp->arg;

	return tp_sampler_get_config(&config) ?: param->show(buffer, &config);
}

static const struct kernel_param_ops param_ops = {
	.flags = KERNEL_PARAM_OPS_FL_NOARG,
	.set = param_set,
	.get = param_get,
};

#define TP_PARAM(name, part, mode, description)					\
	static struct param name##_param = { parse_##name, show_##name, part };	\
	module_param_cb(name, &param_ops, &name##_param, mode);			\
	MODULE_PARM_DESC(name, description)

TP_PARAM(enable, TP_CONFIG_ENABLE, 0600, "1 samples (default); 0 stops and keeps the counts");
TP_PARAM(event, TP_CONFIG_EVENT, 0600,
	 "auto (default), sharing, cpu-clock, nmi-clock, cycles, l1d-miss, llc-miss, mem-loads, mem-stores, load-store, rNNNN, watch:SYMBOL[.MEMBER][+OFFSET][/LENGTH][:w], or that with an ADDRESS or an @OBJECT and a LENGTH");
TP_PARAM(freq, TP_CONFIG_RATE, 0600,
	 "samples a second on each CPU (default " __stringify(TP_DEFAULT_FREQ) ")");
TP_PARAM(period, TP_CONFIG_RATE, 0600, "events per sample, in place of freq; ns for the two clocks");
TP_PARAM(cpus, TP_CONFIG_CPUS, 0600, "sample only these CPUs, such as 0,2-3");
TP_PARAM(pid, TP_CONFIG_PID, 0600, "count only this process, with all its threads");
TP_PARAM(cgroup, TP_CONFIG_CGROUP, 0600, "count only this cgroup and those below it");
TP_PARAM(children_of, TP_CONFIG_ANCESTOR, 0600, "count only the descendants of this process");
TP_PARAM(call_graph, TP_CONFIG_DETAIL(TP_DETAIL_PATH), 0600,
	 "1 records the kernel stack of each sample");
TP_PARAM(per_process, TP_CONFIG_DETAIL(TP_DETAIL_PROCESS), 0600,
	 "1 records the process of each sample");
TP_PARAM(objects, TP_CONFIG_DETAIL(TP_DETAIL_OBJECT), 0600,
	 "1 records the object of each sample");
TP_PARAM(traps, TP_CONFIG_TRAPS, 0600,
	 "1 finds the writers of shared cache lines with the debug registers");
TP_PARAM(reset, TP_CONFIG_RESET, 0600, "write 1 to zero the counts");
TP_PARAM(max_sites, 0, 0400, "the number of sampled instructions that the tables hold");

unsigned int tp_params_max_sites(void)
{
	return max_sites;
}
