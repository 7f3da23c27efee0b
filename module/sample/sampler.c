// SPDX-License-Identifier: GPL-2.0
/* The configuration in force, and the changes from one to the next. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/mutex.h>
#include <linux/workqueue.h>

#include "count/detail.h"
#include "count/table.h"
#include "sample/parts.h"
#include "sample/plan.h"
#include "sample/sampler.h"

/* Nothing announces that lockdown was raised. */
#define LOCKDOWN_POLL_INTERVAL	HZ

/* Parameters can be written before the module's init and after its exit. */
enum phase { LOADING, LOADED, UNLOADED };

/* Protects all that follows, but for @status. */
static DEFINE_MUTEX(sampler_lock);
static enum phase phase;
static struct tp_config config = {
	.event = { .kind = TP_EVENT_AUTO, .name = "auto" },
	.freq = TP_DEFAULT_FREQ,
	.default_rate = true,
	.enable = true,
};

/* Of @config; it owns its filter's references. */
static struct tp_plan plan;

/* What the counts are of.  While sampling is off, the parameters may be @ahead of that. */
static struct tp_setup counted;
static struct tp_quality quality;
static bool ahead;

/* Once the recorder has @borrowed the parameters, @lasting has what others wrote. */
static struct pid *recorder;
static struct tp_setup lasting;
static bool borrowed;

/* NULL while not sampling. */
static struct tp_session *session;

/* Since the last reset.  While sampling, the time since @resumed adds to it. */
static ktime_t duration, resumed;
static u64 recording;

/* A copy for readers, who must not wait while counters are opened and closed. */
static struct {
	/* Protects the rest. */
	spinlock_t lock;
	struct tp_sampler_status status;
	struct tp_session *session;
	struct pid *recorder;
	ktime_t resumed;
} published = { .lock = __SPIN_LOCK_UNLOCKED(published.lock) };

static void publish(void)
{
	struct tp_sampler_status *status = &published.status;

	spin_lock(&published.lock);
	status->config = counted.config;
	status->config.enable = config.enable;
	status->recording = recording;
	status->kind = counted.plan.kind;
	status->quality = quality;
	status->period = counted.plan.period;
	status->turns = counted.plan.watch.turns;
	status->duration = duration;
	published.session = session;
	published.recorder = recorder;
	published.resumed = resumed;
	spin_unlock(&published.lock);
}

void tp_sampler_get_status(struct tp_sampler_status *status)
{
	spin_lock(&published.lock);
	*status = published.status;
	if (published.session) {
		status->duration += ktime_get() - published.resumed;
		status->quality = tp_session_quality(published.session);
	}
	spin_unlock(&published.lock);
}

pid_t tp_sampler_recorder(void)
{
	pid_t nr;

	spin_lock(&published.lock);
	nr = published.recorder ? pid_vnr(published.recorder) : -ESRCH;
	spin_unlock(&published.lock);
	return nr;
}

static void resume_sampling(struct tp_session *next)
{
	session = next;
	resumed = ktime_get();
	tp_session_begin_counting(session);
	publish();
}

static void pause_sampling(void)
{
	struct tp_session *last = session;

	if (!last)
		return;
	duration += ktime_get() - resumed;
	quality = tp_session_quality(last);
	session = NULL;
	publish();
	tp_session_destroy(last);
}

/* The heading changes first, so a reader that finds the old counts knows them for stale. */
static void reset_counts(void)
{
	recording++;
	duration = 0;
	resumed = ktime_get();
	publish();
	tp_table_reset(recording);
}

static bool uses_pmu(enum tp_event_kind kind)
{
	return !tp_event_is_clock(kind) && kind != TP_EVENT_WATCH;
}

static bool uses_debug_registers(const struct tp_plan *plan)
{
	return plan->traps || plan->kind == TP_EVENT_WATCH;
}

static bool compete(const struct tp_plan *a, const struct tp_plan *b)
{
	return (uses_pmu(a->kind) && uses_pmu(b->kind)) ||
	       (uses_debug_registers(a) && uses_debug_registers(b)) ||
	       (a->kind == TP_EVENT_NMI_CLOCK && b->kind == TP_EVENT_NMI_CLOCK);
}

