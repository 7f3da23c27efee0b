// SPDX-License-Identifier: GPL-2.0
#include <linux/filter.h>
#include <linux/kprobes.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/sched.h>
#include <linux/uaccess.h>

#include <asm/insn.h>
#include <asm/text-patching.h>

#include "live/image.h"
#include "live/kallsyms.h"
#include "live/memory.h"
#include "live/sections.h"
#include "live/text.h"

TP_DEFINE_KERNEL_CALL(insn_decode);
TP_DEFINE_KERNEL_CALL(get_kprobe);
#ifdef CONFIG_BPF_JIT
TP_DEFINE_KERNEL_CALL(is_bpf_text_address);
#endif

/* The kernel's text_mutex.  While it is held, no instruction is half patched. */
static struct mutex *patching;

/* Whether the probe has become a jump over the instructions that follow it. */
static bool probe_is_jump(const struct kprobe *probe)
{
	const u8 *text = probe->addr;
	const struct optimized_kprobe *optimized;
	s32 distance;

	if (!IS_ENABLED(CONFIG_OPTPROBES))
		return false;
	/* The flag is cleared some time before the jump is taken out. */
	if (!(probe->flags & KPROBE_FLAG_OPTIMIZED) &&
	    (text[0] != JMP32_INSN_OPCODE || probe->opcode == JMP32_INSN_OPCODE))
		return false;

	optimized = container_of(probe, struct optimized_kprobe, kp);
	memcpy(&distance, text + 1, sizeof(distance));
	return text + JMP32_INSN_SIZE + distance == optimized->optinsn.insn;
}

/* Undo a probe at @offset from @address, which may be negative, in the copy. */
static void undo_probe(unsigned long address, long offset, u8 *copy, long size)
{
	const struct kprobe *probe = tp_kernel_call(get_kprobe)((void *)address + offset);
	u8 original[JMP32_INSN_SIZE];
	long i, length = 1;

	if (!probe || (probe->flags & (KPROBE_FLAG_FTRACE | KPROBE_FLAG_GONE)))
		return;

	original[0] = probe->opcode;
	if (probe_is_jump(probe)) {
		memcpy(original + 1,
		       container_of(probe, struct optimized_kprobe, kp)->optinsn.copied_insn,
		       DISP32_SIZE);
		length = JMP32_INSN_SIZE;
	}
	for (i = max(-offset, 0L); i < length && offset + i < size; i++)
		copy[offset + i] = original[i];
}

static bool may_be_probe(u8 byte)
{
	return byte == INT3_INSN_OPCODE || byte == JMP32_INSN_OPCODE;
}

static void undo_probes(unsigned long address, u8 *copy, long size)
{
	long offset;

	rcu_read_lock();
	for (offset = -DISP32_SIZE; offset < 0; offset++)
		undo_probe(address, offset, copy, size);
	for (; offset < size; offset++)
		if (unlikely(may_be_probe(copy[offset])))
			undo_probe(address, offset, copy, size);
	rcu_read_unlock();
}

static int read_text(unsigned long address, void *buffer, size_t size)
{
	int err;

	mutex_lock(patching);
	err = copy_from_kernel_nofault(buffer, (void *)address, size);
	if (!err)
		undo_probes(address, buffer, size);
	mutex_unlock(patching);
	return err ? -EFAULT : 0;
}

/* Addresses come from decoded text, so anything else is refused unread. */
static int read_image(void *context, u64 address, void *buffer, size_t size)
{
	const struct module *module = context;
	struct tp_range text = module ? tp_module_text(module) : (struct tp_range) {};

	if (tp_in_section(TP_SECTION_TEXT, address) || tp_range_has(&text, address))
		return read_text(address, buffer, size);
	if (tp_in_section(TP_SECTION_RODATA, address) ||
	    (module && within_module_core(address, module)))
		return copy_from_kernel_nofault(buffer, (void *)address, size) ? -EFAULT : 0;
	return -EFAULT;
}

static int decode(struct insn *insn, const void *bytes, int size)
{
	return tp_kernel_call(insn_decode)(insn, bytes, size, INSN_MODE_64);
}

static void let_others_run(void)
{
	cond_resched();
}

const struct tp_env tp_live_env = {
	.alloc = tp_alloc,
	.free = tp_free,
	.read = read_image,
	.decode = decode,
	.relax = let_others_run,
};

#ifdef CONFIG_BPF_JIT
/* kallsyms would not find a static variable that ThinLTO has renamed. */
static void *variable_named(const char *name)
{
	const struct tp_symbol *symbol = tp_unit_symbol_named(tp_vmlinux.unit, name, NULL);

	return symbol && !symbol->namesake ? (void *)symbol->address : NULL;
}

/* Seccomp and socket filters have no symbol, but share the JIT's huge pages. */
static bool in_bpf_pack(unsigned long address)
{
	struct mutex *bpf_packs_lock = variable_named("pack_mutex");
	struct list_head *bpf_packs = variable_named("pack_list");
	/* How the private struct bpf_prog_pack begins. */
	struct {
		struct list_head list;
		unsigned long start;
	} *pack;
	bool found = false;

	if (!bpf_packs || !bpf_packs_lock)
		return false;

	mutex_lock(bpf_packs_lock);
	list_for_each_entry(pack, bpf_packs, list)
		found |= address - pack->start < (unsigned long)SZ_2M * num_possible_nodes();
	mutex_unlock(bpf_packs_lock);
	return found;
}
#endif

bool tp_text_is_bpf(unsigned long address)
{
#ifdef CONFIG_BPF_JIT
	return tp_kernel_call(is_bpf_text_address)(address) || in_bpf_pack(address);
#else
	return false;
#endif
}

int tp_text_init(void)
{
	patching = (struct mutex *)tp_kallsyms_require("text_mutex");
	if (!patching)
		return -ENOENT;
#ifdef CONFIG_BPF_JIT
	if (tp_bind_kernel_call(is_bpf_text_address))
		return -ENOENT;
#endif
	return tp_bind_kernel_call(get_kprobe) ?: tp_bind_kernel_call(insn_decode);
}