/* Try @next beside the running counters, unless both need the same hardware. */
static struct tp_session *open_next(struct tp_plan *next, const struct tp_event *event)
{
	bool make_room = session && compete(&plan, next);
	struct tp_session *opened, *restored;
	const char *why;

	if (make_room)
		pause_sampling();
	opened = tp_plan_open(next, event);
	if (!IS_ERR(opened) || !make_room)
		return opened;

	restored = tp_session_create(&plan, &why);
	if (IS_ERR(restored)) {
		pr_err("sampling has stopped: cannot restore event=%s (%pe)\n",
		       config.event.name, restored);
		config.enable = false;
	} else {
		resume_sampling(restored);
	}
	return opened;
}

static bool is_recorder(void)
{
	return task_tgid(current) == recorder;
}

static void copy_setup(struct tp_setup *to, unsigned int parts)
{
	tp_config_copy(&to->config, &config, parts);
	tp_plan_copy(&to->plan, &plan, parts);
}

/*
 * A write that @changes what is counted zeroes the counts.  A recorder may yet find one
 * of its parameters refused, so its writes do that only when it resets or samples.
 */
static void update_counted(struct tp_session *opened, unsigned int written, bool changes)
{
	bool same = tp_counts_the_same(&config, &plan, &counted.config, &counted.plan);
	bool resets = written & TP_CONFIG_RESET;

	ahead = !resets && !config.enable && (is_recorder() || (!changes && !same));
	if (ahead)
		return;

	copy_setup(&counted, TP_CONFIG_ALL);
	quality = tp_session_quality(opened);
	tp_details_select(config.details);
	if (resets || !same)
		reset_counts();
}

static bool watch_has_ended(void)
{
	return plan.kind == TP_EVENT_WATCH && !plan.watch.length;
}

static int apply(const struct tp_config *wanted, unsigned int written)
{
	/* Too large for the stack where NR_CPUS is. */
	static struct tp_plan next;
	struct tp_filter spare = {};
	struct tp_session *opened;
	bool changes;
	int err;

	next = plan;
	err = tp_plan_update(&next, wanted, written, &spare);
	/* Even when not sampling, so that a bad value is refused when it is written. */
	opened = err ? ERR_PTR(err) : open_next(&next, &wanted->event);
	if (IS_ERR(opened)) {
		tp_filter_put(&spare);
		return PTR_ERR(opened);
	}

	pause_sampling();
	changes = !tp_counts_the_same(wanted, &next, &config, &plan);

	spare.process = written & TP_CONFIG_PID ? plan.filter.process : NULL;
	spare.ancestor = written & TP_CONFIG_ANCESTOR ? plan.filter.ancestor : NULL;
	spare.cgroup = written & TP_CONFIG_CGROUP ? plan.filter.cgroup : NULL;
	tp_filter_put(&spare);
	plan = next;
	config = *wanted;
	if (borrowed && !is_recorder())
		copy_setup(&lasting, written);
	update_counted(opened, written, changes);

	if (config.enable && !watch_has_ended())
		resume_sampling(opened);
	else
		tp_session_destroy(opened);
	return 0;
}

static void disable(void)
{
	pause_sampling();
	config.enable = false;
	publish();
}

static void obey_lockdown(void)
{
	if (session && tp_plan_check_lockdown(&config)) {
		disable();
		pr_notice("sampling has stopped\n");
	}
}

static void poll_lockdown(struct work_struct *work)
{
	mutex_lock(&sampler_lock);
	obey_lockdown();
	mutex_unlock(&sampler_lock);
	schedule_delayed_work(to_delayed_work(work), LOCKDOWN_POLL_INTERVAL);
}

static DECLARE_DELAYED_WORK(lockdown_poll, poll_lockdown);

/* Something else will get those addresses.  "enable" stays, for the next event. */
static int module_changed(struct notifier_block *block, unsigned long state, void *data)
{
	const struct module *module = data;

	if (state != MODULE_STATE_GOING)
		return NOTIFY_DONE;

	mutex_lock(&sampler_lock);
	if (borrowed && tp_watch_is_in(&lasting.plan.watch, module))
		lasting.plan.watch.length = 0;
	if (plan.watch.length && tp_watch_is_in(&plan.watch, module)) {
		pause_sampling();
		plan.watch.length = 0;
		pr_notice("the watch has ended, because module %s is unloading\n", module->name);
	}
	mutex_unlock(&sampler_lock);
	return NOTIFY_OK;
}

/* After the images' notifier, so that no watch on the module can begin later. */
static struct notifier_block module_notifier = { .notifier_call = module_changed };

int tp_sampler_get_config(struct tp_config *copy)
{
	if (mutex_lock_killable(&sampler_lock))
		return -EINTR;
	obey_lockdown();
	*copy = config;
	mutex_unlock(&sampler_lock);
	return 0;
}

static int change(const struct tp_config *from, unsigned int written)
{
	/* Too large for the stack. */
	static struct tp_config wanted;

	if (written == TP_CONFIG_RESET) {
		if (from->reset && (!ahead || apply(&config, written)))
			reset_counts();
		return 0;
	}

	if (is_recorder() && !borrowed) {
		copy_setup(&lasting, TP_CONFIG_ALL);
		borrowed = true;
	}
	if (written == TP_CONFIG_ENABLE && !from->enable) {
		disable();
		return 0;
	}
	wanted = config;
	tp_config_copy(&wanted, from, written);
	return written == TP_CONFIG_ENABLE && session ? 0 : apply(&wanted, written);
}

int tp_sampler_set_config(const struct tp_config *from, unsigned int written)
{
	int err = 0;

	if (mutex_lock_killable(&sampler_lock))
		return -EINTR;
	obey_lockdown();
	if (phase == LOADING)
		tp_config_copy(&config, from, written);
	else
		err = phase == LOADED ? change(from, written) : -ENODEV;
	publish();
	mutex_unlock(&sampler_lock);
	return err;
}

int tp_sampler_claim(void)
{
	int err = -EBUSY;

	if (mutex_lock_killable(&sampler_lock))
		return -EINTR;
	if (!recorder) {
		recorder = get_pid(task_tgid(current));
		publish();
		err = 0;
	}
	mutex_unlock(&sampler_lock);
	return err;
}

static void return_parameters(void)
{
	if (session)
		pr_notice("sampling has stopped, because the process that was recording has ended\n");
	disable();
	tp_config_copy(&config, &lasting.config, TP_CONFIG_ALL & ~TP_CONFIG_ENABLE);
	tp_plan_copy(&plan, &lasting.plan, TP_CONFIG_ALL);
	tp_filter_put(&lasting.plan.filter);
	borrowed = false;
	ahead = true;
}

void tp_sampler_release(void)
{
	struct pid *last;

	mutex_lock(&sampler_lock);
	if (borrowed)
		return_parameters();
	last = recorder;
	recorder = NULL;
	publish();
	mutex_unlock(&sampler_lock);
	put_pid(last);
}

int tp_sampler_start(void)
{
	int err = tp_sessions_init();

	if (err) {
		pr_err("cannot follow CPU hotplug: %pe\n", ERR_PTR(err));
		return err;
	}
	err = register_module_notifier(&module_notifier);
	if (err)
		goto exit_sessions;

	mutex_lock(&sampler_lock);
	err = apply(&config, TP_CONFIG_ALL | TP_CONFIG_RESET);
	publish();
	phase = err ? UNLOADED : LOADED;
	mutex_unlock(&sampler_lock);
	if (err)
		goto unregister;

	schedule_delayed_work(&lockdown_poll, LOCKDOWN_POLL_INTERVAL);
	return 0;

unregister:
	unregister_module_notifier(&module_notifier);
exit_sessions:
	tp_sessions_exit();
	return err;
}

void tp_sampler_stop(void)
{
	cancel_delayed_work_sync(&lockdown_poll);

	mutex_lock(&sampler_lock);
	pause_sampling();
	tp_filter_put(&plan.filter);
	tp_filter_put(&counted.plan.filter);
	phase = UNLOADED;
	mutex_unlock(&sampler_lock);

	unregister_module_notifier(&module_notifier);
	tp_sessions_exit();
}
